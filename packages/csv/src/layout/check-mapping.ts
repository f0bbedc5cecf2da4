import type { CsvMapping } from "@falaj/contracts/master-data";
import { isObject, MAX_VIOLATIONS, nearestName, quoted, type Violation, violation, wordKey } from "@falaj/invoice";
import { readCell } from "../cells/read-cell.ts";
import { valueIn } from "../cells/reading.ts";
import { COLUMN_NAMES, COLUMNS } from "../invoices/columns.ts";
import { PARTNER_COLUMNS, PRODUCT_COLUMNS } from "../lists/columns.ts";
import { presetNamed, unknownPreset, withPreset } from "../presets/presets.ts";
import { isEncoding } from "../table/decode.ts";
import type { Columns } from "./column.ts";
import { columnFinder } from "./layout.ts";

/** One mapping may serve invoice files or a list of partners or products. */
const ALL_COLUMNS: Columns<string> = { ...PRODUCT_COLUMNS, ...PARTNER_COLUMNS, ...COLUMNS };
const findColumn = columnFinder(ALL_COLUMNS);

/** What would go wrong on every file that the mapping were used for. */
export function mappingViolations(mapping: CsvMapping): Violation[] {
  const { preset, values = {}, defaults = {}, encoding = "utf-8", idPrefix = "" } = mapping;
  if (preset !== undefined && !presetNamed(preset)) return [violation("FIELD_FORMAT", "preset", unknownPreset(preset))];
  const { columns } = withPreset(mapping, presetNamed(preset));
  const targets = new Map(
    Object.entries(columns).flatMap(([header, to]) => [to, header].map((name) => [wordKey(name), to])),
  );
  return [
    ...(Object.keys(columns).length === 0 ? [violation("MANDATORY_FIELD", "columns", "Map at least one column.")] : []),
    ...Object.entries(columns).flatMap(([header, to]) =>
      to === "" || findColumn(to) ? [] : unknownColumn(`columns.${header}`, to),
    ),
    ...cellViolations("defaults", defaults),
    ...instructionViolations(mapping),
    ...(isEncoding(encoding) ? [] : [malformed("encoding", "is not an encoding. Name one such as windows-1256")]),
    ...(/[{}]/.test(idPrefix.replaceAll("{year}", ""))
      ? [malformed("idPrefix", "may have only {year} in braces")]
      : []),
    ...Object.entries(values).flatMap(([header, words]) =>
      Object.entries(words).flatMap(([word, meaning]) =>
        meaningViolations(`values.${header}.${word}`, targets.get(wordKey(header)), meaning),
      ),
    ),
  ].slice(0, MAX_VIOLATIONS);
}

function instructionViolations({ rules = [], amounts = [], lookups = [], repairs = [] }: CsvMapping): Violation[] {
  const settable = (path: string, name: string): Violation[] => {
    if (!findColumn(name)) return [unknownColumn(path, name)];
    return findColumn(name) === "invoice_id"
      ? [malformed(path, "cannot be set. Map a column to it, or give idPrefix")]
      : [];
  };
  const ofSet = (path: string, set: object = {}): Violation[] => {
    const misnamed = Object.keys(set).flatMap((name) => settable(`${path}.${name}`, name));
    return misnamed.length > 0 ? misnamed : cellViolations(path, set);
  };
  return [
    ...Object.entries({ rules, amounts, repairs }).flatMap(([list, items]) =>
      items.flatMap(({ set }, at) => ofSet(`${list}[${at}].set`, set)),
    ),
    ...rules.flatMap(({ copy = {} }, at) =>
      Object.keys(copy).flatMap((name) => settable(`rules[${at}].copy.${name}`, name)),
    ),
    ...lookups.flatMap(({ column }, at) => settable(`lookups[${at}].column`, column)),
  ];
}

function malformed(path: string, problem: string): Violation {
  return violation("FIELD_FORMAT", path, `${path} ${problem}.`);
}

function cellViolations(path: string, cells: object): Violation[] {
  return Object.entries(cells).flatMap(([column, value]) => valueViolations(`${path}.${column}`, column, value));
}

function meaningViolations(path: string, target: string | undefined, meaning: unknown): Violation[] {
  if (isObject(meaning)) return cellViolations(path, meaning);
  if (target !== undefined) return findColumn(target) ? valueViolations(path, target, meaning) : [];
  return [
    violation("FIELD_FORMAT", path, "Map this header in columns, or give an object that names what the word sets."),
  ];
}

function valueViolations(path: string, name: string, value: unknown): Violation[] {
  const column = ALL_COLUMNS[findColumn(name) ?? ""];
  if (!column) return [unknownColumn(path, name)];
  if (typeof value === "object") return [malformed(path, "must be text")];
  const text = String(value).trim();
  const reading = text && readCell(text, column.kind, { decimalMark: "point" });
  return typeof reading === "string" || valueIn(reading) !== undefined
    ? []
    : [violation("FIELD_FORMAT", path, reading.problem)];
}

function unknownColumn(path: string, name: string): Violation {
  const suggestion = nearestName(name, COLUMN_NAMES);
  return violation("UNKNOWN_FIELD", path, `${quoted(name)} is not a column. The nearest is ${suggestion}.`, {
    suggestion,
  });
}
