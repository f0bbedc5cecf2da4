import { shownDecimals } from "@falaj/invoice/rule-packs";
import { locale } from "./language.ts";

const counts = new Intl.NumberFormat("en");
const days = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
const months = new Intl.DateTimeFormat(locale, { month: "short", timeZone: "UTC" });
const monthsAndYears = new Intl.DateTimeFormat(locale, { month: "short", year: "numeric", timeZone: "UTC" });
const moments = new Intl.DateTimeFormat(locale, {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

export const nothing = "—";

/** `Intl` formats a decimal string exactly, without making a float of it. */
export function amountText(amount: string, currency?: string | null): string {
  const digits = { minimumFractionDigits: shownDecimals(currency), maximumFractionDigits: 6 };
  return new Intl.NumberFormat("en", digits).format(amount as `${number}`);
}

const [arabicMarks, westernMarks] = ["٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹٫٪٬", "01234567890123456789.%,"];

export function withWesternDigits(typed: string): string {
  return [...typed].map((mark) => westernMarks[arabicMarks.indexOf(mark)] ?? mark).join("");
}

/** `1,200.50` and `.5` as the API takes them. What could mean two things, such as `1,5`, is left for it to refuse. */
export function figureOf(typed: string | undefined): string | undefined {
  const text = typed?.trim() ?? "";
  const ungrouped = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(",", "") : text;
  return ungrouped.replace(/^(-?)\.(?=\d)/, (_, sign: string) => `${sign}0.`).replace(/(?<=\d)\.$/, "") || undefined;
}

export function countText(count: number): string {
  return counts.format(count);
}

/** A rejected document may state anything as its date. */
export function dayText(day: string | null | undefined): string {
  const time = Date.parse(day ?? "");
  return Number.isNaN(time) ? (day ?? nothing) : days.format(time);
}

export function monthText(month: string): string {
  return months.format(Date.parse(month));
}

export function monthAndYearText(month: string): string {
  return monthsAndYears.format(Date.parse(month));
}

export function momentText(timestamp: string | null): string {
  return timestamp ? moments.format(Date.parse(timestamp)) : nothing;
}

export function listText(items: readonly string[]): string {
  return items.join(locale.startsWith("ar") ? "، " : ", ");
}
