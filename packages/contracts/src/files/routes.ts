import { type Calculated, draftSchema } from "@falaj/invoice/calculator";
import { type Static, Type } from "@sinclair/typebox";
import { LookUp } from "../gateway/ingest.ts";
import { DateOrder, DecimalMark, Encoding, MappingName, PresetId } from "../master-data/index.ts";
import { route } from "../routes.ts";
import { RulePackQuery } from "../rules/index.ts";
import { ErrorBody, File, Limit, ListOf, OneOf } from "../schemas.ts";
import { Violations } from "../violations.ts";
import {
  FileColumn,
  FileJob,
  FileJobResult,
  FileOutline,
  FileResult,
  FileValidation,
  PartnerImport,
  ProductImport,
  SPREADSHEET_TYPES,
  XML_TYPES,
} from "./schemas.ts";

export const FileQuery = Type.Object({
  mapping: Type.Optional(MappingName),
  preset: Type.Optional(PresetId),
  sheet: Type.Optional(
    Type.String({
      maxLength: 100,
      description:
        "A workbook's sheet, by name or from 1, or `*` for all with the same columns. Default: the first with a header.",
    }),
  ),
  dateOrder: Type.Optional(DateOrder),
  decimalMark: Type.Optional(DecimalMark),
  encoding: Type.Optional(Encoding),
});
export type FileQuery = Static<typeof FileQuery>;

function bytesOf(mediaTypes: readonly string[]): { bytes: Record<string, ReturnType<typeof Type.String>> } {
  return { bytes: Object.fromEntries(mediaTypes.map((type) => [type, Type.String({ format: "binary" })])) };
}

const spreadsheetTypes = Object.values(SPREADSHEET_TYPES);
const invoiceFile = { method: "POST", query: FileQuery, body: bytesOf([...XML_TYPES, ...spreadsheetTypes]) } as const;

export const ingestFile = route({
  ...invoiceFile,
  id: "ingestFile",
  path: "/ingest/file",
  access: "submit",
  tag: "Ingest",
  summary: "Submit a UBL document, or a spreadsheet of invoices",
  description:
    "The file is scanned, and then each invoice is admitted or refused by itself. Sending a file again is safe, and finishes one that was cut off. A 422 means that nothing was processed.",
  responses: { 200: FileResult, 422: Violations, 503: ErrorBody },
});

export const startFileJob = route({
  ...invoiceFile,
  id: "startFileJob",
  path: "/ingest/file/jobs",
  access: "submit",
  tag: "Ingest",
  summary: "Submit a file, to be finished on the server",
  description:
    "As `POST /ingest/file`, but it answers once the file is scanned and stored, and goes on after a restart.",
  query: Type.Composite([
    FileQuery,
    Type.Object({
      name: Type.Optional(Type.String({ maxLength: 255, description: "To find it by later." })),
      only: Type.Optional(
        Type.String({
          pattern: "^\\d{1,4}(-\\d{1,4})?(,\\d{1,4}(-\\d{1,4})?)*$",
          description: "The invoices to submit, by their index in the file, such as 0-9,12. Default: all.",
        }),
      ),
    }),
  ]),
  responses: { 202: FileJob, 422: Violations, 503: ErrorBody },
});

export const listFileJobs = route({
  id: "listFileJobs",
  method: "GET",
  path: "/ingest/file/jobs",
  access: "read",
  tag: "Ingest",
  summary: "List submitted files, newest first",
  query: Type.Object({ limit: Limit }),
  responses: { 200: ListOf(FileJob) },
});

export const getFileJob = route({
  id: "getFileJob",
  method: "GET",
  path: "/ingest/file/jobs/{id}",
  access: "read",
  tag: "Ingest",
  summary: "Read a submitted file's progress and result",
  params: Type.Object({ id: Type.String() }),
  responses: { 200: FileJobResult, 404: ErrorBody },
});

export const outlineFile = route({
  id: "outlineFile",
  method: "POST",
  path: "/validate/file/outline",
  access: "read",
  tag: "Validation",
  summary: "List a spreadsheet's sheets, headers and sample values",
  description: "What it takes to write a mapping. Nothing is stored.",
  query: FileQuery,
  body: bytesOf(spreadsheetTypes),
  responses: { 200: FileOutline, 422: Violations, 503: ErrorBody },
});

export const validateFile = route({
  ...invoiceFile,
  id: "validateFile",
  path: "/validate/file",
  access: "read",
  tag: "Validation",
  summary: "Check a file without submitting it",
  query: Type.Composite([FileQuery, RulePackQuery, Type.Object({ lookUp: LookUp })]),
  responses: { 200: FileValidation, 422: Violations, 503: ErrorBody },
});

export const getFileTemplate = route({
  id: "getFileTemplate",
  method: "GET",
  path: "/ingest/file/template",
  access: "read",
  tag: "Ingest",
  summary: "Download a spreadsheet to fill in",
  description: "CSV, unless `format` or the `Accept` header asks for a workbook.",
  query: Type.Object({ format: Type.Optional(OneOf(["csv", "xlsx"])) }),
  responses: { 200: File(...spreadsheetTypes) },
});

export const listFileColumns = route({
  id: "listFileColumns",
  method: "GET",
  path: "/ingest/file/columns",
  access: "read",
  tag: "Ingest",
  summary: "List the columns that a spreadsheet may have",
  responses: { 200: ListOf(FileColumn) },
});

export const importPartners = route({
  id: "importPartners",
  method: "POST",
  path: "/partners/import",
  access: "submit",
  tag: "Master data",
  summary: "Add or update partners from a spreadsheet",
  description: "A row updates the partner with its code or, without one, its name. Blank cells change nothing.",
  query: FileQuery,
  body: bytesOf(spreadsheetTypes),
  responses: { 200: PartnerImport, 409: ErrorBody, 422: Violations, 503: ErrorBody },
});

export const importProducts = route({
  ...importPartners,
  id: "importProducts",
  path: "/products/import",
  summary: "Add or update products from a spreadsheet",
  description: "A row updates the product with its code or, without one, its name. Blank cells change nothing.",
  responses: { ...importPartners.responses, 200: ProductImport },
});

export const calculateInvoice = route({
  id: "calculateInvoice",
  method: "POST",
  path: "/calculate/invoice",
  access: "read",
  tag: "Validation",
  summary: "Fill in an invoice's amounts",
  description:
    "Each line needs a quantity, a tax category, and a price or a net amount. The answer has line amounts, their AED mirrors, the breakdown and the totals, as the rule pack accepts them.",
  query: RulePackQuery,
  body: { uncheckedJson: Type.Unsafe(draftSchema) },
  responses: { 200: Type.Object({ invoice: Type.Unsafe<Calculated>(draftSchema) }), 422: Violations },
});
