import type { XmlElement } from "@falaj/xml";
import { EvaluationError } from "./evaluation-error.ts";
import { trim } from "./read.ts";
import { one, type Path } from "./select.ts";

const ZONE = String.raw`(?:Z|([+-])(0\d|1[0-3]|14(?=:00)):([0-5]\d))?`;
const DATE = new RegExp(String.raw`^(-?(?:\d{4}|[1-9]\d{4,9}))-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])${ZONE}$`);
const TIME = new RegExp(String.raw`^(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?|24:00:00(?:\.0+)?)${ZONE}$`);
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const MINUTES_A_DAY = 24 * 60;

function leapYearsThrough(year: number): number {
  return Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

/** Days from the start of year 0. Month 13 is the next January. */
function daysBefore(year: number, month: number): number {
  return year * 365 + leapYearsThrough(month > 2 ? year : year - 1) + (DAYS_BEFORE_MONTH[month - 1] ?? 0);
}

/** The minute at which an `xs:date` begins, by which XPath orders dates. Without a zone it is in UTC. */
export function parseDate(text: string): number | undefined {
  const parts = DATE.exec(trim(text));
  if (!parts) return undefined;
  const year = Number(parts[1]);
  const month = Number(parts[2]);
  const day = daysBefore(year, month) + Number(parts[3]);
  if (day > daysBefore(year, month + 1)) return undefined;
  const offset = parts[4] ? Number(parts[5]) * 60 + Number(parts[6]) : 0;
  return day * MINUTES_A_DAY + (parts[4] === "-" ? offset : -offset);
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
