import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { Failure } from "../documents.ts";
import { SendingLeg } from "../ledger/schemas.ts";
import { route } from "../routes.ts";
import { Limit, ListOf, OneOf, TenantId, Timestamp } from "../schemas.ts";
import { Counted } from "../upkeep/index.ts";

export const FailureFilter = Type.Object({
  leg: SendingLeg,
  tenantId: Type.Optional(TenantId),
  reasonCode: Type.Optional(Failure.properties.reasonCode),
  since: Type.Optional(Timestamp),
});
export type FailureFilter = Static<typeof FailureFilter>;

const FailedLeg = Type.Object({
  tenantId: Type.String(),
  integrationId: Type.String(),
  leg: SendingLeg,
  failedAt: Timestamp,
  ...Failure.properties,
  leftOut: Type.Optional(
    OneOf(["credited", "may-have-arrived"], {
      description:
        "Why a retry by filter leaves it out. `credited`: an undelivered invoice that is wholly credited, or its credit note.",
    }),
  ),
});
export type FailedLeg = Static<typeof FailedLeg>;

const RetryableLegs = Type.Object({
  ...Counted.properties,
  leftOut: Type.Integer({ description: "Those that match, and that a retry by filter would not send." }),
});
export type RetryableLegs = Static<typeof RetryableLegs>;

const FailurePage = Type.Object({ ...FailureFilter.properties, limit: Limit });
const slow = { deadlineMs: 120_000 };

export const failuresContract = {
  service: "ledger",
  calls: {
    listFailedLegs: call(FailurePage, Type.Array(FailedLeg), slow),
    countRetryableLegs: call(FailureFilter, RetryableLegs, slow),
  },
} as const;

const ops = { method: "GET", access: "operator", tag: "Transmissions" } as const;

export const listFailedLegs = route({
  ...ops,
  id: "listFailedLegs",
  path: "/ops/legs/failed",
  summary: "List failed legs with their reasons, newest first",
  query: FailurePage,
  responses: { 200: ListOf(FailedLeg) },
});

export const countRetryableLegs = route({
  ...ops,
  id: "countRetryableLegs",
  path: "/ops/legs/retryable",
  summary: "Count the failed legs that a retry with this filter would send",
  query: FailureFilter,
  responses: { 200: RetryableLegs },
});
