import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { CsvMapping, MasterData, type Partner, type Product } from "../master-data/index.ts";
import { Nullable, OneOf, Opaque, ReadonlyList, Variant } from "../schemas.ts";
import { Checked, CheckFacts, FileRefused } from "../validator/index.ts";
import { Violation } from "../violations.ts";
import { FileQuery } from "./routes.ts";
import { FileOutline, SkippedRow, SourceRef } from "./schemas.ts";

export const Spreadsheet = Type.Object({
  ...FileQuery.properties,
  bytes: Type.Uint8Array(),
  format: OneOf(["csv", "xlsx"]),
  mapping: Type.Optional(CsvMapping),
  /** From the request's Content-Type. */
  charset: Type.Optional(Type.String()),
});
export type Spreadsheet = Static<typeof Spreadsheet>;

/** Where an invoice's values stand in its file, so that a later finding can be given its cell. */
export const Positions = Type.Object({
  firstRow: Type.Integer(),
  sheet: Type.Optional(Type.String()),
  /** By column: the row that gave its value for the whole invoice. */
  rows: Opaque<Readonly<Partial<Record<string, number>>>>(),
  lineRows: ReadonlyList(Type.Integer()),
  /** The file's own name for each column that a mapping renamed. */
  headers: Opaque<Readonly<Partial<Record<string, string>>>>(),
  /** Columns that stand in for one that the invoice left blank, such as line_net for unit_price. */
  standIns: Opaque<Readonly<Partial<Record<string, string>>>>(),
});
export type Positions = Static<typeof Positions>;

/** What is known of a spreadsheet's invoice even when it is refused. */
export const ItemFacts = Type.Object({
  fingerprint: Type.String(),
  issueDate: Type.Optional(Type.String()),
  buyerName: Type.Optional(Type.String()),
  isExample: Type.Optional(Type.Boolean()),
  /** The numbers that release 0.2.0 may have read in its place. */
  formerIds: Type.Array(Type.String()),
  /** Its number before the mapping's prefix. */
  bareId: Type.Optional(Type.String()),
});
export type ItemFacts = Static<typeof ItemFacts>;

export const CheckedItem = Type.Object({
  sourceRef: SourceRef,
  invoiceId: Nullable(Type.String()),
  checked: Checked,
  positions: Type.Optional(Positions),
  facts: Type.Optional(ItemFacts),
});
export type CheckedItem = Static<typeof CheckedItem>;

export const SpreadsheetRequest = Type.Object({
  file: Spreadsheet,
  masterData: MasterData,
  facts: CheckFacts,
  /** The first invoice wanted, from 0. */
  from: Type.Integer(),
});
export type SpreadsheetRequest = Static<typeof SpreadsheetRequest>;

/** As many of a file's invoices as are safe to hold at once with their UBL. */
export const CheckedPart = Variant("checked", {
  items: Type.Array(CheckedItem),
  total: Type.Integer(),
  skipped: Type.Array(SkippedRow),
});
export type CheckedPart = Static<typeof CheckedPart>;

const PartnerRow = Type.Object({
  row: Type.Integer(),
  /** Its cells that are not blank, which the gateway has yet to check. */
  partner: Opaque<Partial<Partner>>(),
  violations: Type.Array(Violation),
});

export const ReadPartners = Variant("read", { rows: Type.Array(PartnerRow), warnings: Type.Array(Violation) });
export type ReadPartners = Static<typeof ReadPartners>;

export const ReadProducts = Variant("read", {
  rows: Type.Array(
    Type.Object({ row: Type.Integer(), product: Opaque<Partial<Product>>(), violations: Type.Array(Violation) }),
  ),
  warnings: Type.Array(Violation),
});
export type ReadProducts = Static<typeof ReadProducts>;

export const Outlined = Variant("outlined", { outline: FileOutline });
export type Outlined = Static<typeof Outlined>;

/** What a file calls the saved partners and products that it needs. */
export const Names = Variant("names", {
  partnerNames: Type.Array(Type.String()),
  partnerCodes: Type.Array(Type.String()),
  productCodes: Type.Array(Type.String()),
});
export type Names = Static<typeof Names>;

export const spreadsheetContract = {
  service: "validator",
  calls: {
    /** Comes first: the others read a file without scanning it. Null when it is clean. */
    scanFile: call(Type.Object({ bytes: Type.Uint8Array() }), Nullable(FileRefused), { deadlineMs: 180_000 }),
    readNames: call(Spreadsheet, Type.Union([Names, FileRefused]), { deadlineMs: 300_000 }),
    checkSpreadsheet: call(SpreadsheetRequest, Type.Union([CheckedPart, FileRefused]), { deadlineMs: 300_000 }),
    readPartners: call(Spreadsheet, Type.Union([ReadPartners, FileRefused]), { deadlineMs: 120_000 }),
    readProducts: call(Spreadsheet, Type.Union([ReadProducts, FileRefused]), { deadlineMs: 120_000 }),
    outline: call(Spreadsheet, Type.Union([Outlined, FileRefused]), { deadlineMs: 120_000 }),
  },
} as const;
