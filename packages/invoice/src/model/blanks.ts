import type { Field, Fields } from "./field.ts";
import { type Invoice, invoiceFields, type SentInvoice } from "./invoice.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isBlank(text: string | undefined): boolean {
  return text === undefined || text.trim() === "";
}

export function fieldNamed(fields: Fields, name: string): Field | undefined {
  return Object.hasOwn(fields, name) ? fields[name] : undefined;
}

const requiredOf = new WeakMap<Fields, [string, Field][]>();

export function requiredFields(fields: Fields): [string, Field][] {
  let required = requiredOf.get(fields);
  if (!required) {
    required = Object.entries(fields).filter(([, field]) => field.required);
    requiredOf.set(fields, required);
  }
  return required;
}

/**
 * A copy of the invoice without what means "absent": null, blank text, and the groups and lists left empty. Call it
 * on a stored invoice before working with it. The copy has the model's shape whatever came in: what does not fit is
 * left out, and a required field that is missing is there, blank.
 */
export function withoutBlanks(sent: SentInvoice | JsonObject): Invoice {
  return fieldsWithoutBlanks(invoiceFields, sent) as unknown as Invoice;
}

/** The same for any set of fields. */
export function fieldsWithoutBlanks(fields: Fields, sent: unknown): JsonObject {
  return withRequired(fields, cleanObject(fields, sent, false));
}

/** Whether a value says nothing, however much structure it has. */
export function isAbsent(field: Field, value: unknown): boolean {
  return cleanField(field, value, false) === undefined;
}

function cleanObject(fields: Fields, sent: unknown, keepsBlanks: boolean): JsonObject {
  const clean: JsonObject = {};
  if (!isObject(sent)) return clean;
  for (const name of Object.keys(sent)) {
    const field = fieldNamed(fields, name);
    const value = field && cleanField(field, sent[name], keepsBlanks);
    if (value !== undefined) clean[name] = value;
  }
  return clean;
}

function cleanField(field: Field, value: unknown, keepsBlanks: boolean): unknown {
  if (field.kind === "list") {
    if (!Array.isArray(value) || value.length === 0) return undefined;
    return value.map((item) => withRequired(field.fields, cleanObject(field.fields, item, field.keepsBlanks ?? false)));
  }
  if (field.kind === "group") {
    const clean = cleanObject(field.fields, value, keepsBlanks);
    const present = keepsBlanks ? isObject(value) : Object.keys(clean).length > 0;
    return present ? withRequired(field.fields, clean) : undefined;
  }
  if (field.type === "boolean") return typeof value === "boolean" ? value : undefined;
  return typeof value === "string" && (keepsBlanks || !isBlank(value)) ? value : undefined;
}

function withRequired(fields: Fields, clean: JsonObject): JsonObject {
  for (const [name, field] of requiredFields(fields)) clean[name] ??= blankOf(field);
  return clean;
}

function blankOf(field: Field): unknown {
  if (field.kind === "value") return "";
  return field.kind === "list" ? [] : withRequired(field.fields, {});
}
