import { MAX_DIGITS, quoted, westernDigits } from "@falaj/invoice";
import Big from "big.js";
import type { Conventions, DecimalMark, Reading } from "./reading.ts";

const MAX_LENGTH = 80;

/** Thousands come in threes, or in the Indian twos that Tally writes. */
const FORMS: Record<DecimalMark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d{2})+,\d{3})(?:\.(\d*))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d+))?$/,
};

const CURRENCY_MARK = /^(-?) ?([A-Z]{3}|Dhs?\.?|د\.إ\.?|درهم|[$€£]) ?| ?([A-Z]{3}|Dhs?\.?|د\.إ\.?|درهم|[$€£])$/;
const SYMBOLS: Record<string, string> = { $: "USD", "€": "EUR", "£": "GBP" };

/** `AED 1,250.00` as its number and its currency. */
export function splitCurrency(text: string): { number: string; currency?: string } {
  const [found, sign = "", before, after] = CURRENCY_MARK.exec(text) ?? [];
  const mark = before ?? after;
  if (!found || !mark || found === text) return { number: text };
  return { number: text.replace(found, sign), currency: SYMBOLS[mark] ?? (/^[A-Z]{3}$/.test(mark) ? mark : "AED") };
}

/** The decimal mark that this number shows, if it can be read in only one way. */
export function decimalMarkOf(text: string): DecimalMark | undefined {
  if (!/[.,]/.test(text)) return undefined;
  const { point, comma } = readings(text);
  if (point === undefined) return comma === undefined ? undefined : "comma";
  return comma === undefined ? "point" : undefined;
}

/** A plain decimal without needless zeros, so that `1.250,50` and `1250.5` are the same value. */
export function readNumber(text: string, { decimalMark, pointIsDecimal }: Conventions): Reading {
  const { point, comma } = readings(text);
  if (point !== undefined && comma !== undefined && point !== comma) {
    if (decimalMark) return decimalMark === "point" ? point : comma;
    if (pointIsDecimal && text.includes(".")) return point;
    return {
      problem: `${quoted(text)} is ambiguous: it could be ${point} or ${comma}, and nothing else in the file settles its decimal mark. Write it without a thousands separator, or add ?decimalMark=point or ?decimalMark=comma.`,
    };
  }
  const value = point ?? comma;
  if (value === undefined) return { problem: `${quoted(text)} is not a number. Write it like 1250.50.` };
  return withinDigitLimit(value);
}

/** Only where the digits shown reach the units: `1.25E+03` may once have been 1253. */
export function readExponent(text: string): Reading | undefined {
  const [, decimals = "", exponent] = /^-?\d(?:[.,](\d{1,20}))?E([+-]\d{1,2})$/i.exec(text) ?? [];
  return Number(exponent) <= decimals.length ? withinDigitLimit(new Big(text.replace(",", ".")).toFixed()) : undefined;
}

export function withinDigitLimit(value: string): Reading {
  if (value.replace(/\D/g, "").length <= MAX_DIGITS) return value;
  return { problem: `${quoted(value)} has more than ${MAX_DIGITS} digits. Round it.` };
}

function readings(text: string): Partial<Record<DecimalMark, string>> {
  if (text.length > MAX_LENGTH) return {};
  const plain = westernDigits(text)
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/[\u066c\u2019\u2009]/g, "'");
  // The accounting format shows zero as a dash.
  if (plain === "-") return { point: "0" };
  const negative = /^(?:\(-\)|-) ?(.+)$|^\((.+)\)$|^(.+)-$/.exec(plain);
  const digits = negative ? (negative[1] ?? negative[2] ?? negative[3] ?? "") : plain.replace(/^\+/, "");
  const read = (mark: DecimalMark, number: string): string | undefined => {
    const [, whole = "", fraction = ""] = FORMS[mark].exec(number) ?? [];
    if (whole + fraction === "") return undefined;
    return new Big(`${negative ? "-" : ""}0${whole.replace(/\D/g, "")}.${fraction}0`).toFixed();
  };
  if (digits.includes("\u066b")) return { point: read("point", digits.replace("\u066b", ".")) };
  return { point: read("point", digits), comma: read("comma", digits) };
}
