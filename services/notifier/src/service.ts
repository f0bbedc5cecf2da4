import { notifierContract } from "@falaj/contracts/callbacks";
import { ledgerContract } from "@falaj/contracts/ledger";
import { mailContract } from "@falaj/contracts/mail";
import { createVault, implement, Queue, readSettings, type ServiceDefinition, vaultSettings } from "@falaj/platform";
import { dnsResolver, type Resolve } from "@falaj/platform/addresses";
import { createCourier } from "./deliveries/courier.ts";
import { deliveryWorker } from "./deliveries/deliver.ts";
import { retryDelivery, sendPing } from "./deliveries/deliveries.ts";
import { pageDeliveries } from "./deliveries/listing.ts";
import { listEvents } from "./events/feed.ts";
import { OldEvents } from "./events/old-events.ts";
import { recordEvents } from "./events/record.ts";
import { mailCalls, requestedMails } from "./mail/mails.ts";
import { postOf } from "./mail/post.ts";
import { mailSettings } from "./mail/settings.ts";
import { mailWorker } from "./mail/worker.ts";
import { readNotifierSettings } from "./settings.ts";
import { guardOf } from "./targets/guard.ts";
import { resealSecrets } from "./targets/reseal.ts";
import { readTarget, saveTarget } from "./targets/targets.ts";

export function notifierService({ resolve = dnsResolver() }: { resolve?: Resolve } = {}): ServiceDefinition {
  return {
    name: "notifier",
    folder: "services/notifier",
    create: async (context) => {
      const { db, env, calls } = context;
      const settings = readNotifierSettings(env);
      const invoices = { ...context, ledger: calls.to(ledgerContract) };
      const parts = {
        ...invoices,
        old: await OldEvents.open(invoices),
        ...settings,
        vault: createVault(readSettings(vaultSettings, env).encryptionKeys),
        guard: guardOf(resolve, settings),
        courier: createCourier(),
        queue: new Queue<null>(context, "deliveries"),
      };
      const { firstRetryMs } = readSettings(mailSettings, env);
      const mail = { ...context, firstRetryMs, post: postOf(env), queue: new Queue<null>(context, "mails") };
      await resealSecrets(db, parts.vault);
      return {
        calls: [
          implement(notifierContract, {
            readTarget: ({ tenantId }) => readTarget(db, tenantId),
            saveTarget: (change, caller) => saveTarget(parts, { ...caller, ...change }, change),
            sendPing: (admin, caller) => sendPing(parts, { ...caller, ...admin }),
            listDeliveries: async ({ tenantId }) => (await pageDeliveries(parts, { tenantId, limit: 100 })).items,
            pageDeliveries: (query) => pageDeliveries(parts, query),
            retryDelivery: ({ id, ...admin }, caller) => retryDelivery(parts, { ...caller, ...admin }, id),
            listEvents: (query) => listEvents(parts, query),
          }),
          implement(mailContract, mailCalls(mail)),
        ],
        subscriptions: [recordEvents(parts.queue), requestedMails(mail)],
        workers: [deliveryWorker(parts), mailWorker(mail), parts.old.worker()],
        close: async () => parts.courier.close(),
      };
    },
  };
}
