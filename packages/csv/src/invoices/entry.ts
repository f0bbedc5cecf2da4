import { quoted, type Violation } from "@falaj/invoice";
import { type ByColumn, entriesOf } from "../layout/column.ts";
import { atCell, overflowOf } from "../layout/read-rows.ts";
import { COLUMNS, type ColumnName, type Values } from "./columns.ts";
import type { LineRow } from "./instructions.ts";
import type { Sheet } from "./sheet.ts";

export interface EntryLine {
  readonly row: number;
  readonly values: Values;
  /** Follows the item's name. */
  readonly part?: string;
}

/** One invoice as the file has it: the values that hold for all of it, and its lines. */
export interface Entry {
  readonly firstRow: number;
  readonly values: Values;
  /** The row that first gave each of those values. */
  readonly rows: ByColumn<ColumnName, number>;
  readonly lines: readonly EntryLine[];
}

export function rowOf(entry: Entry, column: ColumnName): number {
  return entry.rows[column] ?? entry.firstRow;
}

export function readEntry(
  rows: readonly LineRow[],
  { read, table }: Sheet,
): { entry: Entry; problems: Violation[]; warnings: Violation[] } {
  const firstRow = rows[0]?.source.number ?? 0;
  const entry = { firstRow, values: {} as Values, rows: {} as Entry["rows"], lines: [] as EntryLine[] };
  const problems: Violation[] = [];
  const warnings: Violation[] = [];
  for (const { source, cells, part } of rows) {
    const row = source.number;
    const overflow = overflowOf(source, table, "invoice_id");
    const { values, ...found } =
      overflow.length > 0 ? { values: {}, problems: overflow, warnings: [] } : read(row, cells);
    problems.push(...found.problems);
    warnings.push(...found.warnings);
    const line: Values = {};
    for (const [name, value] of entriesOf<ColumnName, string>(values)) {
      // Ledgers number credit notes apart from invoices, so a later row must not turn an invoice into one.
      const implied = name === "document_kind" && row !== firstRow ? COLUMNS[name].blank : undefined;
      const earlier = entry.values[name] ?? implied;
      if (COLUMNS[name].line) line[name] = value;
      else if (earlier === undefined) [entry.values[name], entry.rows[name]] = [value, row];
      else if (earlier !== value) problems.push(disagreement(entry, name, row, value));
    }
    if (Object.keys(line).length > 0) entry.lines.push({ row, values: line, ...(part && { part }) });
  }
  if (entry.lines.length === 0) entry.lines.push({ row: firstRow, values: {} });
  // Other cells of two invoices under one number differ too, and say nothing more.
  const clash = problems.find(({ message }) => message.endsWith(TWO_BUYERS));
  return { entry, problems: clash ? [clash] : once(problems), warnings: once(warnings) };
}

const TWO_BUYERS = "If these are two buyers' invoices, they cannot share a number. Otherwise make the rows agree.";

/** An invoice's own cell may stand on each of its rows, and a row may give several lines. */
function once(found: readonly Violation[]): Violation[] {
  const keyOf = ({ path, message }: Violation): string =>
    COLUMNS[path as ColumnName].line ? message : message.replace(/^Row \d+/, "");
  const seen = new Set<string>();
  return found.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)));
}

function disagreement(entry: Entry, column: ColumnName, row: number, value: string): Violation {
  const earlier = `${quoted(entry.values[column] ?? COLUMNS[column].blank ?? "")} in row ${rowOf(entry, column)}`;
  const cure =
    column === "buyer_name" ? TWO_BUYERS : "Make the invoice's rows agree, or leave the cell blank after the first.";
  return atCell(row, column, `${quoted(value)} differs from ${earlier} of the same invoice. ${cure}`);
}

/** Fills an entry's blank cells. What is given for the invoice may hold line values too, as a mapping's defaults do. */
export function fillBlanks(entry: Entry, forInvoice: Values, forLine: (line: Values) => Values = () => ({})): Entry {
  const shared: Record<"invoice" | "line", Values> = { invoice: {}, line: {} };
  for (const [name, value] of entriesOf(forInvoice)) shared[COLUMNS[name].line ? "line" : "invoice"][name] = value;
  const lines = entry.lines.map((line) => ({
    ...line,
    values: { ...shared.line, ...forLine(line.values), ...line.values },
  }));
  return { ...entry, values: { ...shared.invoice, ...entry.values }, lines };
}
