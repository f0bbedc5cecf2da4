import type { Names } from "@falaj/contracts/files";
import { NewInvoice } from "@falaj/contracts/invoices";
import { isObject, lineCountViolations, MAX_VIOLATIONS, type Violation, violation } from "@falaj/invoice";
import { readValue } from "../cells/read-cell.ts";
import { COLUMNS, type ColumnName, type Values } from "../invoices/columns.ts";
import type { Entry } from "../invoices/entry.ts";
import { atCell } from "../layout/read-rows.ts";
import { type CheckedEntry, checkAgainst, withoutBlanks } from "../master-data/check.ts";
import { tidy } from "../table/table.ts";
import { INVOICE_FIELDS, LINE_FIELDS } from "./fields.ts";
import { inOwnFields } from "./rename.ts";

export interface GivenInvoice {
  readonly number: string;
  readonly entry: Entry;
  /** Of the saved partners and products that may fill it. */
  readonly names: Omit<Names, "kind">;
  readonly warnings: readonly Violation[];
}

const NO_VALUE = "It only stands for a blank. Give the real value, or leave it out.";

/** `body` is any parsed JSON. */
export function readNewInvoice(body: unknown): CheckedEntry<GivenInvoice> {
  const blank = blankLines(body);
  if (blank.length > 0) return invalid(blank);
  const checked = checkAgainst(NewInvoice, body, ({ lines }) =>
    lineCountViolations(Array.isArray(lines) ? lines.length : 0),
  );
  if (checked.kind === "invalid") return invalid(checked.violations.map(withQuotesAdvised));

  const violations: Violation[] = [];
  const warnings: Violation[] = [];
  const valuesOf = (group: object, fields: Readonly<Record<string, ColumnName>>, row: number): Values => {
    const values: Values = {};
    for (const [field, column] of Object.entries(fields)) {
      const text = tidy(String(valueAt(group, field) ?? ""));
      if (text === "") continue;
      const reading = readValue(text, COLUMNS[column].kind);
      const { value, problem } = typeof reading === "string" ? { value: reading, problem: "" } : reading;
      // A file may write 1970-01-01 for a blank date. Here that would become today.
      if (!value) violations.push(atCell(row, column, value === undefined ? problem : NO_VALUE, "FIELD_FORMAT"));
      else if (problem) warnings.push(atCell(row, column, problem, "CSV_CELL_IN_DOUBT"));
      values[column] = value;
    }
    return values;
  };
  const values = valuesOf(checked.value, INVOICE_FIELDS, 0);
  const lines = checked.value.lines.map((line, at) => ({ row: at + 1, values: valuesOf(line, LINE_FIELDS, at + 1) }));
  const entry = { firstRow: 0, values, lines, rows: Object.fromEntries(Object.keys(values).map((name) => [name, 0])) };
  if (violations.length > 0) return invalid(inOwnFields(violations, entry));

  const { invoice_id: number = "", buyer_name: name, buyer_code: code } = values;
  const names = {
    partnerNames: name ? [name] : [],
    partnerCodes: code ? [code] : [],
    productCodes: [...new Set(lines.flatMap((line) => line.values.item_code ?? []))],
  };
  return { kind: "valid", value: { number, entry, names, warnings } };
}

/** Most callers first send a quantity as a JSON number. */
function withQuotesAdvised(found: Violation): Violation {
  return { ...found, message: found.message.replace(/must be text\.$/, "must be a string, in quotation marks.") };
}

function valueAt(group: object, path: string): unknown {
  return path.split(".").reduce<unknown>((outer, name) => (isObject(outer) ? outer[name] : undefined), group);
}

function invalid(violations: readonly Violation[]): CheckedEntry<never> {
  return { kind: "invalid", violations: violations.slice(0, MAX_VIOLATIONS) };
}

/** Were one dropped, findings would name the wrong lines. */
function blankLines(body: unknown): Violation[] {
  const lines: unknown[] = isObject(body) && Array.isArray(body.lines) ? body.lines : [];
  return lines.flatMap((line, at) =>
    withoutBlanks(line) === undefined
      ? violation("MANDATORY_FIELD", `lines[${at}]`, `lines[${at}] is empty. Fill it in or remove it.`)
      : [],
  );
}
