import { quoted, type Violation } from "@falaj/invoice";
import { splitCurrency } from "../cells/numbers.ts";
import { unitOf } from "../cells/vocabularies.ts";
import { type ByColumn, entriesOf } from "../layout/column.ts";
import { atCell, overflowOf, type ReadRow } from "../layout/read-rows.ts";
import type { Cell, Table } from "../table/table.ts";
import { COLUMNS, type ColumnName, type Values } from "./columns.ts";
import type { Group, InvoiceRow } from "./group.ts";

export interface EntryLine {
  readonly row: number;
  readonly values: Values;
}

/** One invoice as the file has it: the values that hold for all of it, and its lines. */
export interface Entry {
  readonly firstRow: number;
  readonly values: Values;
  /** The row that first gave each of those values. */
  readonly rows: ByColumn<ColumnName, number>;
  readonly lines: readonly EntryLine[];
}

export type RowReader = (row: number, cells: ByColumn<ColumnName, Cell>) => ReadRow<ColumnName>;

export function rowOf(entry: Entry, column: ColumnName): number {
  return entry.rows[column] ?? entry.firstRow;
}

/** Tally writes a quantity as `20 Nos` and its rate as `15.00/Nos`. */
export function splitUnits(cells: ByColumn<ColumnName, Cell>): ByColumn<ColumnName, Cell> {
  const { quantity, unit_price: price } = cells;
  const [, count, word] = (typeof quantity === "string" && /^(.{0,40}\d) ?(\p{L}+)\.?$/u.exec(quantity)) || [];
  const unit = word && unitOf(word);
  if (!unit) return cells;
  const [rate, per] = typeof price === "string" ? price.split("/") : [];
  return { unit, ...cells, quantity: count, ...(per && unitOf(per) === unit && { unit_price: rate?.trim() }) };
}

export function readEntry(group: Group, read: RowReader, table: Table): { entry: Entry; problems: Violation[] } {
  const firstRow = group.rows[0].source.number;
  const entry = { firstRow, values: {} as Values, rows: {} as Entry["rows"], lines: [] as EntryLine[] };
  const problems: Violation[] = [];
  for (const { source, cells } of group.rows) {
    const row = source.number;
    const overflow = overflowOf(source, table, "invoice_id");
    const { values, problems: unreadable } =
      overflow.length > 0 ? { values: {}, problems: overflow } : read(row, cells);
    problems.push(...unreadable);
    const line: Values = {};
    for (const [name, value] of entriesOf<ColumnName, string>(values)) {
      // Ledgers number credit notes apart from invoices, so a later row must not turn an invoice into one.
      const implied = name === "document_kind" && row !== firstRow ? COLUMNS[name].blank : undefined;
      const earlier = entry.values[name] ?? implied;
      if (COLUMNS[name].line) line[name] = value;
      else if (earlier === undefined) [entry.values[name], entry.rows[name]] = [value, row];
      else if (earlier !== value) problems.push(disagreement(entry, name, row, value));
    }
    if (Object.keys(line).length > 0) entry.lines.push({ row, values: line });
  }
  if (entry.lines.length === 0) entry.lines.push({ row: firstRow, values: {} });
  return { entry, problems };
}

function disagreement(entry: Entry, column: ColumnName, row: number, value: string): Violation {
  const earlier = `${quoted(entry.values[column] ?? COLUMNS[column].blank ?? "")} in row ${rowOf(entry, column)}`;
  const cure = "Make the invoice's rows agree, or leave the cell blank after the first.";
  return atCell(row, column, `${quoted(value)} differs from ${earlier} of the same invoice. ${cure}`);
}

/** `$10.00` on an invoice in dirhams would otherwise be sent as AED 10.00. */
export function currencyProblems(rows: readonly InvoiceRow[], currency: string): Violation[] {
  return rows.flatMap(({ source, cells }) =>
    entriesOf(cells).flatMap(([name, cell]) => {
      const isMoney = COLUMNS[name].kind === "amount" || COLUMNS[name].kind === "discount";
      const shown = isMoney && typeof cell === "string" ? splitCurrency(cell).currency : undefined;
      if (!shown || shown === currency) return [];
      return atCell(
        source.number,
        name,
        `The amount is in ${shown}, and the invoice in ${currency}. Correct the currency.`,
      );
    }),
  );
}

/** Fills an entry's blank cells. What is given for the invoice may hold line values too, as a mapping's defaults do. */
export function fillBlanks(entry: Entry, forInvoice: Values, forLine: (line: Values) => Values = () => ({})): Entry {
  const shared: Record<"invoice" | "line", Values> = { invoice: {}, line: {} };
  for (const [name, value] of entriesOf(forInvoice)) shared[COLUMNS[name].line ? "line" : "invoice"][name] = value;
  const lines = entry.lines.map(({ row, values }) => ({
    row,
    values: { ...shared.line, ...forLine(values), ...values },
  }));
  return { ...entry, values: { ...shared.invoice, ...entry.values }, lines };
}
