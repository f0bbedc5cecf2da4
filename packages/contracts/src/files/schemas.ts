import { type Envelope, envelopeSchema } from "@falaj/invoice";
import { type Static, type TInteger, type TObject, Type } from "@sinclair/typebox";
import { Submission } from "../gateway/ingest.ts";
import { Nullable, OneOf, Timestamp } from "../schemas.ts";
import { Report, Violation } from "../violations.ts";

export const SPREADSHEET_TYPES = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
} as const;

export const XML_TYPES = ["application/xml", "text/xml"] as const;

function Counts<const Name extends string>(...names: Name[]): TObject<Record<Name | "total", TInteger>> {
  const counts = Object.fromEntries(["total", ...names].map((name) => [name, Type.Integer()]));
  return Type.Object(counts as Record<Name | "total", TInteger>);
}

export const SourceRef = Type.Object({
  kind: OneOf(["csv-rows", "xml"]),
  from: Type.Optional(Type.Integer({ description: "The invoice's first row, as a spreadsheet shows it." })),
  to: Type.Optional(Type.Integer({ description: "Its last row." })),
  sheet: Type.Optional(Type.String({ description: "Only where several sheets were read." })),
});
export type SourceRef = Static<typeof SourceRef>;

export const SkippedRow = Type.Object(
  {
    row: Type.Integer(),
    invoiceId: Nullable(Type.String()),
    reason: OneOf(["mapping", "total", "header", "note", "sheet"]),
    sheet: Type.Optional(Type.String({ description: "A sheet that was not read, or the row's where several were." })),
    message: Type.String(),
  },
  { title: "SkippedRow" },
);
export type SkippedRow = Static<typeof SkippedRow>;

const item = {
  index: Type.Integer({ description: "Its place in the file, from 0." }),
  sourceRef: SourceRef,
  invoiceId: Nullable(Type.String()),
  violations: Type.Array(Violation),
  warnings: Type.Array(Violation),
  report: Type.Optional(Report),
};

export const IngestedItem = Type.Object({
  ...item,
  kind: OneOf(["created", "duplicate", "conflict", "invalid"]),
  integrationId: Type.Optional(Type.String()),
  outcome: Type.Optional(Type.String()),
  routeClass: Type.Optional(Type.String()),
  rulePackId: Type.Optional(Type.String()),
  message: Type.Optional(Type.String({ description: "For a conflict: its cause and cure." })),
});
export type IngestedItem = Static<typeof IngestedItem>;

export const FileResult = Type.Object(
  {
    summary: Counts("created", "duplicate", "conflict", "invalid"),
    items: Type.Array(IngestedItem),
    skipped: Type.Array(SkippedRow),
  },
  { title: "FileResult" },
);

export const FileJob = Type.Object(
  {
    id: Type.String(),
    name: Type.String(),
    status: OneOf(["running", "done", "failed"]),
    actor: Type.String(),
    createdAt: Timestamp,
    handled: Type.Integer({ description: "Invoices so far." }),
    total: Nullable(Type.Integer({ description: "Null until the file has been read." })),
    summary: Type.Optional(FileResult.properties.summary),
    violations: Type.Optional(Type.Array(Violation, { description: "Why the whole file was refused." })),
  },
  { title: "FileJob" },
);
export type FileJob = Static<typeof FileJob>;

export const FileJobResult = Type.Object(
  { ...FileJob.properties, items: Type.Array(IngestedItem), skipped: Type.Array(SkippedRow) },
  { title: "FileJobResult" },
);

export const ValidatedItem = Type.Object({
  ...item,
  valid: Type.Boolean(),
  submission: Submission,
  fingerprint: Type.Optional(Type.String({ description: "Of its rows, for a mapping's `repairs`." })),
  buyerName: Type.Optional(Type.String({ description: "As its rows have it, also when it is not valid." })),
  isExample: Type.Optional(Type.Boolean({ description: "It is what is left of the template's example." })),
  envelope: Type.Optional(Type.Unsafe<Envelope>({ ...envelopeSchema, description: "Ready for `POST /ingest`." })),
});
export type ValidatedItem = Static<typeof ValidatedItem>;

export const FileSums = Type.Object(
  { currency: Type.String(), count: Type.Integer(), net: Type.String(), vat: Type.String(), total: Type.String() },
  { description: "Of the valid items in one currency, less their credit notes." },
);
export type FileSums = Static<typeof FileSums>;

export const FileValidation = Type.Object(
  {
    summary: Counts("valid", "invalid"),
    sums: Type.Array(FileSums),
    items: Type.Array(ValidatedItem),
    skipped: Type.Array(SkippedRow),
  },
  { title: "FileValidation" },
);

export const ImportedEntry = Type.Object({
  row: Type.Integer(),
  name: Nullable(Type.String()),
  kind: OneOf(["created", "updated", "invalid"]),
  id: Type.Optional(Type.String()),
  violations: Type.Array(Violation),
});
export type ImportedEntry = Static<typeof ImportedEntry>;

const listImport = {
  summary: Counts("created", "updated", "invalid"),
  items: Type.Array(ImportedEntry),
  warnings: Type.Array(Violation),
};
export const PartnerImport = Type.Object(listImport, { title: "PartnerImport" });
export const ProductImport = Type.Object(listImport, { title: "ProductImport" });

export const FileOutline = Type.Object(
  {
    sheets: Type.Array(Type.String(), { description: "All of a workbook's." }),
    sheet: Nullable(Type.String({ description: "The one that is described." })),
    preset: Nullable(Type.String({ description: "The one that fits its headers." })),
    columns: Type.Array(
      Type.Object({
        header: Type.String(),
        words: Type.Array(Type.String(), { description: "Its first 50 different values." }),
        column: Nullable(Type.String({ description: "Falaj's column that it is read as." })),
        guess: Nullable(Type.String({ description: "The one that its header suggests. Never applied." })),
      }),
    ),
  },
  { title: "FileOutline" },
);
export type FileOutline = Static<typeof FileOutline>;

export const FileColumn = Type.Object(
  {
    name: Type.String(),
    description: Type.String(),
    required: Type.Boolean({ description: "Unless a saved partner or product, or a mapping, fills it." }),
    level: OneOf(["invoice", "line"]),
    default: Type.Optional(Type.String()),
  },
  { title: "FileColumn" },
);
export type FileColumn = Static<typeof FileColumn>;
