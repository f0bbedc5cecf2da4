import { inboundContract } from "@falaj/contracts/inbound";
import { ledgerContract } from "@falaj/contracts/ledger";
import { validatorContract } from "@falaj/contracts/validator";
import { accessPointOf, networkOf, webhookSecrets } from "@falaj/peppol";
import { every, implement, Queue, readSettings, type ServiceDefinition } from "@falaj/platform";
import { writeAnswers } from "./answers/write-answers.ts";
import { collector } from "./deliveries/collect.ts";
import { deliver } from "./deliveries/deliver.ts";
import { countHeld, countUnchecked, getHeldEnvelope, listDeliveries } from "./deliveries/held.ts";
import { participantsSubscription } from "./participants/participants.ts";
import { inboundSettings } from "./settings.ts";
import { webhookHandlers } from "./webhooks/accept.ts";
import { getKeptWebhookBody, listKeptWebhooks, purgeWebhooks } from "./webhooks/kept.ts";

const HOUR_MS = 3_600_000;

export function inboundService(): ServiceDefinition {
  return {
    name: "inbound",
    folder: "services/inbound",
    create: (context) => {
      const { db, env, log, metrics } = context;
      const { network, providerId } = networkOf(env);
      const { collectSeconds, envelopeMismatch = network === "peppol" ? "reject" : "accept" } = readSettings(
        inboundSettings,
        env,
      );
      const parts = {
        ...context,
        providerId,
        envelopeMismatch,
        secrets: readSettings(webhookSecrets, env),
        inbox: accessPointOf(context),
        ledger: context.calls.to(ledgerContract),
        validator: context.calls.to(validatorContract),
        deliveries: new Queue<null>(context, "deliveries"),
        answers: new Queue<null>(context, "answers"),
      };
      metrics.gauge("falaj_inbound_held", "Documents that have not reached a tenant.", ["state"], () => countHeld(db));
      metrics.gauge("falaj_inbound_unchecked", "Documents that wait for a verdict.", [], () => countUnchecked(db));
      const webhooks = webhookHandlers(parts);
      const collect = collector(parts, webhooks);
      return {
        calls: [
          implement(inboundContract, {
            ...webhooks,
            listDeliveries: (query, caller) => listDeliveries(parts, query, caller),
            getHeldEnvelope: ({ backendTxId }) => getHeldEnvelope(db, backendTxId),
            listKeptWebhooks: ({ limit }) => listKeptWebhooks(db, limit),
            getKeptWebhookBody: ({ id }) => getKeptWebhookBody(db, id),
          }),
        ],
        subscriptions: [participantsSubscription(parts.deliveries)],
        workers: [
          parts.deliveries.worker({ batchSize: 50, concurrencyPerTenant: 2, handle: (claim) => deliver(parts, claim) }),
          parts.answers.worker({ handle: (claim) => writeAnswers(parts, claim) }),
          () => every(collectSeconds * 1000, collect, log),
          () => every(HOUR_MS, () => purgeWebhooks(db), log),
        ],
      };
    },
  };
}
