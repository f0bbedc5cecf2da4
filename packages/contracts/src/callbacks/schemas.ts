import type { SentInvoice } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { Failure } from "../documents.ts";
import { Nullable, OneOf, Timestamp } from "../schemas.ts";

export const EVENT_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

const CallbackType = OneOf(
  [
    "inbound-document",
    "inbound-rejected",
    "outbound-delivered",
    "outbound-failed",
    "reporting-reported",
    "reporting-failed",
    "fta-outage",
    "ping",
  ],
  { description: "New types may appear. Answer 2xx to one that you do not know, and ignore it." },
);

export const CallbackEvent = Type.Object(
  {
    schemaVersion: Type.Unsafe<1>({ type: "integer", enum: [1] }),
    id: Type.String(),
    tenantId: Type.String(),
    integrationId: Nullable(Type.String()),
    type: CallbackType,
    occurredAt: Timestamp,
    ...Type.Partial(Failure).properties,
    document: Type.Optional(
      Type.Unsafe<SentInvoice>({
        type: "object",
        additionalProperties: true,
        description: "The canonical invoice, on an `inbound-document` event.",
      }),
    ),
  },
  { title: "CallbackEvent" },
);
export type CallbackEvent = Static<typeof CallbackEvent>;

export const EventPage = Type.Object({
  items: Type.Array(CallbackEvent),
  nextAfter: Type.Integer({
    description: "Keep it, and send it as `after` next time. An empty page is the end for now.",
  }),
});
export type EventPage = Static<typeof EventPage>;

export const CallbackChange = Type.Object(
  {
    url: Type.String({ example: "https://erp.example.com/callbacks" }),
    expectedVersion: Type.Integer({ minimum: 0, description: "The version that you read; 0 at first." }),
    enabled: Type.Optional(Type.Boolean({ description: "True unless given." })),
    rotateSecret: Type.Optional(Type.Boolean()),
  },
  { additionalProperties: false },
);
export type CallbackChange = Static<typeof CallbackChange>;

export const CallbackConfiguration = Type.Object(
  {
    available: Type.Boolean({ description: "Whether this installation sends callbacks." }),
    url: Nullable(Type.String()),
    enabled: Type.Boolean(),
    version: Type.Integer(),
    secret: Type.Optional(Type.String({ description: "Shown once: on the first save, and on a rotation." })),
  },
  { title: "CallbackConfiguration" },
);
export type CallbackConfiguration = Static<typeof CallbackConfiguration>;

const DeliveryState = OneOf(["PENDING", "DELIVERED", "DEAD", "CANCELLED"]);

export const Delivery = Type.Object(
  {
    id: Type.String(),
    eventId: Type.String(),
    type: CallbackType,
    integrationId: Nullable(Type.String()),
    occurredAt: Timestamp,
    state: DeliveryState,
    attempts: Type.Integer({ description: "All attempts so far, those before a retry included." }),
    lastStatus: Nullable(Type.Integer()),
    lastError: Nullable(Type.String({ description: "Why the last attempt got no HTTP status." })),
    nextAttemptAt: Nullable(Timestamp),
    retryable: Type.Optional(Type.Boolean({ description: "It is `DEAD`, and of the present configuration." })),
    event: Type.Optional(CallbackEvent),
  },
  { title: "Delivery" },
);
export type Delivery = Static<typeof Delivery>;

export const DeliveryQuery = Type.Object({
  state: Type.Optional(DeliveryState),
  undelivered: Type.Optional(Type.Boolean({ description: "`true` keeps every state but `DELIVERED`." })),
  withEvents: Type.Optional(
    Type.Boolean({ description: "`true` adds each delivery's `event`. Large documents then make a page shorter." }),
  ),
  before: Type.Optional(Type.String({ pattern: EVENT_ID.source, description: "The last page's `nextBefore`." })),
  limit: Type.Integer({ minimum: 1, maximum: 100, default: 100 }),
});
export type DeliveryQuery = Static<typeof DeliveryQuery>;

export const DeliveryPage = Type.Object({
  items: Type.Array(Delivery),
  nextBefore: Nullable(Type.String({ description: "Null on the last page." })),
  undelivered: Type.Object(
    {
      pending: Type.Integer(),
      retryable: Type.Integer(),
      abandoned: Type.Integer({ description: "Of an older configuration, and so never sent again." }),
    },
    { description: "Counts of all the tenant's deliveries, whatever the filter and the page." },
  ),
});
export type DeliveryPage = Static<typeof DeliveryPage>;
