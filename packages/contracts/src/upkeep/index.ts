import { type Static, Type } from "@sinclair/typebox";
import { call, type ServiceName, serviceNames } from "../calls.ts";
import { route } from "../routes.ts";
import { ErrorBody, ListOf, Nullable, OneOf, Timestamp } from "../schemas.ts";

const Service = OneOf(serviceNames);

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

const calls = {
  listDeadLetters: call<null, DeadLetter[]>(),
  replayDeadLetter: call<{ id: string }, { found: boolean }>(),
  republishEvents: call<{ since: string }, { batches: number }>({ deadlineMs: 120_000 }),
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
  summary: "List the events and jobs that failed on their own",
  responses: {
    200: Type.Object({
      ...ListOf(Type.Object({ service: Service, ...DeadLetter.properties })).properties,
      unavailable: Type.Array(Service, { description: "Services that could not be asked." }),
    }),
  },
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
