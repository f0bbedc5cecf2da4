import type { CsvMapping } from "@falaj/contracts/master-data";
import { isDecimal, wordKey } from "@falaj/invoice";
import { isNumeric } from "../cells/read-cell.ts";
import type { Expected } from "../table/header.ts";
import { FileRefusal } from "../table/limits.ts";
import { type Cell, type Row, shownOf, type Table, textOf, tidy } from "../table/table.ts";
import { type ByColumn, type Columns, entriesOf } from "./column.ts";

/** One of the file's columns: ours that it feeds, and what its words stand for. */
export interface Source<Name extends string> {
  readonly index: number;
  readonly header: string;
  readonly column: Name | undefined;
  readonly words: ReadonlyMap<string, ByColumn<Name, Cell>>;
}

export interface Skip {
  readonly index: number;
  readonly header: string;
  readonly words: ReadonlySet<string>;
}

/** How one table's columns become ours. */
export interface Layout<Name extends string> {
  readonly sources: readonly Source<Name>[];
  readonly skips: readonly Skip[];
  readonly defaults: ByColumn<Name, Cell>;
  /** Our columns that the file or its mapping can fill. */
  readonly provided: ReadonlySet<string>;
  /** The file's own name for each of our columns that it calls otherwise. */
  readonly renamed: ByColumn<Name, string>;
  /** Headers that no mapping accounts for. */
  readonly unknown: readonly string[];
  /** Headers that the mapping names and the file lacks. */
  readonly absent: readonly string[];
}

/** A mapping with its preset worked in. */
export interface FullMapping extends CsvMapping {
  /** The preset's headers, by `wordKey`. An export need not have them all. */
  readonly optional?: ReadonlySet<string>;
}

const ENOUGH_HEADERS = 5;

/** The words of a mapping match whatever their case and spacing. Punctuation counts: 0.5% is not 5%. */
export function looseWord(word: string): string {
  return tidy(word).toLowerCase().replace(/\s+/g, " ");
}

export function columnFinder<Name extends string>(columns: Columns<Name>): (header: string) => Name | undefined {
  const names = entriesOf(columns).flatMap(([name, { aliases = [] }]) =>
    [name, ...aliases].map((each) => [wordKey(each), name] as const),
  );
  const byKey = new Map(names);
  return (header) => byKey.get(wordKey(header));
}

export function expectedHeaders<Name extends string>(columns: Columns<Name>, mapping?: CsvMapping): Expected {
  const find = columnFinder(columns);
  const mapped = mapping && new Map(Object.entries(mapping.columns).map(([header, to]) => [wordKey(header), to]));
  const targetOf = (header: string): Name | undefined => find(mapped ? (mapped.get(wordKey(header)) ?? "") : header);
  const needed = entriesOf(columns).flatMap(([name, { required }]) => (required ? [name] : []));
  return {
    knows: (header) => header.length < 200 && (mapped ? mapped.has(wordKey(header)) : find(header) !== undefined),
    needs: (header) => needed.some((name) => name === targetOf(header)),
    enough: Math.min(ENOUGH_HEADERS, mapped?.size ?? ENOUGH_HEADERS),
  };
}

export function layoutOf<Name extends string>(
  table: Table,
  columns: Columns<Name>,
  mapping?: FullMapping,
): Layout<Name> {
  return mapping ? mappedLayout(table, columns, mapping) : ownLayout(table, columns);
}

function ownLayout<Name extends string>({ headers, headerRow }: Table, columns: Columns<Name>): Layout<Name> {
  const find = columnFinder(columns);
  const sources = headers.map((header, index) => ({ index, header, column: find(header), words: new Map() }));
  const provided = new Set<string>();
  for (const { column } of sources) {
    if (!column) continue;
    if (provided.has(column)) {
      const message = `The header has the column ${column} twice. Remove one of them.`;
      throw new FileRefusal("FILE_PARSE", message, { row: headerRow, column });
    }
    provided.add(column);
  }
  const unknown = sources.filter(({ header, column }) => header && !column).map(({ header }) => header);
  const known = sources.filter(({ column }) => column);
  return { sources: known, skips: [], defaults: {}, provided, renamed: {}, unknown, absent: [] };
}

