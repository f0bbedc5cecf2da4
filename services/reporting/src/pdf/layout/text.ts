import { type Content, type Html, html } from "../html.ts";
import type { Phrase } from "./wording.ts";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** A received figure may be of any length, and formatting one takes time by the square of it. */
const MOST_DIGITS = 100;

export function arabic(text: string): Html {
  return html`<bdi lang="ar" dir="rtl">${text}</bdi>`;
}

export function bilingual([english, inArabic]: Phrase): Html {
  return html`${english} ${arabic(inArabic)}`;
}

/** The sender's own words, which take the direction of their first letter and cannot disturb what is around them. */
export function ownWords(text: string | undefined, className = ""): Content {
  return text && html`<div class="text ${className}">${withLatinBracketsKept(text)}</div>`;
}

/** Unicode pairs other brackets with what they hold, but in Arabic text it would turn the end of `<Gulf>` round. */
function withLatinBracketsKept(text: string): string {
  return /^\P{L}*\p{Script=Arabic}/u.test(text) ? text.replace(/<[A-Za-z][ -;=?-~]*>/g, "\u200E$&\u200E") : text;
}

/** Labelled rows. One without a value is left out. */
export function details(rows: readonly (readonly [Phrase, Content])[]): Content {
  const filled = rows
    .filter(([, value]) => value)
    .map(([label, value]) => html`<tr><td class="label">${bilingual(label)}<td class="text">${value}</tr>`);
  return filled.length > 0 && html`<table class="details">${filled}</table>`;
}

export function section(title: Phrase, content: Content, className = ""): Content {
  return content && html`<section class="together ${className}"><h2>${bilingual(title)}</h2>${content}</section>`;
}

/** Groups the thousands and pads the decimals. It never rounds: the PDF shows the figure that was admitted. */
export function figure(value: string | undefined, decimals = 2): string | undefined {
  const [, whole, fraction = ""] = value?.match(/^(-?\d+)(?:\.(\d*))?$/) ?? [];
  if (whole === undefined || whole.length + fraction.length > MOST_DIGITS) return value;
  const digits = fraction.replace(/0+$/, "").padEnd(decimals, "0");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (digits && `.${digits}`);
}

export function percent(rate: string | undefined): string | undefined {
  return rate && `${figure(rate, 0)}%`;
}

/** With the month by name, which no reader can take for the day. */
export function day(date: string | undefined): string | undefined {
  const [, year, month, dayOfMonth] = date?.match(/^(\d{4})-(\d\d)-(\d\d)/) ?? [];
  const monthName = MONTHS[Number(month) - 1];
  return monthName ? `${Number(dayOfMonth)} ${monthName} ${year}` : date;
}

export function period(dates: { startDate?: string; endDate?: string } | undefined): string {
  return [dates?.startDate, dates?.endDate].map(day).filter(Boolean).join(" – ");
}
