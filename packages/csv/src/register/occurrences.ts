import { decimal } from "@falaj/invoice";
import { COLUMNS, type ColumnName } from "../invoices/columns.ts";
import type { Group, GroupedRow } from "../invoices/group.ts";
import type { Sheet } from "../invoices/sheet.ts";
import { entriesOf } from "../layout/column.ts";
import { textOf } from "../table/table.ts";

/** Rows of one document cannot differ in these. */
const OF_ONE_DOCUMENT: readonly ColumnName[] = [
  "invoice_total",
  "issue_date",
  "buyer_name",
  "document_kind",
  "currency",
];

/** Rows under one number are one document's lines, or that number standing again. This tells them apart. */
export function occurrencesOf({ id, rows: [first, ...later] }: Group, sheet: Sheet): Group[] {
  let current: Group = { id, rows: [first] };
  const found = [current];
  if (later.length === 0) return found;
  const runs = new Map([[textsOf(first), first.run]]);
  for (const row of later) {
    const texts = textsOf(row);
    const isPastedAgain = (runs.get(texts) ?? row.run) !== row.run;
    if (row.cells.invoice_id && (isPastedAgain || standsAlone(row, current.rows[0], sheet))) {
      current = { id, rows: [row] };
      found.push(current);
      runs.clear();
    } else current.rows.push(row);
    runs.set(texts, row.run);
  }
  return found;
}

function textsOf({ source }: GroupedRow): string {
  return JSON.stringify(Array.from(source.cells, textOf));
}

function standsAlone(row: GroupedRow, first: GroupedRow, { read }: Sheet): boolean {
  const [one, other] = [read(0, first.cells).values, read(0, row.cells).values];
  if (OF_ONE_DOCUMENT.some((column) => one[column] && other[column] && one[column] !== other[column])) return true;
  if (!one.invoice_total || !other.invoice_total || row.isText || first.isText) return false;
  const isLine = entriesOf(row.cells).some(([column]) => COLUMNS[column].line);
  // Lines whose columns are not read still differ in their words. A row's serial number has none.
  if (!isLine) return row.run !== first.run || wordsOf(row) === wordsOf(first);
  // A row that is the whole document, as in a register without items, cannot also be a line of it.
  const isWhole = decimal(other.line_net).abs().gt(decimal(other.invoice_total).abs().times("0.9"));
  return isWhole && one.line_net === other.line_net && !one.invoice_discount && wordsOf(row) === wordsOf(first);
}

function wordsOf(row: GroupedRow): string {
  return textsOf(row).replace(/\P{L}/gu, "");
}
