import { textNodesOf, type XmlElement } from "@falaj/xml";
import { Decimal, MAX_NUMBER_LENGTH } from "./decimal.ts";
import { EvaluationError } from "./evaluation-error.ts";
import { one, type Path } from "./select.ts";

const SPACE = 0x20;
const DOUBLE = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;
const SPECIAL_DOUBLES = new Map([
  ["INF", Infinity],
  ["+INF", Infinity],
  ["-INF", -Infinity],
  ["NaN", NaN],
]);

/** Strips XML's white space only: to XPath, a no-break space is a character like any other. */
export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (end > start && text.charCodeAt(end - 1) <= SPACE) end--;
  return end - start === text.length ? text : text.slice(start, end);
}

export function normalizeSpace(text: string): string {
  return trim(text).replace(/[ \t\r\n]+/g, " ");
}

/** The one value on the path as it was written, or "" if there is none. */
export function textAt(from: XmlElement, path: Path): string {
  return one(from, path)?.text ?? "";
}

export function trimmedAt(from: XmlElement, path: Path): string {
  return trim(textAt(from, path));
}

/** For rules that read XPath's `text()`, to which a value with a comment inside is two values. */
export function unbrokenText(element: XmlElement | undefined): string {
  if (element?.mixed && textNodesOf(element).length > 1) {
    throw new EvaluationError(element, "is split by a comment or processing instruction. Move that out of the value");
  }
  return element?.text ?? "";
}

/** Undefined where the value is absent or is not a decimal. */
export function decimalIfAny(element: XmlElement | undefined): Decimal | undefined {
  return element && Decimal.parse(trim(element.text));
}

/** Undefined where the value is absent. */
export function decimalAt(from: XmlElement, path: Path): Decimal | undefined {
  const element = one(from, path);
  const value = decimalIfAny(element);
  if (element && !value) throw notANumber(element);
  return value;
}

export function parseDouble(text: string): number | undefined {
  const trimmed = trim(text);
  return DOUBLE.test(trimmed) ? Number(trimmed) : SPECIAL_DOUBLES.get(trimmed);
}

/** XPath reads a value as a double wherever a rule does not ask for a decimal. */
export function double(element: XmlElement): number {
  const value = parseDouble(element.text);
  if (value === undefined) throw notANumber(element);
  return value;
}

/** For comparisons with a bare 0. There, Saxon-HE takes `-0.00` to be below zero, though not the integer `-0`. */
export function signOf(element: XmlElement): number {
  const value = double(element);
  return Object.is(value, -0) && !/^-0{1,15}$/.test(trim(element.text)) ? -1 : Math.sign(value);
}

/** NaN where the value is absent, so that whatever is computed from it equals nothing. */
export function doubleAt(from: XmlElement, path: Path): number {
  const element = one(from, path);
  return element ? double(element) : NaN;
}

/** Undefined where the value is not a boolean. */
export function booleanOf(element: XmlElement | undefined): boolean | undefined {
  const text = element ? trim(element.text) : "";
  if (text === "false" || text === "0") return false;
  return text === "true" || text === "1" ? true : undefined;
}

function notANumber(element: XmlElement): EvaluationError {
  if (trim(element.text).length > MAX_NUMBER_LENGTH) return new EvaluationError(element, "is too long. Shorten it");
  return new EvaluationError(element, "is read as a number, and is not one. Write digits, with a point for decimals");
}