function mappedLayout<Name extends string>(table: Table, columns: Columns<Name>, mapping: FullMapping): Layout<Name> {
  const { values = {}, defaults = {}, skip = {}, optional } = mapping;
  const find = columnFinder(columns);
  const indexOf = headerIndex(table.headers);
  const targets = new Map(Object.entries(mapping.columns));
  const wordsByHeader = new Map(Object.entries(values).map(([header, words]) => [wordKey(header), words]));
  const cellsOf = (given: object): ByColumn<Name, Cell> => givenCells(given, columns, find);

  const named = new Set([...targets].flat().map(wordKey));
  const onlyWords = Object.keys(values).filter((header) => !named.has(wordKey(header)));
  const all = [...targets.keys(), ...onlyWords].map((header): Source<Name> => {
    const target = targets.get(header) ?? "";
    const words = Object.entries(wordsByHeader.get(wordKey(header)) ?? wordsByHeader.get(wordKey(target)) ?? {});
    // A preset's column keeps its word, unless the company gives another.
    const kept = (word: string): object => (optional ? { [target]: word } : {});
    const meanings = words.map(
      ([word, meaning]) =>
        [
          looseWord(word),
          cellsOf(typeof meaning === "object" ? { ...kept(word), ...meaning } : { [target]: meaning }),
        ] as const,
    );
    return { index: indexOf(header), header, column: find(target), words: new Map(meanings) };
  });
  const sources = all.filter(({ index }) => index >= 0);
  const fed = sources.flatMap(({ column, words }) => [column ?? [], ...[...words.values()].map(Object.keys)].flat());
  const renamed: ByColumn<Name, string> = {};
  for (const { column, header } of sources) if (column) renamed[column] ??= header;
  const isOptional = (header: string): boolean => optional?.has(wordKey(header)) ?? false;
  const unskippable = Object.keys(skip).filter((header) => indexOf(header) < 0 && isOptional(header));
  const skips = Object.entries(skip).filter(([header]) => !unskippable.includes(header));
  const lacking = all.filter(
    ({ index, header, column, words }) => index < 0 && (column || words.size > 0) && !isOptional(header),
  );
  return {
    sources,
    skips: skips.map(([header, words]) => skipOf(header, words, indexOf(header), table)),
    defaults: cellsOf(defaults),
    provided: new Set([...fed, ...Object.keys(cellsOf(defaults))]),
    renamed,
    unknown: [],
    absent: [...lacking.map(({ header }) => header), ...unskippable],
  };
}

/** The header as written, or else in any case and spacing. */
export function headerIndex(headers: readonly string[]): (header: string) => number {
  const keys = headers.map(wordKey);
  return (header) => (headers.includes(header) ? headers.indexOf(header) : keys.indexOf(wordKey(header)));
}

/** What a mapping states, as cells. Its numbers have a decimal point whatever the file has. */
export function givenCells<Name extends string>(
  given: object,
  columns: Columns<Name>,
  find: (header: string) => Name | undefined,
): ByColumn<Name, Cell> {
  const cells: ByColumn<Name, Cell> = {};
  for (const [name, value] of Object.entries(given)) {
    const column = find(name);
    const text = tidy(String(value));
    if (column && text) {
      cells[column] = isNumeric(columns[column].kind) && isDecimal(text) ? { type: "number", text } : text;
    }
  }
  return cells;
}

/** Without the column that marks them, drafts and voids would be sent. */
function skipOf(header: string, words: readonly string[], index: number, table: Table): Skip {
  if (index >= 0) return { index, header, words: new Set(words.map(looseWord)) };
  const message = `The mapping skips rows by the column "${header}", which the file lacks. Export it too, or change the mapping.`;
  throw new FileRefusal("FILE_PARSE", message, {
    row: table.headerRow,
    headers: [...table.headers],
    missing: [header],
  });
}

/** A mapping from before formats were read may know a word as it is stored. */
export function spellingsOf(cell: Cell | undefined): string[] {
  const spellings = typeof cell === "object" ? [shownOf(cell), cell.text, cell.stored ?? cell.text] : [cell ?? ""];
  return spellings.map(looseWord);
}

/** A row's cells under our names. A cell outranks what a word in another cell implies. */
export function cellsOfRow<Name extends string>(row: Row, { sources }: Layout<Name>): ByColumn<Name, Cell> {
  const cells: ByColumn<Name, Cell> = {};
  const implied: ByColumn<Name, Cell> = {};
  for (const { index, header, column, words } of sources) {
    const cell = row.cells[index];
    const meaning =
      words.size > 0
        ? spellingsOf(cell)
            .map((word) => words.get(word))
            .find(Boolean)
        : undefined;
    if (meaning) Object.assign(implied, meaning);
    else if (column && cell) {
      const other = cells[column];
      const agrees = other === undefined || textOf(other) === textOf(cell);
      cells[column] = agrees ? cell : { type: "damaged", text: `"${header}" and another column mapped here disagree.` };
    }
  }
  return Object.assign(implied, cells);
}
