import type { Spreadsheet } from "@falaj/contracts/files";
import { type OwnCode, quoted, type Violation, type ViolationDetail, violation } from "@falaj/invoice";
import { dateOrderOf, mayBeYearFirst } from "../cells/dates.ts";
import { decimalMarkOf } from "../cells/numbers.ts";
import { bareNumber, type CellKind, isNumeric, readCell } from "../cells/read-cell.ts";
import type { Conventions, Reading } from "../cells/reading.ts";
import { FileRefusal } from "../table/limits.ts";
import { type Cell, type Row, type Table, textOf } from "../table/table.ts";
import { type ByColumn, type Columns, entriesOf } from "./column.ts";
import type { Layout } from "./layout.ts";

export interface CellsRow<Name extends string> {
  readonly source: Row;
  readonly cells: ByColumn<Name, Cell>;
}

export interface ReadRow<Name extends string> {
  readonly values: ByColumn<Name, string>;
  readonly problems: Violation[];
  readonly warnings: Violation[];
}

const REMEMBERED_CELLS = 2_000;

/** A violation at a cell. Its path is our name of the column. */
export function atCell(
  row: number,
  column: string,
  message: string,
  rule: OwnCode = "CSV_ROW",
  detail?: ViolationDetail,
): Violation {
  return violation(rule, column, `Row ${row}, ${column}: ${message}`, { row, column, ...detail });
}

/** What the caller says comes first; then what the file's own cells show, if they all agree. */
export function conventionsOf<Name extends string>(
  rows: readonly CellsRow<Name>[],
  columns: Columns<Name>,
  table: Table,
  options: Spreadsheet,
): Conventions {
  const textsOf = (applies: (kind: CellKind) => boolean): string[] => {
    const names = entriesOf(columns).flatMap(([name, { kind }]) => (applies(kind) ? [name] : []));
    const texts = new Set<string>();
    for (const { cells } of rows) {
      for (const name of names) if (isText(cells[name])) texts.add(textOf(cells[name]));
    }
    return [...texts];
  };
  const distinct = <T>(found: (T | undefined)[]): T[] => [...new Set(found.flatMap((each) => each ?? []))];
  const only = <T>(found: T[]): T | undefined => (found.length === 1 ? found[0] : undefined);
  const marks = distinct(textsOf(isNumeric).map((text) => decimalMarkOf(bareNumber(text))));
  const dates = textsOf((kind) => kind === "date");
  const isInDoubt = mayBeYearFirst(dates);
  return {
    dateOrder:
      options.dateOrder ??
      options.mapping?.dateOrder ??
      (isInDoubt ? undefined : only(distinct(dates.map(dateOrderOf)))),
    mayBeYearFirst: isInDoubt,
    decimalMark: options.decimalMark ?? options.mapping?.decimalMark ?? only(marks),
    // Where the decimal mark is a comma, spreadsheets separate cells by something else.
    pointIsDecimal: table.separator === "," && !marks.includes("comma"),
  };
}

function isText(cell: Cell | undefined): boolean {
  return typeof cell === "string" || cell?.type === "text";
}

/** Reads rows of one file. Most cells repeat, so each column remembers its first ones. */
export function rowReader<Name extends string>(
  columns: Columns<Name>,
  conventions: Conventions,
): (row: number, cells: ByColumn<Name, Cell>) => ReadRow<Name> {
  const known = new Map(entriesOf(columns).map(([name]) => [name, new Map<Cell, Reading>()]));
  return (row, cells) => {
    const read: ReadRow<Name> = { values: {}, problems: [], warnings: [] };
    for (const [name, cell] of entriesOf(cells)) {
      const memory = known.get(name);
      const reading = memory?.get(cell) ?? readCell(cell, columns[name].kind, conventions);
      if (memory && memory.size < REMEMBERED_CELLS) memory.set(cell, reading);
      const { value, problem, ...detail } = typeof reading === "string" ? { value: reading, problem: "" } : reading;
      if (value) read.values[name] = value;
      if (value === undefined) read.problems.push(atCell(row, name, problem, "CSV_ROW", detail));
      else if (problem) read.warnings.push(atCell(row, name, problem, "CSV_CELL_IN_DOUBT", detail));
    }
    return read;
  };
}

/** A separator inside an unquoted cell moves every later cell into the wrong column. */
export function overflowOf({ number, cells }: Row, table: Table, column: string): Violation[] {
  const { headers, separator } = table;
  if (!separator || cells.length <= headers.length) return [];
  const extra = cells.slice(headers.length).find(Boolean);
  const sign = extra ? `${quoted(textOf(extra))} is left over` : splitNumberIn(cells, table);
  if (!sign) return [];
  const message = `The row has more cells than the header (${sign}). Put quotation marks around any cell that holds ${quoted(separator)}.`;
  return [atCell(number, column, message)];
}

/** Where the last columns are blank, an unquoted 1,250.00 pushes nothing but a blank past the header. */
function splitNumberIn(cells: Row["cells"], { separator, isPadded }: Table): string | undefined {
  if (separator !== "," || isPadded) return undefined;
  const pairs = cells.map((cell, at) => `${textOf(cell)},${textOf(cells[at + 1])}`);
  const split = pairs.find((pair) => /^-?[1-9]\d{0,2},\d{3}(?:\.\d+)?$/.test(pair));
  return split && `${split} may be one number`;
}

/** What the header has too much or too little of. */
export function layoutWarnings<Name extends string>(
  layout: Layout<Name>,
  { headerRow: row, encoding }: Table,
): Violation[] {
  const warn = (rule: OwnCode, headers: readonly string[], message: string): Violation[] =>
    headers.map((header) => {
      const column = header.slice(0, 200);
      return violation(rule, column, `The column ${quoted(header)} ${message}`, { row, column });
    });
  const guessed = `The file does not say its encoding, and was read as ${encoding?.name}. Check its names. To be sure, save it as CSV UTF-8, or add ?encoding=.`;
  return [
    ...(encoding?.isGuess
      ? [violation("CSV_ENCODING", "", guessed, { row, option: "encoding", encoding: encoding.name })]
      : []),
    ...warn(
      "CSV_UNKNOWN_COLUMN",
      layout.unknown,
      "is not one that Falaj knows, and was not read. Rename it, or save a mapping.",
    ),
    ...warn("CSV_ABSENT_COLUMN", layout.absent, "is in the mapping and not in the file, so its cells count as blank."),
  ];
}

/** Carries the file's headers and the missing names, from which a user can make a mapping. */
export function missingColumns<Name extends string>(
  missing: Name[],
  table: Table,
  { absent }: Layout<Name>,
  hint = "",
): FileRefusal {
  const mapped = absent.length > 0 ? ` The mapping expects ${absent.map(quoted).join(", ")}.` : "";
  const names = `${missing.length > 1 ? "columns" : "column"} ${missing.join(", ")}`;
  const message = `The file lacks the required ${names}.${mapped} Add to the file, or save a mapping that names or supplies what is missing.${hint}`;
  const headers = table.headers.filter(Boolean).map((header) => header.slice(0, 200));
  return new FileRefusal("FILE_PARSE", message, { row: table.headerRow, headers, missing });
}
