import { type Static, Type } from "@sinclair/typebox";
import { answerFates } from "../ledger/calls.ts";
import { route } from "../routes.ts";
import { ErrorBody, File, Limit, ListOf, Nullable, OneOf, Timestamp } from "../schemas.ts";

export const heldStates = ["queued", "missing", "waiting", "unreadable"] as const;

const DeliveryState = OneOf([...heldStates, "received", "duplicate", "rejected"], {
  description:
    "`missing`: the access point has not given us the envelope. `waiting`: no tenant has the receiver's address. " +
    "`unreadable`: it is no invoice or credit note in an envelope.",
});
export type DeliveryState = Static<typeof DeliveryState>;

export const Delivery = Type.Object({
  backendTxId: Type.String(),
  state: DeliveryState,
  problem: Nullable(Type.String()),
  sender: Nullable(Type.String()),
  receiver: Nullable(Type.String()),
  tenantId: Nullable(Type.String()),
  integrationId: Nullable(Type.String()),
  answer: Nullable(
    OneOf([...answerFates, "unaddressed"], {
      description: "What became of our MLS. `failed`: it left, and did not arrive.",
    }),
  ),
  announcedAt: Timestamp,
});
export type Delivery = Static<typeof Delivery>;

export const DeliveryQuery = Type.Object({
  state: Type.Optional(DeliveryState),
  backendTxId: Type.Optional(Type.String()),
  limit: Limit,
});
export type DeliveryQuery = Static<typeof DeliveryQuery>;

export const KeptWebhook = Type.Object({
  id: Type.String(),
  webhook: OneOf(["inbound", "receipt", "mls"]),
  problem: Type.String(),
  receivedAt: Timestamp,
});
export type KeptWebhook = Static<typeof KeptWebhook>;

const common = { method: "GET", access: "operator", tag: "Inbound" } as const;
const bytes = { 200: File("application/octet-stream"), 404: ErrorBody };

export const listDeliveries = route({
  ...common,
  id: "listInboundDocuments",
  path: "/ops/inbound/documents",
  summary: "List documents from the network: without a filter, those that have not reached a tenant",
  query: DeliveryQuery,
  responses: { 200: ListOf(Delivery) },
});

export const getHeldEnvelope = route({
  ...common,
  id: "getInboundEnvelope",
  path: "/ops/inbound/documents/{backendTxId}/envelope",
  summary: "Download a waiting or unreadable document, unscanned",
  params: Type.Object({ backendTxId: Type.String() }),
  responses: bytes,
});

export const listKeptWebhooks = route({
  ...common,
  id: "listKeptWebhooks",
  path: "/ops/inbound/webhooks",
  summary: "List the signed webhook bodies that made no sense",
  query: Type.Object({ limit: Limit }),
  responses: { 200: ListOf(KeptWebhook) },
});

export const getKeptWebhookBody = route({
  ...common,
  id: "getKeptWebhookBody",
  path: "/ops/inbound/webhooks/{id}/body",
  summary: "Download such a body as it came",
  params: Type.Object({ id: Type.String({ format: "uuid" }) }),
  responses: bytes,
});
