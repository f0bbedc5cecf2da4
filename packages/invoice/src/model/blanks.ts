import type { Field, Fields } from "./field.ts";
import { type Invoice, invoiceFields, type SentInvoice } from "./invoice.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isBlank(text: string | undefined): boolean {
  return text === undefined || text.trim() === "";
}

/**
 * The invoice with everything that means "absent" taken out: null, blank text, and the groups and lists left empty.
 * Call it on a stored invoice before working with it. The argument is not changed.
 */
export function withoutBlanks(sent: SentInvoice): Invoice {
  return cleanObject(invoiceFields, sent, false) as Invoice;
}

function cleanObject(fields: Fields, sent: object, keepsBlanks: boolean): object {
  const clean: JsonObject = {};
  for (const name of Object.keys(sent)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const value = field && cleanField(field, (sent as JsonObject)[name], keepsBlanks);
    if (value !== undefined) clean[name] = value;
  }
  return clean;
}

function cleanField(field: Field, value: unknown, keepsBlanks: boolean): unknown {
  if (value === null || value === undefined) return undefined;
  if (field.kind === "value") return typeof value === "string" && !keepsBlanks && isBlank(value) ? undefined : value;
  if (field.kind === "list") {
    const items = Array.isArray(value) ? value : [];
    const clean = items.map((item) => cleanObject(field.fields, item, field.keepsBlanks ?? false));
    return clean.length > 0 || field.required ? clean : undefined;
  }
  if (!isObject(value)) return undefined;
  const clean = cleanObject(field.fields, value, keepsBlanks);
  return keepsBlanks || field.required || Object.keys(clean).length > 0 ? clean : undefined;
}
