import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { Nullable } from "../schemas.ts";
import { Delivery, DeliveryQuery, KeptWebhook } from "./ops.ts";
import { Resolution } from "./webhooks.ts";

export const SignedBody = Type.Object({ body: Type.Uint8Array(), signature: Type.Optional(Type.String()) });
export type SignedBody = Static<typeof SignedBody>;

/** The three webhook calls answer null for a wrong signature, and otherwise only once the body is stored. */
export const inboundContract = {
  service: "inbound",
  calls: {
    acceptInbound: call(SignedBody, Nullable(Type.Object({ jobId: Type.String() })), { deadlineMs: 30_000 }),
    acceptReceipt: call(SignedBody, Nullable(Resolution)),
    acceptMls: call(SignedBody, Nullable(Resolution)),

    listDeliveries: call(DeliveryQuery, Type.Array(Delivery)),
    getHeldEnvelope: call(Type.Object({ backendTxId: Type.String() }), Nullable(Type.Uint8Array())),
    listKeptWebhooks: call(Type.Object({ limit: Type.Integer() }), Type.Array(KeptWebhook)),
    getKeptWebhookBody: call(Type.Object({ id: Type.String() }), Nullable(Type.Uint8Array())),
  },
} as const;
