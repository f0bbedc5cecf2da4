import { Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { route } from "../routes.ts";
import { Closed, ErrorBody, File, ListOf, Nullable, ReadonlyList } from "../schemas.ts";
import { Violations } from "../violations.ts";
import { Emirate, NewReview, Review, ReviewResult } from "./schemas.ts";

export * from "./schemas.ts";

const acting = { tenantId: Type.String(), actor: Type.String() };

export const reviewContract = {
  service: "ledger",
  calls: {
    /** Answers in order. */
    review: call(
      Type.Object({ ...acting, integrationIds: ReadonlyList(Type.String()), ...NewReview.properties }),
      Type.Array(ReviewResult),
      { deadlineMs: 30_000 },
    ),
    setEmirate: call(
      Type.Object({ ...acting, integrationId: Type.String(), emirate: Nullable(Type.String()) }),
      Type.Union([Type.Literal("saved"), Type.Literal("not-found"), Type.Literal("no-sale")]),
    ),
  },
} as const;

export const taxNumbersContract = {
  service: "gateway",
  calls: {
    /** A tenant's TINs, and the TRNs of its participants and its profile. */
    taxNumbersOf: call(Type.Object({ tenantId: Type.String() }), Type.Array(Type.String())),
  },
} as const;

const params = Type.Object({ integrationId: Type.String() });
const changing = { access: "write", tag: "Review" } as const;

export const reviewDocument = route({
  ...changing,
  id: "reviewDocument",
  method: "PUT",
  path: "/documents/{integrationId}/review",
  summary: "Approve, dispute, book, dismiss or reopen a document",
  description: "It changes no leg, and sends nothing to the other party.",
  params,
  body: { json: Closed(NewReview.properties) },
  responses: { 200: Review, 404: ErrorBody, 409: ErrorBody, 422: Violations },
});

export const reviewDocuments = route({
  ...changing,
  id: "reviewDocuments",
  method: "POST",
  path: "/reviews",
  summary: "Give up to 500 documents the same review",
  body: {
    json: Closed({
      integrationIds: Type.Array(Type.String(), { minItems: 1, maxItems: 500 }),
      ...NewReview.properties,
    }),
  },
  responses: { 200: ListOf(ReviewResult), 422: Violations },
});

const EmirateChoice = Closed({ emirate: Nullable(Emirate) });

export const setEmirate = route({
  ...changing,
  id: "setEmirate",
  method: "PUT",
  path: "/documents/{integrationId}/emirate",
  summary: "Count a sale under another emirate in the VAT return, or with null under the seller's",
  params,
  body: { json: EmirateChoice },
  responses: { 200: EmirateChoice, 404: ErrorBody, 409: ErrorBody, 422: Violations },
});

export const getAttachment = route({
  id: "getAttachment",
  method: "GET",
  path: "/documents/{integrationId}/attachments/{position}",
  access: "read",
  tag: "Documents",
  summary: "Download a file that is embedded in a document",
  params: Type.Object({
    ...params.properties,
    position: Type.Integer({ minimum: 1, description: "In the invoice's `attachments`, from 1." }),
  }),
  responses: { 200: File("application/octet-stream"), 404: ErrorBody },
});
