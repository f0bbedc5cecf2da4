import type { SkippedRow, Spreadsheet } from "@falaj/contracts/files";
import type { MasterData } from "@falaj/contracts/master-data";
import type { FileRefused } from "@falaj/contracts/validator";
import { quoted, type RulePackId } from "@falaj/invoice";
import { layoutWarnings, missingColumns } from "../layout/read-rows.ts";
import { presetFitting } from "../presets/presets.ts";
import { FileRefusal, LIMITS, refusedBy } from "../table/limits.ts";
import { type Book, shownOf, textOf } from "../table/table.ts";
import { GUIDE_HEADERS } from "../templates/template.ts";
import { buildItem, type FileContext, type SpreadsheetItem } from "./build.ts";
import { REQUIRED } from "./check-entry.ts";
import { COLUMNS, type ColumnName, type InvoiceRow } from "./columns.ts";
import { Directory } from "./directory.ts";
import { groupRows } from "./group.ts";
import { type Opened, openInvoiceFile, type Sheet } from "./sheet.ts";

export interface ReadSpreadsheet {
  readonly kind: "read";
  /** In file order. Each is made when it is asked for, so that a caller need not hold them all. */
  readonly items: readonly (() => SpreadsheetItem)[];
  readonly skipped: SkippedRow[];
  /** What the file has at a finding's row and column, if it has that column. */
  cellAt(row: number, column: string, sheet?: string): string | undefined;
}

/** Every item repeats the header's warnings, so a wide export must not multiply them. */
export const MAX_HEADER_WARNINGS = 20;

/** A CSV file or a workbook as invoices calculated for the rule pack, with the profile as their seller. */
export async function readSpreadsheet(
  file: Spreadsheet,
  masterData: MasterData,
  rulePackId: RulePackId,
): Promise<ReadSpreadsheet | FileRefused> {
  return readInvoices(file, masterData, rulePackId).catch(refusedBy);
}

async function readInvoices(
  file: Spreadsheet,
  masterData: MasterData,
  rulePackId: RulePackId,
): Promise<ReadSpreadsheet> {
  const opened = await openInvoiceFile(file);
  const directory = new Directory(masterData);
  const sheets = suggestingPreset(opened, () => completeSheets(opened, directory));
  if (sheets.every(({ rows }) => rows.length === 0))
    throw new FileRefusal("FILE_PARSE", "The file has a header and no rows under it.");
  const grouped = sheets.map((sheet) => ({
    sheet,
    sheetName: sheets.length > 1 ? sheet.table.sheet : undefined,
    ...groupRows(sheet),
  }));
  const groups = grouped.flatMap((each) => each.groups);
  if (groups.length > LIMITS.invoices) {
    const message = `The file has more than ${LIMITS.invoices.toLocaleString("en")} invoices. Split it into smaller files.`;
    throw new FileRefusal("FILE_ITEM_LIMIT", message, { limit: LIMITS.invoices });
  }

  const shared = {
    repairs: indexBy(file.mapping?.repairs ?? [], ({ invoiceId }) => invoiceId),
    sheetsById: indexBy(groups, ({ id }) => id),
    preset: opened.preset,
    profile: masterData.profile,
    directory,
    rulePackId,
  };
  const items = grouped.flatMap(({ sheet, sheetName, groups }) => {
    const { table, layout, read } = sheet;
    const defaults = read(table.headerRow, layout.defaults).values;
    const warnings = layoutWarnings(layout, table).slice(0, MAX_HEADER_WARNINGS);
    const context: FileContext = { ...shared, sheet, sheetName, defaults, warnings };
    return groups.map((group) => () => buildItem(group, context));
  });
  const skipped = grouped.flatMap(({ sheetName: sheet, skipped }) =>
    skipped.map((row) => (sheet ? { ...row, sheet } : row)),
  );
  return { kind: "read", items, skipped: [...skipped, ...unreadSheets(opened.book)], cellAt: cellFinder(sheets) };
}

function indexBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | null): Map<string | null, Item[]> {
  const index = new Map<string | null, Item[]>();
  for (const item of items) if (!index.get(keyOf(item))?.push(item)) index.set(keyOf(item), [item]);
  return index;
}

/** Under a preset, each invoice says for itself what it lacks. */
function completeSheets({ preset, sheets }: Opened, directory: Directory): Sheet[] {
  return sheets().map((sheet) => {
    const needed: readonly ColumnName[] = preset ? ["invoice_id", "issue_date"] : REQUIRED;
    const missing = needed.filter((name) => !canBeFilled(name, sheet, directory));
    if (missing.length > 0) throw missingColumns(missing, sheet.table, sheet.layout, cureFor(missing));
    return sheet;
  });
}

/** A file that is refused learns which preset fits it. */
export function suggestingPreset({ book, preset }: Opened, sheets: () => Sheet[]): Sheet[] {
  try {
    return sheets();
  } catch (error) {
    const fitting = presetFitting(book);
    if (!(error instanceof FileRefusal) || !fitting || fitting === preset) throw error;
    const message = `${error.message} The file looks like ${fitting.name}. To read it so, add ?preset=${fitting.id}.`;
    throw new FileRefusal(error.rule, message, { ...error.detail, preset: fitting.id });
  }
}

export function unreadSheets({ others }: Book): SkippedRow[] {
  return others
    .filter(({ headers }) => headers.join() !== GUIDE_HEADERS.join())
    .map(({ sheet = "", headerRow }) => ({
      row: headerRow,
      invoiceId: null,
      reason: "sheet",
      sheet,
      message: `The sheet ${quoted(sheet)} holds a table, and no invoices were read from it.`,
    }));
}

function cellFinder(sheets: readonly Sheet[]): ReadSpreadsheet["cellAt"] {
  let byPlace: Map<string, InvoiceRow> | undefined;
  return (row, column, name) => {
    byPlace ??= new Map(
      sheets.flatMap(({ rows }, at) => rows.map((each) => [`${at} ${each.source.number}`, each] as const)),
    );
    const at = name === undefined ? 0 : sheets.findIndex(({ table }) => table.sheet === name);
    const cells = byPlace.get(`${at} ${row}`)?.cells;
    return cells && sheets[at]?.layout.provided.has(column) ? shownOf(cells[column as ColumnName]) : undefined;
  };
}

/** A required column may be left out where saved partners or products can stand in for it. */
function canBeFilled(name: ColumnName, { layout, rows }: Sheet, directory: Directory): boolean {
  const { provided, defaults } = layout;
  if (provided.has(name) || (name === "unit_price" && provided.has("line_net"))) return true;
  if (COLUMNS[name].line) return name !== "quantity" && provided.has("item_code");
  if (!name.startsWith("buyer_")) return false;
  const isSaved = ({ cells }: InvoiceRow): boolean =>
    directory.partnersFor({ buyer_name: textOf(cells.buyer_name ?? defaults.buyer_name) }).length > 0;
  return provided.has("buyer_code") || rows.some(isSaved);
}

function cureFor(missing: readonly ColumnName[]): string {
  const partners = missing.some((name) => name.startsWith("buyer_")) ? " Saved partners can fill in the buyer." : "";
  return `${missing.includes("unit_price") ? " line_net can stand for unit_price." : ""}${partners}`;
}
