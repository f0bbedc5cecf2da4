import { createHash } from "node:crypto";
import type { MappedAmount, Repair } from "@falaj/contracts/master-data";
import { decimal, percentOf, sum, type Violation } from "@falaj/invoice";
import { STANDARD_RATE } from "@falaj/invoice/calculator";
import { entriesOf } from "../layout/column.ts";
import { cellsOfRow, givenCells } from "../layout/layout.ts";
import { atCell } from "../layout/read-rows.ts";
import { type Cell, isNothing, type Row, shownOf, textOf } from "../table/table.ts";
import { COLUMNS, type InvoiceRow } from "./columns.ts";
import type { Group, GroupedRow } from "./group.ts";
import { splitUnits } from "./quantities.ts";
import { findColumn, type Sheet } from "./sheet.ts";

export interface LineRow extends InvoiceRow {
  /** Follows the item's name, where one row gives several lines. */
  readonly part?: string | undefined;
}

interface Instructed {
  readonly rows: LineRow[];
  readonly fingerprint: string;
  readonly warnings: Violation[];
}

/** An invoice's rows after the mapping's amounts, rules, look-ups and repairs. */
export function instructed(group: Group, sheet: Sheet, repairs: readonly Repair[]): Instructed {
  const first = group.rows[0].source;
  const fingerprint = fingerprintOf(group, sheet);
  const current = repairs.filter((repair) => repair.fingerprint === fingerprint);
  const rows = group.rows.flatMap((row): LineRow[] => (row.isText ? [row] : linesOf(row, first, sheet)));
  for (const repair of current) applyRepair(repair, rows, sheet);
  const lapsed = "The invoice's rows have changed since cells were filled in for it, so those were not used.";
  const hasLapsed = repairs.length > 0 && current.length === 0;
  return {
    rows,
    fingerprint,
    warnings: hasLapsed ? [atCell(first.number, "invoice_id", lapsed, "CSV_REPAIR_LAPSED")] : [],
  };
}

/** Of the cells that are read, as they stand, so that a new word or rule leaves a repair in force. */
function fingerprintOf({ rows }: Group, { layout, amountsAt }: Sheet): string {
  const read = [...layout.sources.flatMap(({ column, index }) => (column ? [index] : [])), ...amountsAt].sort(
    (a, b) => a - b,
  );
  const texts = rows.map(({ source }) => [
    source.number - rows[0].source.number,
    ...read.map((index) => textOf(source.cells[index])).filter(Boolean),
  ]);
  return createHash("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 16);
}

function linesOf(row: GroupedRow, first: Row, sheet: Sheet): LineRow[] {
  const { amounts = [], rules = [] } = sheet.mapping;
  if (amounts.length + rules.length + sheet.lookups.length === 0) return [{ ...row }];
  const lineOf = (source: Row, more = {}): LineRow => {
    const found = sheet.lookups.flatMap(({ column, find }) => (find(source) ? [[column, find(source)]] : []));
    const cells = {
      ...Object.fromEntries(found),
      ...cellsOfRow(source, sheet.layout),
      ...more,
      ...sheet.rules(source, first),
    };
    return { source: row.source, cells: splitUnits(cells) };
  };
  const filled = amounts.flatMap((amount, at) => {
    const cell = row.source.cells[sheet.amountsAt[at] ?? -1];
    return cell && !isNothing(cell) ? [{ ...amount, cell }] : [];
  });
  if (filled.length === 0) return [lineOf(row.source)];
  return filled.map(({ cell, name, set = {}, untaxed }, at) => {
    const isUntaxed = untaxed !== undefined && isVatOfTheRest(row, filled, sheet);
    const source = isUntaxed ? withCategory(row.source, untaxed, sheet) : row.source;
    const { cells } = lineOf(source, { ...givenCells(set, COLUMNS, findColumn), line_net: cell });
    // The row's VAT and total count once, and no one price or discount holds for all of its amounts.
    if (at > 0) for (const column of ["line_vat", "line_total"] as const) delete cells[column];
    if (filled.length > 1)
      for (const column of ["unit_price", "discount", "discount_percent"] as const) delete cells[column];
    return { source: row.source, cells, part: name };
  });
}

function isVatOfTheRest(
  { cells }: InvoiceRow,
  amounts: readonly (MappedAmount & { cell: Cell })[],
  { read }: Sheet,
): boolean {
  const amountIn = (cell: Cell | undefined): string | undefined => cell && read(0, { line_net: cell }).values.line_net;
  const vat = amountIn(cells.line_vat);
  const isVatOf = (some: typeof amounts): boolean =>
    percentOf(sum(some.map(({ cell }) => amountIn(cell))), STANDARD_RATE)
      .minus(decimal(vat))
      .abs()
      .lt("0.01");
  return Boolean(vat) && isVatOf(amounts.filter(({ untaxed }) => untaxed === undefined)) && !isVatOf(amounts);
}

function withCategory(row: Row, word: string, { layout }: Sheet): Row {
  const at = layout.sources.find(({ column }) => column === "tax_category")?.index;
  return at === undefined ? row : { ...row, cells: Object.assign([...row.cells], { [at]: word }) };
}

/** It fills what is blank, or a word that nobody has explained. It never changes a value. */
function applyRepair({ set, rows: distances }: Repair, rows: LineRow[], { read }: Sheet): void {
  const firstRow = rows[0]?.source.number ?? 0;
  for (const [column, cell] of entriesOf(givenCells(set, COLUMNS, findColumn))) {
    const lacks = ({ cells }: InvoiceRow): boolean => {
      const { values, problems } = read(0, { [column]: cells[column] ?? "" });
      if (column === "unit" && (values.unit?.length ?? 0) > 3) return true;
      return !shownOf(cells[column]) || (values[column] === undefined && problems.every(({ detail }) => detail?.word));
    };
    const isMeant = ({ source, cells }: InvoiceRow): boolean =>
      entriesOf(cells).some(([name]) => COLUMNS[name].line) && (distances?.includes(source.number - firstRow) ?? true);
    if (!COLUMNS[column].line && !rows.every(lacks)) continue;
    for (const [at, row] of rows.entries()) {
      if (!COLUMNS[column].line || (isMeant(row) && lacks(row)))
        rows[at] = { ...row, cells: { ...row.cells, [column]: cell } };
    }
  }
}
