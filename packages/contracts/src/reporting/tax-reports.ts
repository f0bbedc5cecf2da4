import { type Static, Type } from "@sinclair/typebox";
import { reportLegs } from "../documents.ts";
import { Nullable, OneOf, Timestamp } from "../schemas.ts";

export const TaxReport = Type.Object(
  {
    backendTxId: Type.String(),
    leg: OneOf(reportLegs),
    createdAt: Timestamp,
    sentAt: Nullable(Timestamp),
    failure: Nullable(Type.String({ description: "Why it could not be built, or why the access point refused it." })),
    xml: Nullable(Type.String({ description: "The Tax Data Document in its SBDH, exactly as handed over." })),
    sha256: Nullable(Type.String()),
  },
  { title: "TaxReport" },
);
export type TaxReport = Static<typeof TaxReport>;

export const Outage = Type.Object({
  id: Type.String(),
  reason: Type.String(),
  startedAt: Timestamp,
  endedAt: Nullable(Timestamp),
  declaredBy: Nullable(Type.String({ description: "The operator, or null if failing reports showed it." })),
  tenantsNotified: Type.Integer(),
});
export type Outage = Static<typeof Outage>;
