import { call } from "../calls.ts";
import type { Delivery, DeliveryQuery, KeptWebhook } from "./ops.ts";
import type { Resolution } from "./webhooks.ts";

export interface SignedBody {
  readonly body: Uint8Array;
  readonly signature: string | undefined;
}

/** The three webhook calls answer null for a wrong signature, and otherwise only once the body is stored. */
export const inboundContract = {
  service: "inbound",
  calls: {
    acceptInbound: call<SignedBody, { jobId: string } | null>({ deadlineMs: 30_000 }),
    acceptReceipt: call<SignedBody, { resolution: Resolution } | null>(),
    acceptMls: call<SignedBody, { resolution: Resolution } | null>(),

    listDeliveries: call<DeliveryQuery, Delivery[]>(),
    getHeldEnvelope: call<{ backendTxId: string }, Uint8Array | null>(),
    listKeptWebhooks: call<{ limit: number }, KeptWebhook[]>(),
    getKeptWebhookBody: call<{ id: string }, Uint8Array | null>(),
  },
} as const;
