import { DOCUMENT_CURRENCY, isBlank, isDecimal, type JsonObject, type Value } from "@falaj/invoice";
import type { FieldSlot } from "./mapping.ts";

/** What stands in UBL when the field is absent. */
export function impliedValue({ implied }: FieldSlot, scope: JsonObject): string | undefined {
  return typeof implied === "function" ? implied(scope) : implied;
}

export function fixedValue(fixed: string, currency: string): string {
  return fixed === DOCUMENT_CURRENCY ? currency : fixed;
}

const BOOLEANS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** Compares as XML Schema does: padding does not count, and a boolean may be a digit. */
export function saysTheSame(text: string, expected: string): boolean {
  const trimmed = text.trim();
  return trimmed === expected || String(BOOLEANS.get(trimmed)) === expected;
}

/** XML Schema also allows `+5`, `.5` and `5.`. The digits stay as they are. */
function readDecimal(text: string): string | undefined {
  if (isDecimal(text)) return text;
  const plain = text
    .replace(/^\+/, "")
    .replace(/(?<=^-?)\.(?=\d)/, "0.")
    .replace(/\.$/, "");
  return isDecimal(plain) ? plain : undefined;
}

/** A figure inside free text, such as `AED 1,250.00`. */
function readLabelledDecimal(text: string, label: string): string | undefined {
  const figure = text.replace(label.trim(), "").trim();
  return readDecimal(/^-?\d{1,3}(,\d{3})+\.\d+$/.test(figure) ? figure.replaceAll(",", "") : figure);
}

/** The field's value, or undefined where the text is none of its type. */
export function readValue(field: Value, text: string): string | boolean | undefined {
  if (isBlank(text)) return undefined;
  switch (field.type) {
    case "text":
      return text;
    case "decimal":
      return field.prefix ? readLabelledDecimal(text, field.prefix) : readDecimal(text.trim());
    case "date":
      return /^\d{4}-\d\d-\d\d/.exec(text.trim())?.[0];
    case "base64":
      return text.replace(/\s+/g, "");
    case "boolean":
      return BOOLEANS.get(text.trim());
    default:
      return text.trim();
  }
}
