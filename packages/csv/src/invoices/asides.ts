import type { SkippedRow } from "@falaj/contracts/files";
import { isNumeric } from "../cells/read-cell.ts";
import { entriesOf } from "../layout/column.ts";
import { type Cell, isNothing, repeatsHeader, type Table, textOf } from "../table/table.ts";
import { COLUMNS, type InvoiceRow } from "./columns.ts";

export type Aside = Pick<SkippedRow, "reason" | "message">;

const TOTAL = "(?:(?:grand|net|invoice|sub)[ -]?)?totals?|sum|(?:ال)?مجموع(?: الكلي)?|(?:ال)?[إا]جمالي";
const TOTAL_ALONE = new RegExp(`^(?:${TOTAL}) ?:?$`, "i");
/** Also `Total for March`, and the `Posted (12)` that Odoo writes above a group. */
const TOTAL_OF_SOMETHING = new RegExp(`^(?:${TOTAL})(?:[ :]|$)| totals?:?$| \\(\\d+\\)$`, "i");

/** Rows that reports add around their data. A row with an issue date is never one of them. */
export function asideOf(merged: InvoiceRow, table: Table, lastFullRow: number): Aside | undefined {
  const row = withoutMerged(merged);
  const { cells, number } = row.source;
  if (repeatsHeader(row.source, table)) return { reason: "header", message: "The row repeats the header." };
  if ((row === merged || entriesOf(row.cells).length > 0) && isTotal(row))
    return { reason: "total", message: "The row is a total." };
  const [only, ...more] = cells.filter(Boolean).map(textOf);
  if (more.length > 0 || lastFullRow === 0 || row.cells.item_name) return undefined;
  if (number > lastFullRow && only?.includes(" "))
    return { reason: "note", message: "The row is a note under the table." };
  // Words in the place of a number or a date. In any other column they belong to the invoice above.
  const isHeading = (row.cells.invoice_id ?? row.cells.issue_date) && /^\D+$|\p{L}{3}.* .*\S/u.test(only ?? "");
  return isHeading ? { reason: "note", message: "The row is a heading." } : undefined;
}

/** What reaches down from a row above says nothing of what this row is. */
function withoutMerged(row: InvoiceRow): InvoiceRow {
  const isOwn = (cell: Cell | undefined): boolean => typeof cell !== "object" || cell.mergedFrom === undefined;
  if (row.source.cells.every(isOwn)) return row;
  return {
    source: { ...row.source, cells: row.source.cells.map((cell) => (isOwn(cell) ? cell : undefined)) },
    cells: Object.fromEntries(entriesOf(row.cells).filter(([name, cell]) => isOwn(cell) || name === "item_name")),
  };
}

function isTotal({ source, cells }: InvoiceRow): boolean {
  const isLabel = (text: string): boolean => text.length < 200 && TOTAL_OF_SOMETHING.test(text);
  const [id, date, item] = [textOf(cells.invoice_id), textOf(cells.issue_date), textOf(cells.item_name)];
  if ((id && !isLabel(id)) || (date && !isLabel(date))) return false;
  if (item) return TOTAL_ALONE.test(item) && !cells.tax_category;
  if (cells.item_code || (cells.tax_category && !isLabel(textOf(cells.tax_category)))) return false;
  if (source.cells.some((cell) => isLabel(textOf(cell)))) return true;
  // Sums without a label: figures alone, which could not be a line.
  const sums = entriesOf(cells).every(([name]) => isNumeric(COLUMNS[name].kind) && COLUMNS[name].kind !== "percent");
  return sums && !(cells.quantity && cells.unit_price);
}

/** A section's title or a remark among the lines, as ERPs export them: text, with nothing sold. */
export function isTextOnly(row: InvoiceRow): boolean {
  const { cells } = withoutMerged(row);
  const figures = [cells.quantity, cells.unit_price, cells.line_net, cells.line_vat, cells.line_total, cells.discount];
  return (
    Boolean(cells.item_name ?? cells.item_description) &&
    !cells.item_code &&
    !cells.tax_category &&
    figures.every(isNothing)
  );
}
