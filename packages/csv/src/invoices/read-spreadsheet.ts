import type { SkippedRow, Spreadsheet } from "@falaj/contracts/files";
import type { MasterData } from "@falaj/contracts/master-data";
import type { FileRefused } from "@falaj/contracts/validator";
import type { RulePackId } from "@falaj/invoice";
import { cellsOfRow, expectedHeaders, type Layout, layoutOf } from "../layout/layout.ts";
import { conventionsOf, layoutWarnings, missingColumns, rowReader } from "../layout/read-rows.ts";
import { FileRefusal, refusedBy } from "../table/limits.ts";
import { readTable } from "../table/read-table.ts";
import { type Table, textOf } from "../table/table.ts";
import { buildItem, type FileContext, type SpreadsheetItem } from "./build.ts";
import { REQUIRED } from "./check-entry.ts";
import { COLUMNS, type ColumnName } from "./columns.ts";
import { Directory } from "./directory.ts";
import { splitUnits } from "./entry.ts";
import { groupRows, type InvoiceRow } from "./group.ts";

export interface ReadSpreadsheet {
  readonly kind: "read";
  /** In file order. Each is made when it is asked for, so that a caller need not hold them all. */
  readonly items: readonly (() => SpreadsheetItem)[];
  readonly skipped: SkippedRow[];
  /** What the file has at a finding's row and column, if it has that column. */
  cellAt(row: number, column: string): string | undefined;
}

/** Every item repeats the header's warnings, so a wide export must not multiply them. */
const MAX_HEADER_WARNINGS = 20;

/** A CSV file or a workbook as invoices calculated for the rule pack, with the profile as their seller. */
export async function readSpreadsheet(
  file: Spreadsheet,
  masterData: MasterData,
  rulePackId: RulePackId,
): Promise<ReadSpreadsheet | FileRefused> {
  return readInvoices(file, masterData, rulePackId).catch(refusedBy);
}

export async function readInvoiceRows(
  file: Spreadsheet,
): Promise<{ table: Table; layout: Layout<ColumnName>; rows: InvoiceRow[] }> {
  const table = await readTable(file, expectedHeaders(COLUMNS, file.mapping));
  const layout = layoutOf(table, COLUMNS, file.mapping);
  const rows = table.rows.map((source) => ({ source, cells: splitUnits(cellsOfRow(source, layout)) }));
  return { table, layout, rows };
}

async function readInvoices(
  file: Spreadsheet,
  masterData: MasterData,
  rulePackId: RulePackId,
): Promise<ReadSpreadsheet> {
  const { table, layout, rows } = await readInvoiceRows(file);
  const directory = new Directory(masterData);
  const missing = REQUIRED.filter((name) => !canBeFilled(name, layout, rows, directory));
  if (missing.length > 0) throw missingColumns(missing, table, layout, cureFor(missing));
  if (rows.length === 0) throw new FileRefusal("FILE_PARSE", "The file has a header and no rows under it.");

  const { groups, skipped } = groupRows(rows, table, layout.skips);
  const read = rowReader(COLUMNS, conventionsOf(rows, COLUMNS, table, file));
  const context: FileContext = {
    table,
    read,
    defaults: read(table.headerRow, layout.defaults).values,
    headers: layout.renamed,
    warnings: layoutWarnings(layout, table).slice(0, MAX_HEADER_WARNINGS),
    profile: masterData.profile,
    directory,
    rulePackId,
  };
  let byNumber: Map<number, InvoiceRow> | undefined;
  const cellAt: ReadSpreadsheet["cellAt"] = (row, column) => {
    byNumber ??= new Map(rows.map((each) => [each.source.number, each]));
    const cells = byNumber.get(row)?.cells;
    return cells && layout.provided.has(column as ColumnName) ? textOf(cells[column as ColumnName]) : undefined;
  };
  return { kind: "read", items: groups.map((group) => () => buildItem(group, context)), skipped, cellAt };
}

/** A required column may be left out where saved partners or products can stand in for it. */
function canBeFilled(name: ColumnName, layout: Layout<ColumnName>, rows: InvoiceRow[], directory: Directory): boolean {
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
