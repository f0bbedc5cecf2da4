import { type Calculated, draftSchema } from "@falaj/invoice/calculator";
import { type Static, Type } from "@sinclair/typebox";
import { DateOrder, DecimalMark, MappingName } from "../master-data/index.ts";
import { route } from "../routes.ts";
import { RulePackQuery } from "../rules/index.ts";
import { ErrorBody, File, ListOf, OneOf } from "../schemas.ts";
import { Violations } from "../violations.ts";
import { FileColumn, FileResult, FileValidation, PartnerImport, SPREADSHEET_TYPES, XML_TYPES } from "./schemas.ts";

export const FileQuery = Type.Object({
  mapping: Type.Optional(MappingName),
  sheet: Type.Optional(
    Type.String({
      maxLength: 100,
      description: "A workbook's sheet, by name or from 1. Default: the first with a header.",
    }),
  ),
  dateOrder: Type.Optional(DateOrder),
  decimalMark: Type.Optional(DecimalMark),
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

export const validateFile = route({
  ...invoiceFile,
  id: "validateFile",
  path: "/validate/file",
  access: "read",
  tag: "Validation",
  summary: "Check a file without submitting it",
  query: Type.Composite([FileQuery, RulePackQuery]),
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
