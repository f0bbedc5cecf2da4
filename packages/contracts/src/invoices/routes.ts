import { Type } from "@sinclair/typebox";
import { Conflict, InvoiceBody, ingest, LookUp } from "../gateway/ingest.ts";
import { route } from "../routes.ts";
import { RulePackQuery } from "../rules/index.ts";
import { Violation, Violations } from "../violations.ts";
import { NewInvoice } from "./schemas.ts";

const IssuedInvoice = Type.Object(
  { ...ingest.responses[201].properties, invoice: InvoiceBody },
  { title: "IssuedInvoice" },
);

export const issueInvoice = route({
  id: "issueInvoice",
  method: "POST",
  path: "/invoices",
  access: "submit",
  tag: "Ingest",
  summary: "Issue an invoice from a number, a buyer and lines",
  description:
    "Falaj fills in the seller from the profile, the amounts, the envelope and the UUID, and answers with the whole invoice. The same body sent again is a 200, on any later day and whatever has been edited since. A 201 is no proof of delivery: follow the document's legs.",
  body: { uncheckedJson: NewInvoice },
  responses: { 200: IssuedInvoice, 201: IssuedInvoice, 409: Conflict, 422: Violations },
});

export const validateNewInvoice = route({
  id: "validateNewInvoice",
  method: "POST",
  path: "/validate/new-invoice",
  access: "read",
  tag: "Validation",
  summary: "See what POST /invoices would issue",
  description: "It refuses what `POST /invoices` would refuse, in the same words. Nothing is stored or sent.",
  query: Type.Object({ ...RulePackQuery.properties, lookUp: LookUp }),
  body: { uncheckedJson: NewInvoice },
  responses: {
    200: Type.Object(
      {
        isIssued: Type.Boolean({ description: "It has been issued already, and sending it would change nothing." }),
        invoice: InvoiceBody,
        warnings: Type.Array(Violation),
      },
      { title: "InvoicePreview" },
    ),
    409: Conflict,
    422: Violations,
  },
});
