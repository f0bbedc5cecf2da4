import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { Envelope, Lookup, Submission, TransmissionStatus } from "../network/index.ts";
import { route } from "../routes.ts";
import { ErrorBody, File, Nullable, OneOf, ReadonlyList, Timestamp } from "../schemas.ts";

export const SANDBOX_SUBMIT_DEADLINE_MS = 5000;

const SandboxRecord = Type.Object({
  instanceId: Type.String(),
  submissions: Type.Integer({ description: "More than 1 means that a real receiver would have had it twice." }),
  sha256: Type.String({ description: "Of the envelope." }),
  submittedAt: Timestamp,
  kind: Nullable(OneOf(["invoice", "tax-report", "mls", "unknown"], { description: "Null until it is opened." })),
  sender: Nullable(Type.String()),
  receiver: Nullable(Type.String()),
  subject: Nullable(
    Type.String({ description: "The id of the invoice sent or reported, or the envelope that an MLS answers." }),
  ),
  outcome: Nullable(OneOf(["accepted", "rejected", "undelivered"], { description: "Null until it is answered." })),
  detail: Nullable(Type.String()),
});
export type SandboxRecord = Static<typeof SandboxRecord>;

const RecordQuery = Type.Object({
  subject: Type.Optional(Type.String()),
  after: Type.Optional(Type.String({ description: "The `nextAfter` of the page before." })),
  limit: Type.Integer({ minimum: 1, maximum: 1000, default: 100 }),
});

const RecordPage = Type.Object({ items: Type.Array(SandboxRecord), nextAfter: Nullable(Type.String()) });
const Availability = Type.Object({ available: Type.Boolean() });

export const sandboxContract = {
  service: "sandbox",
  calls: {
    /** Nothing is taken after `expiresAt`, so a caller that has given up can be sure of what a poll then says. */
    submit: call(Type.Object({ envelopes: ReadonlyList(Envelope), expiresAt: Type.Date() }), Type.Array(Submission), {
      deadlineMs: SANDBOX_SUBMIT_DEADLINE_MS,
    }),
    status: call(Type.Object({ instanceIds: ReadonlyList(Type.String()) }), Type.Array(TransmissionStatus)),
    fetchEnvelope: call(Type.Object({ instanceId: Type.String() }), Type.Union([Type.Uint8Array(), Type.Undefined()])),
    lookUp: call(Type.Object({ participantId: Type.String() }), Lookup, { deadlineMs: 3000 }),
    listRecords: call(RecordQuery, RecordPage),
    setTaxAuthority: call(Availability, Availability),
  },
} as const;

const common = { access: "operator", tag: "Sandbox", description: "404 unless the network is the sandbox." } as const;

export const listSandboxRecords = route({
  ...common,
  id: "listSandboxTransmissions",
  method: "GET",
  path: "/ops/sandbox/transmissions",
  summary: "List what the sandbox network has been sent",
  query: RecordQuery,
  responses: { 200: RecordPage, 404: ErrorBody },
});

export const getSandboxEnvelope = route({
  ...common,
  id: "getSandboxEnvelope",
  method: "GET",
  path: "/ops/sandbox/transmissions/{instanceId}/envelope",
  summary: "Download an invoice, tax report or MLS as the sandbox got it",
  params: Type.Object({ instanceId: Type.String() }),
  responses: { 200: File("application/xml"), 404: ErrorBody },
});

export const setSandboxTaxAuthority = route({
  ...common,
  id: "setSandboxTaxAuthority",
  method: "PUT",
  path: "/ops/sandbox/tax-authority",
  summary: "Begin or end an outage of the sandbox tax authority",
  body: { json: Availability },
  responses: { 200: Availability, 404: ErrorBody },
});
