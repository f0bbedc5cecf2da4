import { receivedInvoiceSchema, type SentInvoice } from "@falaj/invoice";
import { type Calculated, draftSchema } from "@falaj/invoice/calculator";
import { creditReasons } from "@falaj/invoice/credits";
import { Type } from "@sinclair/typebox";
import { FailureFilter } from "../failures/index.ts";
import { InvoiceBody } from "../gateway/ingest.ts";
import { route } from "../routes.ts";
import { RulePackQuery } from "../rules/index.ts";
import { Closed, ErrorBody, Limit, ListOf, OneOf, OrFile } from "../schemas.ts";
import { Until } from "../upkeep/index.ts";
import { Violations } from "../violations.ts";
import {
  DocumentDetail,
  OverdueTransmission,
  SendingLeg,
  SeriesList,
  SeriesNumber,
  TenantFailures,
  UnmatchedReceipt,
} from "./schemas.ts";

const documentParams = Type.Object({
  integrationId: Type.String({ description: "URL-encoded: `INV/1` is `INV%2F1`." }),
});

const read = { method: "GET", access: "read", tag: "Documents", params: documentParams } as const;

export const getDocument = route({
  ...read,
  id: "getDocument",
  path: "/documents/{integrationId}",
  summary: "Read a document's legs, transmissions and header",
  responses: { 200: DocumentDetail, 404: ErrorBody },
});

const Source = OneOf(["stored", "rendered"]);

export const getDocumentUbl = route({
  ...read,
  id: "getDocumentUbl",
  path: "/documents/{integrationId}/ubl",
  summary: "Read a document's UBL",
  description:
    "With `Accept: application/xml`, the bytes themselves. Only `stored`, in its SBDH, is the legal record; `rendered` is written anew from the canonical invoice.",
  query: Type.Object({ source: Type.Optional(Source) }),
  responses: {
    200: OrFile(Type.Object({ source: Source, xml: Type.String(), sha256: Type.String() }), "application/xml"),
    404: ErrorBody,
    422: ErrorBody,
  },
});

const ReceivedInvoice = Type.Unsafe<SentInvoice>({
  ...receivedInvoiceSchema,
  title: "ReceivedInvoice",
  description:
    "The fields of `Invoice`, as a supplier wrote them. Falaj's own limits do not bind a supplier, and a rejected document may lack any field.",
});

export const getDocumentInvoice = route({
  ...read,
  id: "getDocumentInvoice",
  path: "/documents/{integrationId}/invoice",
  summary: "Read the canonical invoice exactly as it was admitted",
  responses: { 200: Type.Union([InvoiceBody, ReceivedInvoice]), 404: ErrorBody },
});

export const retryDocument = route({
  id: "retryDocument",
  method: "POST",
  path: "/documents/{integrationId}/retry",
  access: "admin",
  tag: "Documents",
  summary: "Send a document's failed legs again",
  description: "The same stored document goes again. An invoice that is wholly credited is not delivered any more.",
  params: documentParams,
  responses: { 202: Type.Object({ legs: Type.Array(SendingLeg) }), 404: ErrorBody, 409: ErrorBody },
});

const Figure = (description: string): ReturnType<typeof Type.String> =>
  Type.String({ pattern: "^-?[0-9]+(\\.[0-9]+)?$", maxLength: 31, description });

export const calculateCreditNote = route({
  id: "calculateCreditNote",
  method: "POST",
  path: "/calculate/credit-note",
  access: "read",
  tag: "Validation",
  summary: "Draft a credit note for an issued invoice",
  description:
    "Discounts and charges follow in proportion, and the last part takes the rounding. Give the draft an `id` and a `uuid`, and submit it.",
  query: RulePackQuery,
  body: {
    json: Closed({
      integrationId: Type.String({ maxLength: 400 }),
      reason: OneOf(creditReasons),
      eventDate: Type.Optional(Type.String({ format: "date", description: "Of what led to the credit." })),
      lines: Type.Optional(
        Type.Array(
          Closed({
            id: Type.String({ description: "Of the invoice's line." }),
            quantity: Figure("How many of its units. 0 leaves the line out."),
            netAmount: Type.Optional(Figure("To lower their price by so much in all, and not take them back.")),
          }),
          { minItems: 1, maxItems: 10_000, description: "Default: all that remains." },
        ),
      ),
    }),
  },
  responses: { 200: Type.Object({ invoice: Type.Unsafe<Calculated>(draftSchema) }), 404: ErrorBody, 422: Violations },
});

const ops = { access: "operator", tag: "Transmissions" } as const;

export const retryLegs = route({
  ...ops,
  id: "retryLegs",
  method: "POST",
  path: "/ops/legs/retry",
  summary: "Resend or re-report: one document, or every failed one that matches",
  description:
    "Each is a new transmission of the same stored document. A leg that has succeeded is never sent again. " +
    "Without `integrationId`, what is wholly credited or may have arrived is left out.",
  body: {
    json: Type.Object(
      {
        ...FailureFilter.properties,
        integrationId: Type.Optional(
          Type.String({ description: "Needs `tenantId`. Without `until`, its leg may also be pending." }),
        ),
        until: Until,
        limit: Type.Integer({ minimum: 1, maximum: 1000, default: 100 }),
      },
      { additionalProperties: false },
    ),
  },
  responses: {
    202: ListOf(Type.Object({ tenantId: Type.String(), integrationId: Type.String() })),
    404: ErrorBody,
    409: ErrorBody,
    422: Violations,
  },
});

const query = Type.Object({ limit: Limit });

export const listOverdue = route({
  ...ops,
  id: "listOverdue",
  method: "GET",
  path: "/ops/transmissions/overdue",
  summary: "List the transmissions that have waited too long for a result, oldest first",
  query,
  responses: { 200: ListOf(OverdueTransmission) },
});

export const listUnmatchedReceipts = route({
  ...ops,
  id: "listUnmatchedReceipts",
  method: "GET",
  path: "/ops/receipts/unmatched",
  summary: "List the receipts that match no transmission, newest first",
  query,
  responses: { 200: ListOf(UnmatchedReceipt) },
});

export const countFailures = route({
  ...ops,
  id: "countFailures",
  method: "GET",
  path: "/ops/failures",
  summary: "Count failed legs by tenant",
  responses: { 200: ListOf(TenantFailures) },
});

const Dispatch = Type.Object({ paused: Type.Boolean() }, { additionalProperties: false });

export const getDispatch = route({
  ...ops,
  id: "getDispatch",
  method: "GET",
  path: "/ops/dispatch",
  summary: "Say whether sending is paused",
  responses: { 200: Dispatch },
});

export const setDispatch = route({
  ...ops,
  id: "setDispatch",
  method: "PUT",
  path: "/ops/dispatch",
  summary: "Pause or resume all sending to the network",
  description: "Admission goes on meanwhile.",
  body: { json: Dispatch },
  responses: { 200: Dispatch, 422: Violations },
});

export const listSeries = route({
  ...ops,
  id: "listSeries",
  method: "GET",
  path: "/ops/number-series",
  summary: "List every number series with its last number, and say whether they are held",
  responses: { 200: SeriesList },
});

export const confirmSeries = route({
  ...ops,
  id: "confirmSeries",
  method: "POST",
  path: "/ops/number-series/confirm",
  summary: "After a restore, confirm the last numbers, and let every series go on",
  description:
    "List each series that gave numbers after the backup, or began after it. None goes back behind a document that Falaj holds.",
  body: { json: Type.Object({ items: Type.Array(SeriesNumber) }, { additionalProperties: false }) },
  responses: { 200: SeriesList, 422: Violations },
});
