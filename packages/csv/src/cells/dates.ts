import { dayInUae, daysBetween, isCalendarDate, quoted, vocabulary, westernDigits } from "@falaj/invoice";
import type { Conventions, DateOrder, Reading } from "./reading.ts";

const monthOf = vocabulary({
  "01": "jan|january|يناير",
  "02": "feb|february|فبراير",
  "03": "mar|march|مارس",
  "04": "apr|april|أبريل",
  "05": "may|مايو",
  "06": "jun|june|يونيو",
  "07": "jul|july|يوليو",
  "08": "aug|august|أغسطس",
  "09": "sep|sept|september|سبتمبر",
  "10": "oct|october|أكتوبر",
  "11": "nov|november|نوفمبر",
  "12": "dec|december|ديسمبر",
});

const MAX_LENGTH = 60;
const TIME = /(?:T|,? +)(\d{1,2}):\d{2}(?::\d{2}(?:\.\d+)?)? ?([ap]m|[صم])? ?(Z|UTC|GMT|GST|[+-]\d{2}(?::?\d{2})?)?$/i;
const ZONE = /(?<=^\d{4}-\d{2}-\d{2})(?:Z|[+-]\d{2}:\d{2})$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* /i;
/** What databases and spreadsheets write where there is no date. */
const NO_DATE = /(?<!\d)(?:000[01]|1753|1899|190[04]|9999)(?!\d)|^(?:1970-01-01|0?1.0?1.1970)(?!\d)|^0+[-/.]0+[-/.]0+$/;

type Readings = Partial<Record<DateOrder, string>>;

/** The order of day and month that this date shows, if it can be read in only one way. */
export function dateOrderOf(text: string): DateOrder | undefined {
  const { dmy, mdy } = readingsOf(text) ?? {};
  if (!dmy) return mdy ? "mdy" : undefined;
  return mdy ? undefined : "dmy";
}

/** A short year may stand first or last. Most files have it last, so only one whose dates fit better otherwise is in doubt. */
export function mayBeYearFirst(texts: readonly string[]): boolean {
  const today = dayInUae();
  const distance = (day: string | undefined): number => (day ? daysBetween(day, today) : Infinity);
  let gain = 0;
  for (const readings of texts.map(readingsOf)) {
    if (!readings || !("ymd" in readings) || !(readings.dmy ?? readings.mdy)) continue;
    gain += Math.min(distance(readings.dmy), distance(readings.mdy)) - distance(readings.ymd);
  }
  return gain > 0;
}

/** An ISO date. A time is dropped, unless it is in UTC and already the next day in the UAE. */
export function readDate(text: string, conventions: Conventions): Reading {
  if (text.length <= MAX_LENGTH && NO_DATE.test(text.replace(TIME, "")) && /\d\D.*\d/.test(text)) {
    return { value: "", problem: `${quoted(text)} stands for no date, and was read as blank.` };
  }
  const day = readDay(text, conventions);
  if (typeof day !== "string") return day;
  const [, hour = "0", half = "", zone = ""] = TIME.exec(westernDigits(text)) ?? [];
  if (!/^(Z|UTC|GMT|[+-][0:]+)$/i.test(zone)) return day;
  const hours = half ? (Number(hour) % 12) + (/p|م/i.test(half) ? 12 : 0) : Number(hour);
  const value = dayInUae(Date.parse(day) + hours * 3_600_000);
  return value === day
    ? day
    : { value, problem: `${quoted(text)} is in UTC, and was read as ${value}, its day in the UAE.` };
}

function readDay(text: string, { dateOrder: order, mayBeYearFirst }: Conventions): Reading {
  const readings = readingsOf(text) ?? {};
  const { dmy, mdy, ymd } = readings;
  const possible = [...new Set([dmy, mdy, mayBeYearFirst ? ymd : undefined].flatMap((day) => day ?? []))];
  // A year of four digits leaves no doubt where it stands.
  if (order && (order !== "ymd" || "ymd" in readings) && (dmy ?? mdy ?? ymd)) {
    return (
      readings[order] ?? {
        problem: `${quoted(text)} is not a date in the order ${order}. Write it as YYYY-MM-DD.`,
        option: "dateOrder",
      }
    );
  }
  if (possible.length < 2) return possible[0] ?? { problem: notADate(text) };
  return {
    problem: `${quoted(text)} is ambiguous: it could be ${possible.join(" or ")}, and the file's other dates do not settle it. Write it as YYYY-MM-DD, or add ?dateOrder=dmy${"ymd" in readings ? ", ?dateOrder=ymd" : ""} or ?dateOrder=mdy.`,
    option: "dateOrder",
  };
}

function notADate(text: string): string {
  return /^\d{5}(\.\d+)?$/.test(text)
    ? `${quoted(text)} is a spreadsheet's day count, not a date. Format the column as dates and save again.`
    : `${quoted(text)} is not a date that exists. Write it as YYYY-MM-DD.`;
}

/** The date in each order. Only one that may begin with a short year has the key `ymd`. */
function readingsOf(text: string): Readings | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const parts = westernDigits(text)
    .replace(TIME, "")
    .replace(ZONE, "")
    .replace(WEEKDAY, "")
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, "")
    .replace(/^(\d{4})(\d{2})(\d{2})$/, "$1-$2-$3")
    .match(/\d+|[\p{L}\p{M}]+/gu);
  if (parts?.length !== 3) return undefined;
  const [first = "", second = "", third = ""] = parts;
  const either = (day: string | undefined): Readings => ({ dmy: day, mdy: day });
  const yearFirst = isoDate(first, monthOf(second) ?? second, third);
  if (/^\d{4}$/.test(first)) return either(yearFirst);
  if (/\D/.test(first)) return either(isoDate(third, monthOf(first), second));
  const yearLast = /\D/.test(second)
    ? either(isoDate(third, monthOf(second), first))
    : { dmy: isoDate(third, second, first), mdy: isoDate(third, first, second) };
  return third.length > 2 ? yearLast : { ...yearLast, ymd: yearFirst };
}

function isoDate(year: string, month: string | undefined, day: string): string | undefined {
  const iso = `${year.length === 2 ? `20${year}` : year}-${month?.padStart(2, "0")}-${day.padStart(2, "0")}`;
  // An earlier year is a Hijri year or a slip of the hand.
  return /^(19|2)/.test(iso) && isCalendarDate(iso) ? iso : undefined;
}
