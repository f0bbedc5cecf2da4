import { isCalendarDate, quoted, vocabulary, westernDigits } from "@falaj/invoice";
import type { DateOrder, Reading } from "./reading.ts";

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
const TIME = /(?:T|,? +)\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)? ?(?:[ap]m|[صم])? ?(?:Z|UTC|GST|[+-]\d{2}(?::?\d{2})?)?$/i;
const ZONE = /(?<=^\d{4}-\d{2}-\d{2})(?:Z|[+-]\d{2}:\d{2})$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* /i;

/** The order that this date shows, if it can be read in only one way. */
export function dateOrderOf(text: string): DateOrder | undefined {
  const readings = readingsOf(text);
  if (typeof readings !== "object") return undefined;
  if (!readings.dmy) return readings.mdy ? "mdy" : undefined;
  return readings.mdy ? undefined : "dmy";
}

/** An ISO date. A time or zone after the date is dropped and never moves it. */
export function readDate(text: string, order: DateOrder | undefined): Reading {
  const readings = readingsOf(text);
  if (typeof readings === "string") return readings;
  const { dmy, mdy } = readings ?? {};
  const only = dmy ?? mdy;
  if (!only) return { problem: notADate(text) };
  if (order) {
    const problem = `${quoted(text)} is not a date in the order ${order}. Write it as YYYY-MM-DD.`;
    return readings?.[order] ?? { problem };
  }
  if (!dmy || !mdy || dmy === mdy) return only;
  return {
    problem: `${quoted(text)} is ambiguous: it could be ${dmy} or ${mdy}, and the file's other dates do not settle it. Write it as YYYY-MM-DD, or add ?dateOrder=dmy or ?dateOrder=mdy.`,
  };
}

function notADate(text: string): string {
  return /^\d{5}(\.\d+)?$/.test(text)
    ? `${quoted(text)} is a spreadsheet's day count, not a date. Format the column as dates and save again.`
    : `${quoted(text)} is not a date that exists. Write it as YYYY-MM-DD.`;
}

/** One date where the spelling leaves no doubt, or else a date for each order. */
function readingsOf(text: string): string | Partial<Record<DateOrder, string>> | undefined {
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
  if (/^\d{4}$/.test(first)) return isoDate(first, monthOf(second) ?? second, third);
  if (/\D/.test(first)) return isoDate(third, monthOf(first), second);
  if (/\D/.test(second)) return isoDate(third, monthOf(second), first);
  return { dmy: isoDate(third, second, first), mdy: isoDate(third, first, second) };
}

function isoDate(year: string, month: string | undefined, day: string): string | undefined {
  const iso = `${year.length === 2 ? `20${year}` : year}-${month?.padStart(2, "0")}-${day.padStart(2, "0")}`;
  // An earlier year is a Hijri year or a slip of the hand.
  return /^(19|2)/.test(iso) && isCalendarDate(iso) ? iso : undefined;
}
