import { type Inbox, signWebhook, webhookFor } from "@falaj/peppol";
import { messageOf, newId, type ServiceContext } from "@falaj/platform";
import type { WebhookHandlers } from "../webhooks/accept.ts";

interface Parts extends Pick<ServiceContext, "log" | "metrics"> {
  readonly inbox: Inbox;
  readonly secrets: Readonly<Record<"inbound" | "mls", readonly string[]>>;
}

/** Fetches what the access point has acknowledged and failed to forward, and takes it in as the bridge would have. */
export function collector({ inbox, secrets, log, metrics }: Parts, webhooks: WebhookHandlers): () => Promise<void> {
  const counter = metrics.counter(
    "falaj_inbound_collected_total",
    "Tries to fetch envelopes because they were not forwarded.",
    ["result"],
  );
  // To take one in twice does no harm, so memory is enough.
  let collected = new Set<string>();

  return async () => {
    const unforwarded = await inbox.listUnforwarded();
    collected = new Set(unforwarded.filter((id) => collected.has(id)));
    for (const backendTxId of unforwarded.filter((id) => !collected.has(id))) {
      const envelope = await inbox.fetchInbound(backendTxId).catch(messageOf);
      if (!(envelope instanceof Uint8Array)) {
        counter.inc({ result: "failed" });
        log.error(
          { backendTxId, reason: envelope },
          "the access point has an envelope that it neither forwards nor serves",
        );
        continue;
      }
      const { webhook, content } = webhookFor(backendTxId, envelope);
      const body = content instanceof Uint8Array ? content : Buffer.from(JSON.stringify(content));
      const accept = webhook === "mls" ? webhooks.acceptMls : webhooks.acceptInbound;
      await accept({ body, signature: signWebhook(body, secrets[webhook][0] ?? "") }, { requestId: newId() });
      collected.add(backendTxId);
      counter.inc({ result: "fetched" });
      log.warn({ backendTxId }, "fetched an envelope that the access point had not forwarded");
    }
  };
}
