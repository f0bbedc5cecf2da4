import type { Api, CallContext, Receipt } from "@falaj/contracts";
import type { inboundContract, Resolution, SignedBody, Webhook } from "@falaj/contracts/inbound";
import { isSignedWebhook } from "@falaj/peppol";
import { batched, newEvent, newId, type Queue, type ServiceContext, storable } from "@falaj/platform";
import { tables } from "#tables";
import {
  type Nonsense,
  readAnnouncement,
  readMlsReceipt,
  readTransportReceipt,
  receiverOf,
  resolutionOf,
} from "./read-body.ts";

interface Parts extends Pick<ServiceContext, "db" | "outbox" | "metrics"> {
  readonly secrets: Readonly<Record<Webhook, readonly string[]>>;
  readonly deliveries: Queue<null>;
}

/** A signed body, and what follows from it. */
interface Accepted extends CallContext {
  readonly id: string;
  readonly webhook: Webhook;
  readonly body: Uint8Array;
  readonly problem?: string;
  readonly receipt?: Receipt;
  readonly announces?: string;
  readonly carries?: string;
  /** Receivers take turns. */
  readonly receiver?: string;
}

/** A document that has yet to be fetched may have any size. At this guess, four are fetched together. */
const UNSEEN_BYTES = 256 * 1024;

export type WebhookHandlers = Pick<Api<typeof inboundContract>, "acceptInbound" | "acceptReceipt" | "acceptMls">;

/** Each checks the signature before it reads the body, and answers only when the body and its effect are stored. */
export function webhookHandlers(parts: Parts): WebhookHandlers {
  const counter = parts.metrics.counter("falaj_webhooks_total", "Webhook calls, by result.", ["webhook", "result"]);
  const storeBatch = batched((batch: readonly Accepted[]) => store(parts, batch), { size: 100 });

  const isSigned = (webhook: Webhook, { body, signature }: SignedBody): boolean => {
    const signed = isSignedWebhook(body, signature, parts.secrets[webhook]);
    if (!signed) counter.inc({ webhook, result: "unsigned" });
    return signed;
  };
  const keep = async (accepted: Accepted): Promise<void> => {
    await storeBatch(accepted.problem ? { ...accepted, problem: storable(accepted.problem) } : accepted);
    counter.inc({ webhook: accepted.webhook, result: accepted.problem ? "nonsense" : "stored" });
  };
  const receiptHandler =
    (webhook: Webhook, readBody: (body: Uint8Array) => Receipt | Nonsense) =>
    async (signed: SignedBody, { requestId }: CallContext): Promise<{ resolution: Resolution } | null> => {
      if (!isSigned(webhook, signed)) return null;
      const read = readBody(signed.body);
      await keep({
        id: newId(),
        webhook,
        body: signed.body,
        requestId,
        ...("problem" in read ? read : { receipt: read }),
      });
      return { resolution: resolutionOf(read) };
    };

  return {
    acceptReceipt: receiptHandler("receipt", readTransportReceipt),
    acceptMls: receiptHandler("mls", readMlsReceipt),
    acceptInbound: async (signed, { requestId }) => {
      if (!isSigned("inbound", signed)) return null;
      const read = readAnnouncement(signed.body);
      const stored = { id: newId(), webhook: "inbound", body: signed.body, requestId } as const;
      if ("problem" in read) {
        await keep({ ...stored, ...read });
        return { jobId: stored.id };
      }
      await keep({
        ...stored,
        announces: read.backendTxId,
        carries: read.document && read.backendTxId,
        receiver: receiverOf(read),
      });
      return { jobId: read.backendTxId };
    },
  };
}

const insertWebhooks = tables.inserter("webhooks", ["id", "webhook", "body", "carries", "problem"]);

async function store({ db, outbox, deliveries }: Parts, batch: readonly Accepted[]): Promise<undefined[]> {
  const announced = batch.flatMap(({ announces, carries, body, requestId, receiver: tenantId = "" }) =>
    announces ? [{ tenantId, backendTxId: announces, bytes: carries ? body.length : UNSEEN_BYTES, requestId }] : [],
  );
  const events = batch.flatMap(({ receipt, requestId }) =>
    receipt ? [newEvent("receipt.received", { tenantId: null, subject: receipt.backendTxId, requestId }, receipt)] : [],
  );
  await db.write(
    insertWebhooks(batch),
    tables.insertRows("deliveries", announced, ["backendTxId"], { onConflict: (conflict) => conflict.doNothing() }),
    deliveries.add(announced.map(({ backendTxId: id, ...job }) => ({ ...job, id, payload: null }))),
    outbox.add(events),
  );
  return batch.map(() => undefined);
}
