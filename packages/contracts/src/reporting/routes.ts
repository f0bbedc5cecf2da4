import { Type } from "@sinclair/typebox";
import { route } from "../routes.ts";
import { ErrorBody, File, Limit, ListOf } from "../schemas.ts";
import { facetNames, Rebuild, SearchFilter, SearchPage } from "./search.ts";
import { Attention, MonthlyVolume, Period, VatSummary } from "./summaries.ts";
import { Outage, TaxReport } from "./tax-reports.ts";

const DocumentId = Type.Object({ integrationId: Type.String() });

export const searchDocuments = route({
  id: "searchDocuments",
  method: "GET",
  path: "/documents",
  access: "read",
  tag: "Documents",
  summary: "Search documents, newest first",
  description: "Search follows the ledger by a moment. For a leg's authoritative state, read the document.",
  query: Type.Object({
    ...SearchFilter.properties,
    facets: Type.Optional(Type.String({ description: `With commas between: ${facetNames.join(", ")}.` })),
    cursor: Type.Optional(Type.String({ description: "The `nextCursor` of the page before." })),
    limit: Limit,
    offset: Type.Integer({ minimum: 0, maximum: 9900, default: 0 }),
    countUpTo: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: 1_000_000,
        description: "`total` stops here, or at `limit` if that is more. It makes a search for a common word quick.",
      }),
    ),
  }),
  responses: { 200: SearchPage },
});

export const getDocumentPdf = route({
  id: "getDocumentPdf",
  method: "GET",
  path: "/documents/{integrationId}/pdf",
  access: "read",
  tag: "Documents",
  summary: "Render a document as a PDF, in English and Arabic",
  params: DocumentId,
  responses: { 200: File("application/pdf"), 404: ErrorBody, 422: ErrorBody },
});

export const listTaxReports = route({
  id: "listTaxReports",
  method: "GET",
  path: "/documents/{integrationId}/reports",
  access: "read",
  tag: "Documents",
  summary: "Read a document's tax reports, exactly as they were sent",
  params: DocumentId,
  responses: { 200: ListOf(TaxReport), 404: ErrorBody },
});

export const exportCsv = route({
  id: "exportCsv",
  method: "GET",
  path: "/exports/documents.csv",
  access: "read",
  tag: "Reports",
  summary: "Export a search as a spreadsheet",
  query: SearchFilter,
  responses: { 200: File("text/csv") },
});

export const exportLines = route({
  ...exportCsv,
  id: "exportLines",
  path: "/exports/lines.csv",
  summary: "Export each line, charge and allowance of a search, in AED and with its box",
  description: "With `from` and `to` alone it has the tenant's entries too, and adds up to the VAT return.",
});

export const exportZip = route({
  id: "exportZip",
  method: "GET",
  path: "/exports/documents.zip",
  access: "read",
  tag: "Reports",
  summary: "Export the stored XML of a search, up to 50,000 documents",
  query: SearchFilter,
  responses: { 200: File("application/zip") },
});

export const exportPdfs = route({
  ...exportZip,
  id: "exportPdfs",
  path: "/exports/pdfs.zip",
  summary: "Export the PDFs of a search, up to 2,000 documents",
  description: "A document that has no PDF gets a text file that says why.",
});

export const getVatSummary = route({
  id: "getVatSummary",
  method: "GET",
  path: "/reports/vat",
  access: "read",
  tag: "Reports",
  summary: "Sum a period's VAT by direction, category and emirate",
  query: Period,
  responses: { 200: VatSummary },
});

export const getMonthlyVolume = route({
  id: "getMonthlyVolume",
  method: "GET",
  path: "/reports/months",
  access: "read",
  tag: "Reports",
  summary: "Count a period's documents and sum their VAT, by month",
  query: Period,
  responses: { 200: ListOf(MonthlyVolume) },
});

export const getAttention = route({
  id: "getAttention",
  method: "GET",
  path: "/reports/attention",
  access: "read",
  tag: "Reports",
  summary: "Count the documents that need action",
  description: "`GET /documents?attention=` lists each kind.",
  responses: { 200: Attention },
});

export const startSearchRebuild = route({
  id: "startSearchRebuild",
  method: "POST",
  path: "/ops/search/rebuild",
  access: "operator",
  tag: "Reporting",
  summary: "Rebuild search from the ledger, while it goes on serving",
  responses: { 202: Rebuild },
});

export const getSearchRebuild = route({
  id: "getSearchRebuild",
  method: "GET",
  path: "/ops/search/rebuild",
  access: "operator",
  tag: "Reporting",
  summary: "Read the progress of the latest rebuild",
  responses: { 200: Rebuild, 404: ErrorBody },
});

export const declareOutage = route({
  id: "declareOutage",
  method: "POST",
  path: "/ops/outages",
  access: "operator",
  tag: "Reporting",
  summary: "Declare an outage of the tax authority",
  description: "Until it is ended, each tenant that has a report waiting gets one `fta-outage` event.",
  body: { json: Type.Object({ reason: Type.String({ minLength: 1, maxLength: 500 }) }) },
  responses: { 201: Outage },
});

export const endOutage = route({
  id: "endOutage",
  method: "DELETE",
  path: "/ops/outages/current",
  access: "operator",
  tag: "Reporting",
  summary: "End the current outage",
  responses: { 200: Outage, 404: ErrorBody },
});

export const listOutages = route({
  id: "listOutages",
  method: "GET",
  path: "/ops/outages",
  access: "operator",
  tag: "Reporting",
  summary: "List the latest 100 outages",
  responses: { 200: ListOf(Outage) },
});
