import type { SkippedRow } from "@falaj/contracts/files";
import { quoted, type Violation } from "@falaj/invoice";
import { readCell } from "../cells/read-cell.ts";
import { entriesOf } from "../layout/column.ts";
import { looseWord, type Skip } from "../layout/layout.ts";
import { atCell, type CellsRow } from "../layout/read-rows.ts";
import { FileRefusal, LIMITS } from "../table/limits.ts";
import { repeatsHeader, type Table, textOf } from "../table/table.ts";
import { COLUMNS, type ColumnName } from "./columns.ts";

export type InvoiceRow = CellsRow<ColumnName>;

/** The rows of one invoice, which need not be next to each other. */
export interface Group {
  readonly id: string | null;
  readonly rows: [InvoiceRow, ...InvoiceRow[]];
  /** How many of them stand above the first repeated header that parts them. */
  aboveHeader?: number;
}

type Aside = Pick<SkippedRow, "reason" | "message">;

const TOTAL = "(?:(?:grand|net|invoice|sub)[ -]?)?totals?|sum|(?:ال)?مجموع(?: الكلي)?|(?:ال)?[إا]جمالي";
const TOTAL_ALONE = new RegExp(`^(?:${TOTAL}) ?:?$`, "i");
/** Also `Total for March`, and the `Posted (12)` that Odoo writes above a group. */
const TOTAL_OF_SOMETHING = new RegExp(`^(?:${TOTAL})(?:[ :]|$)| totals?:?$| \\(\\d+\\)$`, "i");

export function groupRows(
  rows: readonly InvoiceRow[],
  table: Table,
  skips: readonly Skip[],
): { groups: Group[]; skipped: SkippedRow[] } {
  const groups = new Map<string | InvoiceRow, Group>();
  const skipped: SkippedRow[] = [];
  const firstRows = new Map<string | InvoiceRow, InvoiceRow>();
  const lastFullRow = rows.findLast(({ source }) => source.cells.filter(Boolean).length > 1)?.source.number ?? 0;
  let current: string | InvoiceRow | undefined;
  let lastHeader = table.headerRow;
  for (const row of rows) {
    const aside = asideOf(row, table, lastFullRow);
    if (aside) {
      if (aside.reason === "header") lastHeader = row.source.number;
      skipped.push({ row: row.source.number, invoiceId: null, ...aside });
      continue;
    }
    // A row that lacks its id and is no continuation stands alone, and is refused for that.
    const key: string | InvoiceRow = idOf(row) ?? (hasInvoiceCells(row) ? row : (current ?? row));
    const id = typeof key === "string" ? key : null;
    current = key;
    if (!firstRows.has(key)) firstRows.set(key, row);
    const skip = skipOf(row, firstRows.get(key) ?? row, skips);
    const group = groups.get(key);
    if (skip) skipped.push({ row: row.source.number, invoiceId: id, ...skip });
    else if (group) join(group, row, lastHeader);
    else if (groups.set(key, { id, rows: [row] }).size > LIMITS.invoices) throw tooManyInvoices();
  }
  return { groups: [...groups.values()], skipped };
}

function join(group: Group, row: InvoiceRow, lastHeader: number): void {
  if (group.rows[0].source.number < lastHeader) group.aboveHeader ??= group.rows.length;
  group.rows.push(row);
}

/** Two exports that overlap, pasted into one file, would give an invoice each of its lines twice. */
export function repetitionProblems({ rows, aboveHeader = 0 }: Group): Violation[] {
  const again = rows.slice(aboveHeader, 2 * aboveHeader);
  const textsOf = (some: InvoiceRow[]): string => JSON.stringify(some.map(({ source }) => source.cells.map(textOf)));
  if (!again[0] || textsOf(again) !== textsOf(rows.slice(0, aboveHeader))) return [];
  const message = `Under a second header, the invoice of row ${rows[0].source.number} stands again. Delete the copy or, if these are further lines, that header.`;
  return [atCell(again[0].source.number, "invoice_id", message)];
}

function idOf({ cells: { invoice_id: cell } }: InvoiceRow): string | undefined {
  if (cell === undefined) return undefined;
  const id = readCell(cell, "id", {});
  return typeof id === "string" ? id || undefined : textOf(cell).slice(0, 200);
}

/** Odoo leaves even the invoice's number blank on its later rows. */
function hasInvoiceCells({ cells }: InvoiceRow): boolean {
  return cells.issue_date !== undefined || cells.buyer_name !== undefined || cells.buyer_code !== undefined;
}

/** A status that stands on an invoice's first row alone holds for its later rows too. */
function skipOf(row: InvoiceRow, first: InvoiceRow, skips: readonly Skip[]): Aside | undefined {
  for (const { index, header, words } of skips) {
    const word = textOf(row.source.cells[index]) || textOf(first.source.cells[index]);
    if (words.has(looseWord(word))) return { reason: "mapping", message: `${header} is ${quoted(word)}.` };
  }
  return undefined;
}

/** Rows that reports add around their data. A row with an issue date is never one of them. */
function asideOf(row: InvoiceRow, table: Table, lastFullRow: number): Aside | undefined {
  const { cells, number } = row.source;
  if (repeatsHeader(row.source, table)) return { reason: "header", message: "The row repeats the header." };
  if (isTotal(row)) return { reason: "total", message: "The row is a total." };
  const texts = number > lastFullRow ? cells.filter(Boolean).map(textOf) : [];
  const isNote = lastFullRow > 0 && texts.length === 1 && texts[0]?.includes(" ") && !row.cells.item_name;
  return isNote ? { reason: "note", message: "The row is a note under the table." } : undefined;
}

function isTotal({ source, cells }: InvoiceRow): boolean {
  const isLabel = (text: string): boolean => text.length < 200 && TOTAL_OF_SOMETHING.test(text);
  const [id, date, item] = [textOf(cells.invoice_id), textOf(cells.issue_date), textOf(cells.item_name)];
  if ((id && !isLabel(id)) || (date && !isLabel(date))) return false;
  if (item) return TOTAL_ALONE.test(item) && !cells.tax_category;
  if (cells.item_code || (cells.tax_category && !isLabel(textOf(cells.tax_category)))) return false;
  if (source.cells.some((cell) => isLabel(textOf(cell)))) return true;
  // Sums without a label: figures alone, which could not be a line.
  const sums = entriesOf(cells).every(([name]) => ["number", "amount", "discount"].includes(COLUMNS[name].kind));
  return sums && !(cells.quantity && cells.unit_price);
}

function tooManyInvoices(): FileRefusal {
  const message = `The file has more than ${LIMITS.invoices.toLocaleString("en")} invoices. Split it into smaller files.`;
  return new FileRefusal("FILE_ITEM_LIMIT", message, { limit: LIMITS.invoices });
}
