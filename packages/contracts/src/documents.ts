import type { DocumentKind } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { OneOf, ReadonlyList, Variant } from "./schemas.ts";

export const reportLegs = ["C5_C2", "C5_C3"] as const;
export const legNames = ["TRANSPORT", ...reportLegs] as const;
export type LegName = (typeof legNames)[number];

/** The ledger follows an answer (an MLS) as it does a document's leg, under the answer's id and no tenant. */
export const sendingLegs = [...legNames, "ANSWER"] as const;
export type SendingLeg = (typeof sendingLegs)[number];

export const legStates = ["PENDING", "DELIVERED", "TRANSMISSION_FAILED", "REPORTED", "REPORTING_FAILED"] as const;
export type LegState = (typeof legStates)[number];

export const outcomes = ["partial", "failed", "compliant"] as const;
export type Outcome = (typeof outcomes)[number];

export const directions = ["outbound", "inbound"] as const;
export type Direction = (typeof directions)[number];

export const networks = ["sandbox", "peppol"] as const;
export type Network = (typeof networks)[number];

const OptionalText = Type.Optional(Type.String());

/** The `state` of a failure that came of the access point's own look-up. Nothing left, and a resend may pass. */
export const LOOKUP_FAILED = "lookup-failed";

/** What the access point says of a transmission. */
export const TransportReceipt = Variant("transport", {
  backendTxId: Type.String(),
  terminal: Type.Boolean(),
  outcome: Type.Optional(OneOf(["success", "failure"])),
  state: OptionalText,
  detail: OptionalText,
});
export type TransportReceipt = Static<typeof TransportReceipt>;

/** What the receiver, or the tax authority, says of a transmission. */
export const MlsReceipt = Variant("mls", {
  backendTxId: Type.String(),
  messageId: Type.String(),
  outcome: OneOf(["POSITIVE", "NEGATIVE"]),
  evidence: OptionalText,
});
export type MlsReceipt = Static<typeof MlsReceipt>;

export const Receipt = Type.Union([TransportReceipt, MlsReceipt]);
export type Receipt = Static<typeof Receipt>;

/** Why a leg has failed. */
export const Failure = Type.Object({
  reasonCode: OneOf(["not-on-network", "rejected", "undeliverable"], {
    description: "`rejected`: the receiver or the tax authority got it, and refused it. New codes may appear.",
  }),
  reason: Type.String({ description: "In the words of whoever refused it." }),
});
export type Failure = Static<typeof Failure>;

export const PartySummary = Type.Object({
  name: OptionalText,
  trn: OptionalText,
  participantId: OptionalText,
  /** Of a party without a TRN. */
  identifier: OptionalText,
  emirate: OptionalText,
});
export type PartySummary = Static<typeof PartySummary>;

/** Header fields, for search and the audit chain. A rejected document may lack any of them. */
export const DocumentHeader = Type.Object({
  invoiceId: OptionalText,
  uuid: OptionalText,
  docType: Type.Optional(Type.Unsafe<DocumentKind>(Type.String())),
  selfBilled: Type.Boolean(),
  issueDate: OptionalText,
  currency: OptionalText,
  exchangeRate: OptionalText,
  seller: PartySummary,
  buyer: PartySummary,
  taxTotalAmount: OptionalText,
  taxInclusiveAmount: OptionalText,
  /** As a foreign-currency document states it. */
  taxTotalAmountAed: OptionalText,
  taxPointDate: OptionalText,
  /** In the document's currency. */
  taxBreakdown: ReadonlyList(
    Type.Object({ categoryCode: OptionalText, taxableAmount: OptionalText, taxAmount: OptionalText }),
  ),
  creditNoteReasonCode: OptionalText,
  adjustmentEventDate: OptionalText,
});
export type DocumentHeader = Static<typeof DocumentHeader>;

export const reviewStatuses = ["open", "approved", "disputed", "booked", "dismissed"] as const;
export type ReviewStatus = (typeof reviewStatuses)[number];

export const flagCodes = [
  "DUPLICATE_NUMBER",
  "NOT_OUR_TRN",
  "CREDIT_INVOICE_UNKNOWN",
  "AED_TOTAL_MISMATCH",
  "ACCOUNT_CHANGED",
] as const;
export type FlagCode = (typeof flagCodes)[number];

/** What the tenant, and its other documents, say of a document. */
export const MarksSummary = Type.Object({
  review: OneOf(reviewStatuses),
  /** What the VAT return goes by. Dismissing keeps either, and booking keeps an approval. */
  verdict: Type.Optional(OneOf(["approved", "disputed"])),
  flags: ReadonlyList(Type.Unsafe<FlagCode>(Type.String())),
  isCorrected: Type.Boolean(),
  emirate: OptionalText,
  /** On a credit note: why the invoice that it names is not in the return. */
  invoiceLeftOut: Type.Optional(OneOf(["DISPUTED", "REJECTED", "DUPLICATE_NUMBER", "NOT_OUR_TRN"])),
});
export type MarksSummary = Static<typeof MarksSummary>;

/** The flag that keeps a document out of the VAT return, until it is approved. */
export function doubtOf(marks: MarksSummary | undefined): "DUPLICATE_NUMBER" | "NOT_OUR_TRN" | undefined {
  if (marks?.verdict === "approved") return undefined;
  return marks?.flags.find((code) => code === "DUPLICATE_NUMBER" || code === "NOT_OUR_TRN");
}

/** A document as it stood at one revision. A read-model keeps the highest that it has seen. */
export const DocumentSummary = Type.Object({
  integrationId: Type.String(),
  revision: Type.Integer(),
  direction: OneOf(directions),
  createdAt: Type.String(),
  routeClass: Type.String(),
  reportOnly: Type.Boolean(),
  rejected: Type.Boolean(),
  outcome: OneOf(outcomes),
  legs: ReadonlyList(Type.Object({ leg: OneOf(legNames), state: OneOf(legStates) })),
  header: DocumentHeader,
  marks: Type.Optional(MarksSummary),
});
export type DocumentSummary = Static<typeof DocumentSummary>;
