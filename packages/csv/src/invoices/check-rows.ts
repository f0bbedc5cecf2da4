/** What can be wrong with an invoice's rows although each cell can be read. */
import type { Violation } from "@falaj/invoice";
import { isMarkOf, splitAmount } from "../cells/numbers.ts";
import { isMoney } from "../cells/read-cell.ts";
import { entriesOf } from "../layout/column.ts";
import { atCell } from "../layout/read-rows.ts";
import { isNothing, textOf } from "../table/table.ts";
import { COLUMNS, type InvoiceRow } from "./columns.ts";
import type { Group, GroupedRow } from "./group.ts";

export interface Findings {
  readonly violations: Violation[];
  readonly warnings: Violation[];
}

/**
 * Two exports that overlap, pasted into one file, would give an invoice its lines twice. Equal rows side by side may
 * well be meant. An invoice's own total settles it either way.
 */
export function repeatedRows({ rows }: Group): Findings {
  const none = { violations: [], warnings: [] };
  if (rows.length < 2 || rows.some(({ cells }) => cells.invoice_total)) return none;
  const lines = rows.filter(({ isText }) => !isText);
  const repeatIn = (textsOf: (row: GroupedRow) => unknown, isApart: boolean): [number, number] | undefined => {
    const seen = new Map<string, GroupedRow>();
    for (const row of lines) {
      const key = JSON.stringify(textsOf(row));
      const earlier = seen.get(key);
      if (earlier && (!isApart || earlier.run !== row.run)) return [earlier.source.number, row.source.number];
      if (!earlier) seen.set(key, row);
    }
    return undefined;
  };
  const whole = ({ source }: GroupedRow): string[] => Array.from(source.cells, textOf);
  const isParted = rows[0].run !== rows.at(-1)?.run;
  const copy = isParted && repeatIn(whole, true);
  if (copy) {
    const message = `The invoice's row ${copy[0]} stands here again, as in two exports that overlap. Delete the copy or, if it is a further line, move it next to the others.`;
    return { ...none, violations: [atCell(copy[1], "invoice_id", message)] };
  }
  const twin =
    repeatIn(whole, false) ??
    (isParted && repeatIn(({ cells }) => entriesOf(cells).map(([name, cell]) => [name, textOf(cell)]), true));
  if (!twin) return none;
  return {
    ...none,
    warnings: [
      atCell(twin[1], "item_name", `The row repeats row ${twin[0]}, and both are invoiced.`, "CSV_ROW_REPEATED"),
    ],
  };
}

export function hiddenRows({ rows }: Group): Violation[] {
  const hidden = rows.find(({ source, isText }) => source.isHidden && !isText);
  const message = "The row is hidden or filtered out in the workbook, and was read like the others.";
  return hidden ? [atCell(hidden.source.number, "invoice_id", message, "CSV_ROW_HIDDEN")] : [];
}

/** An amount that is merged over several lines or invoices is seen once, and would be counted for each. */
export function mergedAmounts(rows: readonly InvoiceRow[]): Violation[] {
  const own = new Set(rows.map(({ source }) => source.number));
  return rows.flatMap(({ source, cells }) =>
    entriesOf(cells).flatMap(([name, cell]) => {
      if (typeof cell === "string" || cell.mergedFrom === undefined || isNothing(cell)) return [];
      const { kind, line } = COLUMNS[name];
      const addsUp = name === "quantity" || (isMoney(kind) && name !== "unit_price" && !cell.text.endsWith("%"));
      if (!addsUp || (!line && own.has(cell.mergedFrom))) return [];
      return atCell(
        source.number,
        name,
        `The cell is merged with row ${cell.mergedFrom}. Give each row its own figure.`,
      );
    }),
  );
}

/** `$10.00` on an invoice in dirhams would otherwise be sent as AED 10.00. */
export function currencyProblems(rows: readonly InvoiceRow[], currency: string): Violation[] {
  return rows.flatMap(({ source, cells }) =>
    entriesOf(cells).flatMap(([name, cell]) => {
      const isAmount = isMoney(COLUMNS[name].kind) && (typeof cell === "string" || cell.type !== "damaged");
      const mark = isAmount ? splitAmount(textOf(cell)).mark : undefined;
      if (!mark || isMarkOf(mark, currency)) return [];
      return atCell(
        source.number,
        name,
        `The amount is in ${mark}, and the invoice in ${currency}. Correct the currency.`,
      );
    }),
  );
}
