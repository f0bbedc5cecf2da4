import { type Static, Type } from "@sinclair/typebox";
import { Nullable, OneOf, Timestamp } from "../schemas.ts";

/** The `state` of a transport receipt for which the access point holds the receiver's signed one. */
export const AS4_DELIVERED = "as4-delivered";

/** Ends the `detail` of a failure after which a resend could deliver the document twice. */
export const MAY_HAVE_ARRIVED =
  "A try ended without a valid answer, so it may have arrived: ask the receiver before you send it again.";

export const SmlRegistration = Type.Object({
  participantId: Type.String(),
  state: OneOf(["pending", "registered", "refused", "moving-out"]),
  problem: Nullable(Type.String()),
  migrationKey: Nullable(Type.String({ description: "While it is moving out: what the new provider needs." })),
});
export type SmlRegistration = Static<typeof SmlRegistration>;

export const Month = Type.String({ pattern: "^2[0-9]{3}-(0[1-9]|1[0-2])$", description: "Such as `2027-01`, in UTC." });
export const StatisticsKind = OneOf(["tsr", "eusr"]);

export const SentStatistics = Type.Object({
  month: Month,
  kind: StatisticsKind,
  state: OneOf(["waiting", "delivered", "failed"]),
  problem: Nullable(Type.String()),
});
export type SentStatistics = Static<typeof SentStatistics>;

export const ProviderStatus = Type.Object({
  seatId: Type.String(),
  certificates: Type.Array(
    Type.Object({ use: OneOf(["as4", "smp"]), inUse: Type.Boolean(), subject: Type.String(), expiresAt: Timestamp }),
  ),
  waiting: Type.Array(
    Type.Object({ receiver: Type.String(), count: Type.Integer(), since: Timestamp, problem: Nullable(Type.String()) }),
    { description: "Envelopes that have no receipt yet, for the 100 receivers that have waited longest." },
  ),
  registrations: Type.Array(SmlRegistration, { description: "Up to 1,000 that are not simply registered." }),
  reports: Type.Array(SentStatistics, { description: "Those of the last twelve months that were sent." }),
});
export type ProviderStatus = Static<typeof ProviderStatus>;

/** The receiver's signed receipt, and the gzipped envelope whose digest it repeats. */
export const DeliveryProof = Type.Object({
  backendTxId: Type.String(),
  receipt: Type.Uint8Array(),
  payload: Type.Uint8Array(),
});
export type DeliveryProof = Static<typeof DeliveryProof>;
