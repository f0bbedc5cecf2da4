import { type Static, Type } from "@sinclair/typebox";
import { call, type ServiceName, serviceNames } from "../calls.ts";
import { route } from "../routes.ts";
import { Closed, ErrorBody, ListOf, Nullable, OneOf, TenantId, Timestamp } from "../schemas.ts";

const Service = OneOf([...serviceNames, "access-point"]);

const Unavailable = Type.Array(Service, { description: "Services that could not be asked." });

export const Counted = Type.Object({
  count: Type.Integer(),
  until: Nullable(Type.String({ format: "date-time", description: "Give it to the retry. Null if none match." })),
});
export type Counted = Static<typeof Counted>;

export const Until = Type.Optional(
  Type.String({
    format: "date-time",
    description: "From the count. What has failed since, or failed again, is left alone, so a repeat does nothing.",
  }),
);

const DeadLetter = Type.Object({
  id: Type.String(),
  kind: OneOf(["event", "job"]),
  source: Type.String({ description: "The subscription or the queue." }),
  tenantId: Nullable(Type.String()),
  payload: Type.Unknown(),
  error: Type.String(),
  failedAt: Timestamp,
});
export type DeadLetter = Static<typeof DeadLetter>;

const DeadLetterFilter = Type.Object({
  kind: Type.Optional(DeadLetter.properties.kind),
  source: Type.Optional(DeadLetter.properties.source),
  tenantId: Type.Optional(Type.String()),
  since: Type.Optional(Timestamp),
  until: Until,
});
export type DeadLetterFilter = Static<typeof DeadLetterFilter>;

const DeadLetterPage = Type.Object({
  ...DeadLetterFilter.properties,
  before: Type.Optional(Type.Object({ failedAt: Timestamp, id: Type.String() })),
  limit: Type.Integer(),
});
export type DeadLetterPage = Static<typeof DeadLetterPage>;

const filters = { service: Type.Optional(Service), ...DeadLetterFilter.properties };

export const DEAD_LETTERS_PER_PAGE = 700;

const calls = {
  /** A gateway of 0.2.0 asks with null. */
  listDeadLetters: call(Nullable(DeadLetterPage), Type.Array(DeadLetter)),
  countDeadLetters: call(DeadLetterFilter, Counted),
  replayDeadLetters: call(DeadLetterFilter, Type.Integer(), { deadlineMs: 120_000 }),
  replayDeadLetter: call(Type.Object({ id: Type.String() }), Type.Object({ found: Type.Boolean() })),
  republishEvents: call(Type.Object({ since: Type.String() }), Type.Object({ batches: Type.Integer() }), {
    deadlineMs: 120_000,
  }),
};

/** The platform answers these for every service. */
export function upkeepContract(service: ServiceName): { service: ServiceName; calls: typeof calls } {
  return { service, calls };
}

export const listDeadLetters = route({
  id: "listDeadLetters",
  method: "GET",
  path: "/ops/dead-letters",
  access: "operator",
  tag: "Upkeep",
  summary: "List the events and jobs that failed on their own, the newest first",
  query: Type.Object({
    ...filters,
    limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, default: DEAD_LETTERS_PER_PAGE })),
    cursor: Type.Optional(
      Type.String({
        pattern: "^\\d{1,13}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$",
        description: "The last page's `nextCursor`.",
      }),
    ),
  }),
  responses: {
    200: Type.Object({
      ...ListOf(Type.Object({ service: Service, ...DeadLetter.properties })).properties,
      nextCursor: Nullable(Type.String()),
      unavailable: Unavailable,
    }),
  },
});

export const countDeadLetters = route({
  id: "countDeadLetters",
  method: "GET",
  path: "/ops/dead-letters/count",
  access: "operator",
  tag: "Upkeep",
  summary: "Count the dead letters that match",
  query: Type.Object(filters),
  responses: { 200: Type.Object({ ...Counted.properties, unavailable: Unavailable }) },
});

export const replayDeadLetter = route({
  id: "replayDeadLetter",
  method: "POST",
  path: "/ops/dead-letters/{service}/{id}/replay",
  access: "operator",
  tag: "Upkeep",
  summary: "Try a dead letter again",
  params: Type.Object({ service: Service, id: Type.String({ format: "uuid" }) }),
  responses: { 202: Type.Object({ id: Type.String() }), 404: ErrorBody },
});

export const replayDeadLetters = route({
  id: "replayDeadLetters",
  method: "POST",
  path: "/ops/dead-letters/replay",
  access: "operator",
  tag: "Upkeep",
  summary: "Try again every dead letter that matches, or with `{}` all of them",
  body: { json: Type.Object(filters, { additionalProperties: false }) },
  responses: { 202: Type.Object({ replayed: Type.Integer(), unavailable: Unavailable }) },
});

export const republishEvents = route({
  id: "republishEvents",
  method: "POST",
  path: "/ops/events/republish",
  access: "operator",
  tag: "Upkeep",
  summary: "Publish again the events of up to 30 days, after the event log has lost them",
  body: { json: Type.Object({ since: Timestamp }, { additionalProperties: false }) },
  responses: { 202: Type.Object({ batches: Type.Integer() }) },
});

export const countFailedIngestJobs = route({
  id: "countFailedIngestJobs",
  method: "GET",
  path: "/ops/ingest/failed/count",
  access: "operator",
  tag: "Async jobs",
  summary: "Count the jobs whose retries ran out",
  query: Type.Object({ tenantId: Type.Optional(TenantId) }),
  responses: {
    200: Type.Object({
      ...Counted.properties,
      leftOut: Type.Integer({ description: "Jobs from before a restore, which the lost system may have issued." }),
    }),
  },
});

export const retryIngestJobs = route({
  id: "retryIngestJobs",
  method: "POST",
  path: "/ops/ingest/retry",
  access: "operator",
  tag: "Async jobs",
  summary: "Queue again the oldest 1,000 failed jobs that match",
  description: "A job that the lost system may have issued before a restore is retried only by its id.",
  body: { json: Closed({ tenantId: Type.Optional(TenantId), until: Until }) },
  responses: { 202: Type.Object({ retried: Type.Integer() }) },
});
