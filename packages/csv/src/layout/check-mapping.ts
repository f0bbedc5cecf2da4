import type { CsvMapping } from "@falaj/contracts/master-data";
import { isObject, MAX_VIOLATIONS, nearestName, quoted, type Violation, violation, wordKey } from "@falaj/invoice";
import { readCell } from "../cells/read-cell.ts";
import { COLUMN_NAMES, COLUMNS } from "../invoices/columns.ts";
import { PARTNER_COLUMNS } from "../partners/columns.ts";
import type { Columns } from "./column.ts";
import { columnFinder } from "./layout.ts";

/** One mapping may serve invoice files or a list of partners. */
const ALL_COLUMNS: Columns<string> = { ...PARTNER_COLUMNS, ...COLUMNS };
const findColumn = columnFinder(ALL_COLUMNS);

/** What would go wrong on every file that the mapping were used for. */
export function mappingViolations(mapping: CsvMapping): Violation[] {
  const { columns, values = {}, defaults = {} } = mapping;
  const targets = new Map(
    Object.entries(columns).flatMap(([header, to]) => [to, header].map((name) => [wordKey(name), to])),
  );
  return [
    ...(Object.keys(columns).length === 0 ? [violation("MANDATORY_FIELD", "columns", "Map at least one column.")] : []),
    ...Object.entries(columns).flatMap(([header, to]) =>
      findColumn(to) ? [] : unknownColumn(`columns.${header}`, to),
    ),
    ...Object.entries(defaults).flatMap(([column, value]) => valueViolations(`defaults.${column}`, column, value)),
    ...Object.entries(values).flatMap(([header, words]) =>
      Object.entries(words).flatMap(([word, meaning]) =>
        meaningViolations(`values.${header}.${word}`, targets.get(wordKey(header)), meaning),
      ),
    ),
  ].slice(0, MAX_VIOLATIONS);
}

function meaningViolations(path: string, target: string | undefined, meaning: unknown): Violation[] {
  if (isObject(meaning)) {
    return Object.entries(meaning).flatMap(([column, value]) => valueViolations(`${path}.${column}`, column, value));
  }
  if (target !== undefined) return findColumn(target) ? valueViolations(path, target, meaning) : [];
  return [
    violation("FIELD_FORMAT", path, "Map this header in columns, or give an object that names what the word sets."),
  ];
}

function valueViolations(path: string, name: string, value: unknown): Violation[] {
  const column = ALL_COLUMNS[findColumn(name) ?? ""];
  if (!column) return [unknownColumn(path, name)];
  if (typeof value === "object") return [violation("FIELD_FORMAT", path, `${path} must be text.`)];
  const text = String(value).trim();
  const reading = text && readCell(text, column.kind, { decimalMark: "point" });
  return typeof reading === "string" ? [] : [violation("FIELD_FORMAT", path, reading.problem)];
}

function unknownColumn(path: string, name: string): Violation {
  const suggestion = nearestName(name, COLUMN_NAMES);
  return violation("UNKNOWN_FIELD", path, `${quoted(name)} is not a column. The nearest is ${suggestion}.`, {
    suggestion,
  });
}
