import type { CsvMapping, MappingRule } from "@falaj/contracts/master-data";
import { type Cell, isNothing, type Row, type Table } from "../table/table.ts";
import { type ByColumn, type Columns, entriesOf } from "./column.ts";
import { columnFinder, givenCells, headerIndex, type Layout, looseWord, spellingsOf } from "./layout.ts";

/** What a mapping's rules say of a row. `first` is its invoice's first row, which later ones need not repeat. */
export type Rules<Name extends string> = (row: Row, first: Row) => ByColumn<Name, Cell>;

export function rulesOf<Name extends string>(
  { rules = [] }: Pick<CsvMapping, "rules">,
  table: Table,
  columns: Columns<Name>,
  { sources }: Layout<Name>,
): Rules<Name> {
  const find = columnFinder(columns);
  const byHeader = headerIndex(table.headers);
  const placeOf = (column: Name | undefined): number =>
    sources.find((each) => column && each.column === column)?.index ?? -1;
  const indexOf = (name: string): number => (byHeader(name) < 0 ? placeOf(find(name)) : byHeader(name));
  const ofInvoice = new Set(sources.flatMap(({ column, index }) => (column && !columns[column].line ? [index] : [])));

  const compile = ({ when, set = {}, copy = {} }: MappingRule): Rules<Name> => {
    const tests = Object.entries(when).map(([name, word]) => ({ index: indexOf(name), matches: matcherOf(word) }));
    const given = entriesOf(givenCells(set, columns, find)).map(([column, cell]) => ({ column, cell, from: -1 }));
    const copied = Object.entries(copy).flatMap(([name, header]) => {
      const column = find(name);
      return column ? [{ column, cell: undefined, from: indexOf(header) }] : [];
    });
    // A rule replaces a cell that it tests. Any other cell outranks it.
    const targets = [...given, ...copied].map((target) => {
      const own = placeOf(target.column);
      return { ...target, rival: tests.some(({ index }) => index === own) ? -1 : own };
    });
    return (row, first) => {
      const cellAt = (index: number): Cell | undefined =>
        row.cells[index] || (ofInvoice.has(index) ? first.cells[index] : undefined);
      const cells: ByColumn<Name, Cell> = {};
      if (!tests.every(({ index, matches }) => matches(cellAt(index)))) return cells;
      for (const { column, cell, from, rival } of targets) {
        const value = cell ?? cellAt(from);
        if (value && !cellAt(rival)) cells[column] = value;
      }
      return cells;
    };
  };
  const compiled = rules.map(compile);
  return (row, first) => Object.assign({}, ...compiled.map((rule) => rule(row, first)));
}

function matcherOf(written: string): (cell: Cell | undefined) => boolean {
  const word = looseWord(written);
  if (word === "" || word === "*") return (cell) => isNothing(cell) === (word === "");
  if (word === "0") return (cell) => Boolean(cell) && isNothing(cell);
  if (!word.endsWith("*")) return (cell) => spellingsOf(cell).includes(word);
  return (cell) => spellingsOf(cell).some((spelling) => spelling.startsWith(word.slice(0, -1)));
}

/** The headers that a mapping's rules and amounts rely on. */
export function headersTested({ rules = [], amounts = [] }: Pick<CsvMapping, "rules" | "amounts">): string[] {
  const ofRules = rules.flatMap(({ when, copy = {} }) => [...Object.keys(when), ...Object.values(copy)]);
  return [...new Set([...ofRules, ...amounts.map(({ header }) => header)])];
}
