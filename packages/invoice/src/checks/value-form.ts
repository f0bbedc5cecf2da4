import { isCalendarDate } from "../calendar.ts";
import { hasTooManyDigits, isDecimal, MAX_DIGITS } from "../decimal.ts";
import { isBlank } from "../model/blanks.ts";
import type { Value, ValueType } from "../model/field.ts";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const TIME = /^([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?(Z|[+-](0\d|1[0-3]):[0-5]\d|[+-]14:00)?$/;
const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

/** The first character that XML cannot carry, as `U+0000`. */
export function unwritableCharacter(text: string): string | undefined {
  const found = NOT_IN_XML.exec(text)?.[0];
  return found && `U+${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** A caller's text, made safe to repeat in a message: short, and with its control characters escaped. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function describeJson(value: unknown): string {
  if (value === null) return "null";
  if (typeof value === "object") return Array.isArray(value) ? "an array" : "an object";
  return `a JSON ${typeof value}`;
}

interface Form {
  readonly wanted: string;
  readonly fits?: (text: string) => boolean;
}

const FORMS: Record<ValueType, Form> = {
  text: { wanted: "a string" },
  base64: { wanted: "a base64 string" },
  code: { wanted: "a string with no spaces around it", fits: (text) => text === text.trim() },
  decimal: { wanted: 'a decimal string such as "1250.50"', fits: isDecimal },
  date: { wanted: "a day that exists, written YYYY-MM-DD", fits: isCalendarDate },
  time: { wanted: 'a time such as "14:30:00+04:00"', fits: (text) => TIME.test(text) },
  uuid: { wanted: "a UUID: 32 hex digits in groups of 8-4-4-4-12", fits: (text) => UUID.test(text) },
  boolean: { wanted: "true or false", fits: () => false },
};

/** What is wrong with a value, as the rest of a sentence that begins with the field's name. */
export function problemWith(field: Value, value: unknown): string | undefined {
  if (typeof value === "boolean" && field.type === "boolean") return undefined;
  const { wanted, fits } = FORMS[field.type];
  if (typeof value !== "string") {
    return `must be ${field.type === "code" ? "a string" : wanted}, not ${describeJson(value)}`;
  }
  const character = unwritableCharacter(value);
  if (character) return `holds the character ${character}, which XML cannot carry. Remove it`;
  if (isBlank(value)) return undefined;
  if (field.oneOf && !field.oneOf.includes(value)) {
    return `must be one of ${field.oneOf.join(", ")}, not ${quoted(value)}`;
  }
  if (fits && !fits(value)) return `must be ${wanted}, not ${quoted(value)}`;
  return lengthProblem(field, value);
}

function lengthProblem({ type, maxLength }: Value, text: string): string | undefined {
  if (type === "decimal" && hasTooManyDigits(text)) return `has more than ${MAX_DIGITS} digits`;
  const tooLong = maxLength && text.length > maxLength && Array.from(text).length > maxLength;
  return tooLong ? `is longer than ${maxLength} characters` : undefined;
}
