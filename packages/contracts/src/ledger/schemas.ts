import { decimal, type SentInvoice } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { directions, Failure, legNames, legStates, networks, type Receipt, sendingLegs } from "../documents.ts";
import { Mail } from "../mail/schemas.ts";
import { Flag, Review } from "../review/schemas.ts";
import { Nullable, OneOf, TenantId, Timestamp } from "../schemas.ts";
import { Finding } from "../violations.ts";

export const SendingLeg = OneOf(sendingLegs, {
  description: "`ANSWER` is an MLS of ours. Its `integrationId` is the answer's id, and its `tenantId` is empty.",
});

const Leg = Type.Object({
  leg: OneOf(legNames),
  state: OneOf(legStates),
  rank: Type.Integer({ description: "0 while pending, 1 when failed, 2 when succeeded." }),
  reopenEpoch: Type.Integer({ description: "How often evidence has brought the leg down after it had succeeded." }),
  appliedReopenIds: Type.Array(Type.String()),
  updatedAt: Timestamp,
});

const StoredReceipt = Type.Unsafe<Receipt & { receivedAt: string }>(
  Type.Object({
    kind: OneOf(["transport", "mls"]),
    backendTxId: Type.String(),
    receivedAt: Timestamp,
    outcome: Type.Optional(OneOf(["success", "failure", "POSITIVE", "NEGATIVE"])),
    terminal: Type.Optional(Type.Boolean()),
    state: Type.Optional(Type.String()),
    detail: Type.Optional(Type.String()),
    messageId: Type.Optional(Type.String()),
    evidence: Type.Optional(Type.String()),
  }),
);

const Transmission = Type.Object({
  backendTxId: Type.String(),
  network: OneOf(networks),
  attempts: Type.Integer(),
  sentAt: Nullable(Timestamp),
  receipts: Type.Array(StoredReceipt),
});

export const Credits = Type.Object(
  {
    items: Type.Array(Type.Object({ integrationId: Type.String(), invoiceId: Type.String(), amount: Type.String() })),
    credited: Type.String(),
    remaining: Type.String({ description: "Below zero when too much is credited." }),
  },
  { description: "Of an invoice: its credit notes, oldest first. Amounts are with VAT, in the invoice's currency." },
);
export type Credits = Static<typeof Credits>;

export function isWhollyCredited(credits: Credits | undefined): boolean {
  return credits !== undefined && credits.items.length > 0 && decimal(credits.remaining).lte(0);
}

export const DocumentDetail = Type.Object(
  {
    integrationId: Type.String(),
    direction: OneOf(directions),
    createdAt: Timestamp,
    legs: Type.Array(Leg),
    routeClass: Type.String(),
    rulePackId: Type.String({ description: "The route-classification stamp." }),
    validatedBy: Type.String({ description: "The rule pack that judged the document." }),
    header: Nullable(
      Type.Unsafe<Omit<SentInvoice, "lines" | "attachments">>({
        type: "object",
        description: "The canonical invoice without its lines and attachments.",
      }),
    ),
    dispatch: Type.Object({ outbound: Type.Array(Transmission), reporting: Type.Array(Transmission) }),
    artifact: Type.Object({ stored: Type.Boolean(), sha256: Type.String() }),
    invalidatedBy: Type.Array(Type.Object({ integrationId: Type.String() })),
    credits: Type.Optional(Credits),
    failures: Type.Optional(Type.Array(Type.Object({ leg: OneOf(legNames), ...Failure.properties }))),
    emails: Type.Optional(Type.Array(Mail, { description: "Oldest first. Absent while the notifier is down." })),
    rejection: Type.Optional(Type.Object({ findings: Type.Array(Finding) })),
    review: Type.Optional(Review),
    flags: Type.Optional(Type.Array(Flag, { description: "Of a received document: what a person should look at." })),
    correctedBy: Type.Optional(
      Type.String({ description: "Of a rejected document: its corrected copy's `integrationId`." }),
    ),
    emirate: Type.Optional(
      Type.String({ description: "Of a sale: the emirate that the tenant has set for the return." }),
    ),
  },
  { title: "Document" },
);
export type DocumentDetail = Static<typeof DocumentDetail>;

export const OverdueTransmission = Type.Object({
  tenantId: Type.String(),
  integrationId: Type.String(),
  leg: SendingLeg,
  backendTxId: Type.String(),
  createdAt: Timestamp,
  sentAt: Nullable(Timestamp),
  receipts: Type.Array(StoredReceipt),
});
export type OverdueTransmission = Static<typeof OverdueTransmission>;

export const UnmatchedReceipt = StoredReceipt;
export type UnmatchedReceipt = Static<typeof UnmatchedReceipt>;

export const TenantFailures = Type.Object({
  tenantId: Type.String(),
  leg: SendingLeg,
  documents: Type.Integer(),
  latestAt: Timestamp,
});
export type TenantFailures = Static<typeof TenantFailures>;

export const SeriesNumber = Type.Object(
  {
    tenantId: TenantId,
    prefix: Type.String({ minLength: 1, maxLength: 180 }),
    lastNumber: Type.Integer({ minimum: 0, maximum: 2_000_000_000 }),
  },
  { additionalProperties: false },
);
export type SeriesNumber = Static<typeof SeriesNumber>;

export const SeriesList = Type.Object({
  held: Type.Boolean({ description: "From a restore until the last numbers are confirmed, no series gives a number." }),
  items: Type.Array(SeriesNumber),
});
export type SeriesList = Static<typeof SeriesList>;
