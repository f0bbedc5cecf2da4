import { type Envelope, envelopeSchema } from "@falaj/invoice";
import { type Static, type TInteger, type TObject, Type } from "@sinclair/typebox";
import { Nullable, OneOf } from "../schemas.ts";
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
});
export type SourceRef = Static<typeof SourceRef>;

export const SkippedRow = Type.Object(
  {
    row: Type.Integer(),
    invoiceId: Nullable(Type.String()),
    reason: OneOf(["mapping", "total", "header", "note"]),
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

export const ValidatedItem = Type.Object({
  ...item,
  valid: Type.Boolean(),
  envelope: Type.Optional(Type.Unsafe<Envelope>({ ...envelopeSchema, description: "Ready for `POST /ingest`." })),
});
export type ValidatedItem = Static<typeof ValidatedItem>;

export const FileValidation = Type.Object(
  { summary: Counts("valid", "invalid"), items: Type.Array(ValidatedItem), skipped: Type.Array(SkippedRow) },
  { title: "FileValidation" },
);

export const ImportedPartner = Type.Object({
  row: Type.Integer(),
  name: Nullable(Type.String()),
  kind: OneOf(["created", "updated", "invalid"]),
  id: Type.Optional(Type.String()),
  violations: Type.Array(Violation),
});
export type ImportedPartner = Static<typeof ImportedPartner>;

export const PartnerImport = Type.Object(
  {
    summary: Counts("created", "updated", "invalid"),
    items: Type.Array(ImportedPartner),
    warnings: Type.Array(Violation),
  },
  { title: "PartnerImport" },
);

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
