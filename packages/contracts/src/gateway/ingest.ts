import { type Envelope, envelopeSchema, invoiceSchema, type SentInvoice } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { outcomes } from "../documents.ts";
import { route } from "../routes.ts";
import { RulePackQuery } from "../rules/index.ts";
import { ErrorBody, ListOf, Nullable, OneOf, TenantId, Timestamp } from "../schemas.ts";
import { Report, Violation, Violations } from "../violations.ts";

export const InvoiceBody = Type.Unsafe<SentInvoice>({ ...invoiceSchema, title: "Invoice" });

const EnvelopeBody = Type.Unsafe<Envelope>({
  ...envelopeSchema,
  title: "Envelope",
  properties: { ...(envelopeSchema.properties as object), invoice: InvoiceBody },
});

const admittedFields = {
  integrationId: Type.String(),
  outcome: OneOf(outcomes, { description: "Of the legs recorded now. It can change later." }),
  routeClass: Type.String(),
  rulePackId: Type.String({ description: "The route-classification stamp, not the PINT-AE pack's version." }),
};

const IngestResult = Type.Object(
  { ...admittedFields, created: Type.Boolean(), warnings: Type.Array(Violation) },
  { title: "IngestResult" },
);

export const Conflict = Type.Object(
  { error: Type.String(), integrationId: Type.String(), message: Type.String() },
  { title: "Conflict" },
);

export const ingest = route({
  id: "ingest",
  method: "POST",
  path: "/ingest",
  access: "submit",
  tag: "Ingest",
  summary: "Validate an invoice, store it and start sending it",
  description: "Idempotent on the tenant and `invoice.id`. A 201 is no proof of delivery: follow the document's legs.",
  body: { uncheckedJson: EnvelopeBody },
  responses: {
    200: IngestResult,
    201: IngestResult,
    409: Conflict,
    422: Violations,
  },
});

export const Submission = Type.Object(
  {
    kind: OneOf(["created", "duplicate", "conflict", "invalid"]),
    integrationId: Type.Optional(Type.String({ description: "The id that it would get, or the earlier document's." })),
    violations: Type.Array(Violation),
    message: Type.Optional(Type.String({ description: "For a conflict: its cause and cure." })),
  },
  { title: "Submission", description: "What submitting it would answer now." },
);
export type Submission = Static<typeof Submission>;

export const LookUp = Type.Optional(
  Type.Boolean({ description: "Warn of a receiver who is not on the network, even without `checkReceiver`." }),
);

export const validateInvoice = route({
  id: "validateInvoice",
  method: "POST",
  path: "/validate/invoice",
  access: "read",
  tag: "Validation",
  summary: "Validate an invoice without storing or sending it",
  query: Type.Object({
    ...RulePackQuery.properties,
    lookUp: LookUp,
    readdress: Type.Optional(
      Type.Boolean({
        description: "Apply the preference `unregisteredBuyers`. Submit the answer's `readdressed` then.",
      }),
    ),
    numberSeries: Type.Optional(
      Type.String({ description: "Try it under this series' coming number, in place of `id`." }),
    ),
  }),
  body: { uncheckedJson: InvoiceBody },
  responses: {
    200: Type.Object({
      report: Report,
      ubl: Type.String(),
      sbdh: Type.Object({ sender: Type.String(), receiver: Type.String() }),
      warnings: Type.Array(Violation),
      submission: Submission,
      readdressed: Type.Optional(InvoiceBody),
    }),
    422: Violations,
  },
});

export const ingestAsync = route({
  id: "ingestAsync",
  method: "POST",
  path: "/ingest/async",
  access: "submit",
  tag: "Ingest",
  summary: "Queue an invoice for admission",
  description: "A 202 means that the body is stored, not that it is valid. The same body gives the same `messageId`.",
  body: { uncheckedJson: EnvelopeBody },
  responses: { 202: Type.Object({ messageId: Type.String(), statusUrl: Type.String() }) },
});

const JobResult = Type.Object({
  kind: Type.Optional(OneOf(["created", "duplicate", "conflict"])),
  outcome: Type.Optional(admittedFields.outcome),
  routeClass: Type.Optional(admittedFields.routeClass),
  rulePackId: Type.Optional(admittedFields.rulePackId),
  violations: Type.Optional(Type.Array(Violation)),
  warnings: Type.Optional(Type.Array(Violation)),
});

const JobStatus = Type.Object(
  {
    messageId: Type.String(),
    status: OneOf(["queued", "processing", "done", "invalid", "failed"]),
    integrationId: Nullable(Type.String()),
    result: Nullable(JobResult),
    error: Nullable(Type.String()),
  },
  { title: "JobStatus" },
);
export type JobStatus = Static<typeof JobStatus>;

const params = Type.Object({ messageId: Type.String() });

export const getIngestJob = route({
  id: "getIngestJob",
  method: "GET",
  path: "/ingest/{messageId}",
  access: "read",
  tag: "Ingest",
  summary: "Read the status of a queued invoice",
  params,
  responses: { 200: JobStatus, 404: ErrorBody },
});

export const listFailedIngestJobs = route({
  id: "listFailedIngestJobs",
  method: "GET",
  path: "/ops/ingest/failed",
  access: "operator",
  tag: "Async jobs",
  summary: "List the latest 100 jobs whose retries ran out",
  query: Type.Object({ tenantId: Type.Optional(TenantId) }),
  responses: {
    200: ListOf(
      Type.Object({ tenantId: TenantId, messageId: Type.String(), error: Type.String(), queuedAt: Timestamp }),
    ),
  },
});

export const retryIngestJob = route({
  id: "retryIngestJob",
  method: "POST",
  path: "/ops/ingest/{messageId}/retry",
  access: "operator",
  tag: "Async jobs",
  summary: "Queue a failed job again",
  params,
  responses: { 202: JobStatus, 404: ErrorBody, 409: ErrorBody },
});
