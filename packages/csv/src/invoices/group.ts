import type { SkippedRow } from "@falaj/contracts/files";
import { quoted } from "@falaj/invoice";
import { entriesOf } from "../layout/column.ts";
import { type Skip, spellingsOf } from "../layout/layout.ts";
import { shownOf } from "../table/table.ts";
import { type Aside, asideOf, isTextOnly } from "./asides.ts";
import { COLUMNS, type InvoiceRow } from "./columns.ts";
import { numbering } from "./numbers.ts";
import type { Sheet } from "./sheet.ts";

export interface GroupedRow extends InvoiceRow {
  /** Rows have the same one unless another invoice's row, or a header, stands between them. */
  readonly run: number;
  /** A heading or a note, which gives no line. */
  readonly isText?: boolean;
}

/** The rows of one invoice, which need not be next to each other. */
export interface Group {
  readonly id: string | null;
  readonly rows: [GroupedRow, ...GroupedRow[]];
}

export function groupRows(sheet: Sheet): { groups: Group[]; skipped: SkippedRow[] } {
  const { rows, table, layout } = sheet;
  const groups = new Map<string | InvoiceRow, Group>();
  const skipped: SkippedRow[] = [];
  const firstRows = new Map<string | InvoiceRow, InvoiceRow>();
  const lastFullRow = rows.findLast(({ source }) => source.cells.filter(Boolean).length > 1)?.source.number ?? 0;
  const idOf = numbering(sheet);
  let current: string | InvoiceRow | undefined;
  let run = 0;
  for (const row of rows) {
    const aside = asideOf(row, table, lastFullRow) ?? (current === undefined ? titleOf(row) : undefined);
    if (aside) {
      if (aside.reason === "header") run++;
      // It may be the number of another invoice, whose lines must not join the one above.
      if (aside.reason === "note" && row.cells.invoice_id) current = undefined;
      skipped.push({ row: row.source.number, invoiceId: null, ...aside });
      continue;
    }
    // A row that lacks its id and is no continuation stands alone, and is refused for that.
    const key: string | InvoiceRow = idOf(row) ?? (hasInvoiceCells(row) ? row : (current ?? row));
    const id = typeof key === "string" ? key : null;
    if (key !== current) run++;
    current = key;
    if (!firstRows.has(key)) firstRows.set(key, row);
    const skip = skipOf(row, firstRows.get(key) ?? row, layout.skips);
    if (skip) skipped.push({ row: row.source.number, invoiceId: id, ...skip });
    else if (!groups.get(key)?.rows.push({ ...row, run })) groups.set(key, { id, rows: [{ ...row, run }] });
  }
  // Where the mapping gives the amount, a name alone is a line.
  const isPriced = layout.defaults.unit_price ?? layout.defaults.line_net ?? sheet.mapping.amounts;
  const kept = [...groups.values()].map((group) => (isPriced ? group : withoutTextRows(group, skipped)));
  return { groups: kept, skipped: skipped.sort((a, b) => a.row - b.row) };
}

const TEXT_ROW: Aside = { reason: "note", message: "The row is a heading or a note, with no quantity or amount." };

function titleOf(row: InvoiceRow): Aside | undefined {
  return isTextOnly(row) && !row.cells.invoice_id && !hasInvoiceCells(row) ? TEXT_ROW : undefined;
}

/** Such a row may still hold the invoice's own cells. An invoice with no other row keeps them, and is refused. */
function withoutTextRows(group: Group, skipped: SkippedRow[]): Group {
  if (!group.rows.some(isTextOnly) || group.rows.every(isTextOnly)) return group;
  const rows = group.rows.map((row) => {
    if (!isTextOnly(row)) return row;
    skipped.push({ row: row.source.number, invoiceId: group.id, ...TEXT_ROW });
    return {
      ...row,
      isText: true,
      cells: Object.fromEntries(entriesOf(row.cells).filter(([name]) => !COLUMNS[name].line)),
    };
  });
  return { ...group, rows: rows as Group["rows"] };
}

/** Odoo leaves even the invoice's number blank on its later rows. */
function hasInvoiceCells({ cells }: InvoiceRow): boolean {
  return cells.issue_date !== undefined || cells.buyer_name !== undefined || cells.buyer_code !== undefined;
}

/** A status that stands on an invoice's first row alone holds for its later rows too. */
function skipOf(row: InvoiceRow, first: InvoiceRow, skips: readonly Skip[]): Aside | undefined {
  for (const { index, header, words } of skips) {
    const cell = row.source.cells[index] || first.source.cells[index];
    if (spellingsOf(cell).some((word) => words.has(word)))
      return { reason: "mapping", message: `${header} is ${quoted(shownOf(cell))}.` };
  }
  return undefined;
}
