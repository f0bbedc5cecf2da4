import { packInForce, packsAlsoReceived } from "@falaj/checking/settings";
import { participantsContract } from "@falaj/contracts/network";
import { sandboxContract } from "@falaj/contracts/sandbox";
import { type WebhookSender, webhookSecrets, webhookSender } from "@falaj/peppol";
import { implement, Queue, readSettings, type ServiceDefinition } from "@falaj/platform";
import { answer } from "./answer.ts";
import { lookUp } from "./look-up.ts";
import { fetchEnvelope, listRecords, statusesOf } from "./records.ts";
import { sandboxServiceSettings, sandboxSettings } from "./settings.ts";
import { setTaxAuthority, submit } from "./submit.ts";

/** The sandbox access point and tax authority. Local mode knows the gateway's address only once that listens. */
export function sandboxNetwork(localGatewayUrl?: () => string): ServiceDefinition {
  return {
    name: "sandbox",
    folder: "packages/sandbox",
    create: (context) => {
      const { db, env } = context;
      const { mode, strangers } = readSettings(sandboxSettings, env);
      const secrets = readSettings(webhookSecrets, env);
      const deployedUrl = localGatewayUrl ? "" : readSettings(sandboxServiceSettings, env).gatewayUrl;
      const register = { participants: context.calls.to(participantsContract), strangers };
      const packs = [packInForce(env), ...packsAlsoReceived(env)];
      const owed = new Queue<null>(context, "answers");
      let webhooks: WebhookSender | undefined;

      const answering = owed.worker({
        concurrencyPerTenant: 2,
        handle: (claim) => {
          webhooks ??= webhookSender(localGatewayUrl?.() ?? deployedUrl, secrets);
          return answer({ ...register, packs, db, webhooks }, claim);
        },
      });
      return {
        calls: [
          implement(sandboxContract, {
            submit: (request, { requestId }) => submit({ db, owed }, request, requestId),
            status: ({ instanceIds }) => statusesOf(db, instanceIds, mode),
            fetchEnvelope: ({ instanceId }) => fetchEnvelope(db, instanceId),
            lookUp: ({ participantId }, caller) => lookUp(register, participantId, caller),
            listRecords: (query) => listRecords(db, query),
            setTaxAuthority: (availability) => setTaxAuthority(db, availability),
          }),
        ],
        workers: mode === "auto" ? [answering] : [],
        close: async () => webhooks?.close(),
      };
    },
  };
}
