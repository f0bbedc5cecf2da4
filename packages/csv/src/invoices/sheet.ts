import type { Spreadsheet } from "@falaj/contracts/files";
import { wordKey } from "@falaj/invoice";
import type { ByColumn } from "../layout/column.ts";
import {
  cellsOfRow,
  columnFinder,
  expectedHeaders,
  type FullMapping,
  headerIndex,
  type Layout,
  layoutOf,
} from "../layout/layout.ts";
import { lookUpIn } from "../layout/lookups.ts";
import { conventionsOf, type ReadRow, rowReader } from "../layout/read-rows.ts";
import { headersTested, type Rules, rulesOf } from "../layout/rules.ts";
import type { Preset } from "../presets/preset.ts";
import { resolvePreset } from "../presets/presets.ts";
import { readBook } from "../table/read-book.ts";
import type { Book, Cell, Row, Table } from "../table/table.ts";
import { COLUMNS, type ColumnName, type InvoiceRow } from "./columns.ts";
import { splitUnits } from "./quantities.ts";

export type RowReader = (row: number, cells: ByColumn<ColumnName, Cell>) => ReadRow<ColumnName>;

/** One table of invoices, with all that it takes to read it. */
export interface Sheet {
  readonly table: Table;
  readonly mapping: FullMapping;
  readonly layout: Layout<ColumnName>;
  /** With their own cells only. Rules, look-ups and repairs come once a row's invoice is known. */
  readonly rows: readonly InvoiceRow[];
  readonly read: RowReader;
  readonly rules: Rules<ColumnName>;
  readonly lookups: readonly { column: ColumnName; find(row: Row): Cell | undefined }[];
  /** Where each of the mapping's amounts stands. */
  readonly amountsAt: readonly number[];
}

export const findColumn = columnFinder(COLUMNS);

export interface Opened {
  readonly book: Book;
  readonly preset: Preset | undefined;
  sheets(): Sheet[];
}

export async function openInvoiceFile(given: Spreadsheet): Promise<Opened> {
  const { file, preset } = resolvePreset(given);
  const book = await readBook(file, expectedHeaders(COLUMNS, file.mapping));
  return { book, preset, sheets: () => book.tables.map((table) => sheetOf(table, book, file)) };
}

export function sheetOf(table: Table, book: Book, file: Spreadsheet & { mapping?: FullMapping }): Sheet {
  const mapping = file.mapping ?? { columns: {} };
  const { amounts = [], rules = [], lookups = [], repairs = [], optional } = mapping;
  const layout = layoutOf(table, COLUMNS, file.mapping);
  const rows = table.rows.map((source) => ({ source, cells: splitUnits(cellsOfRow(source, layout)) }));
  const indexOf = headerIndex(table.headers);
  const amountsAt = amounts.map(({ header }) => indexOf(header));
  const amountCells = amountsAt.flatMap((at) =>
    table.rows.map((source) => ({ source, cells: { line_net: source.cells[at] } })),
  );
  const found = lookups.map((lookup) => ({
    lookup,
    column: findColumn(lookup.column),
    find: lookUpIn(book, table, lookup),
  }));
  const supplied = [
    ...[...rules, ...amounts, ...repairs].flatMap(({ set = {} }) => Object.keys(set)),
    ...rules.flatMap(({ copy = {} }) => Object.keys(copy)),
    ...lookups.map(({ column }) => column),
    ...(amounts.length > 0 ? ["line_net"] : []),
  ];
  const lacking = headersTested(mapping).filter(
    (name) => indexOf(name) < 0 && !layout.provided.has(findColumn(name) ?? "") && !optional?.has(wordKey(name)),
  );
  const unfound = optional ? [] : found.flatMap(({ lookup, find }) => (find ? [] : lookup.header));
  return {
    table,
    mapping,
    layout: {
      ...layout,
      provided: new Set([...layout.provided, ...supplied.flatMap((name) => findColumn(name) ?? [])]),
      absent: [...new Set([...layout.absent, ...lacking, ...unfound])],
    },
    rows,
    read: rowReader(COLUMNS, conventionsOf([...rows, ...amountCells], COLUMNS, table, file)),
    rules: rulesOf(mapping, table, COLUMNS, layout),
    lookups: found.flatMap(({ column, find }) => (column && find ? [{ column, find }] : [])),
    amountsAt,
  };
}
