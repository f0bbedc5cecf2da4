import type { XmlElement } from "@falaj/xml";
import { EvaluationError } from "./evaluation-error.ts";
import { trim } from "./read.ts";
import { one, type Path } from "./select.ts";

const ZONE = String.raw`(?:Z|[+-](?:0\d|1[0-3]|14(?=:00)):[0-5]\d)?`;
const DATE = new RegExp(String.raw`^-?(?:\d{4}|[1-9]\d{4,9})-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])${ZONE}$`);
const TIME = new RegExp(String.raw`^(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?|24:00:00(?:\.0+)?)${ZONE}$`);
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const ZERO = 0x30;
const MINUTES_A_DAY = 24 * 60;

function leapYearsThrough(year: number): number {
  return Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

/** Days from the start of year 0. Month 13 is the next January. */
function daysBefore(year: number, month: number): number {
  return year * 365 + leapYearsThrough(month > 2 ? year : year - 1) + (DAYS_BEFORE_MONTH[month - 1] ?? 0);
}

function numberIn(text: string, start: number, end: number): number {
  let number = 0;
  for (let index = start; index < end; index++) number = number * 10 + text.charCodeAt(index) - ZERO;
  return number;
}

/** The minute at which an `xs:date` begins, by which XPath orders dates. Without a zone it is in UTC. */
export function parseDate(written: string): number | undefined {
  const text = trim(written);
  if (!DATE.test(text)) return undefined;
  const dash = text.indexOf("-", 1);
  const year = text[0] === "-" ? -numberIn(text, 1, dash) : numberIn(text, 0, dash);
  const month = numberIn(text, dash + 1, dash + 3);
  const day = daysBefore(year, month) + numberIn(text, dash + 4, dash + 6);
  if (day > daysBefore(year, month + 1)) return undefined;
  return day * MINUTES_A_DAY - minutesAhead(text.slice(dash + 6));
}

function minutesAhead(zone: string): number {
  if (zone === "" || zone === "Z") return 0;
  return (numberIn(zone, 1, 3) * 60 + numberIn(zone, 4, 6)) * (zone[0] === "-" ? -1 : 1);
}

/** NaN where the date is absent, which is neither before nor after any other. */
export function dateAt(from: XmlElement, path: Path): number {
  return dateOf(one(from, path));
}

export function dateOf(element: XmlElement | undefined): number {
  if (!element) return NaN;
  const date = parseDate(element.text);
  if (date === undefined) throw new EvaluationError(element, "is not a date. Write it as YYYY-MM-DD");
  return date;
}

export function isTime(text: string): boolean {
  return TIME.test(trim(text));
}
