import { MAX_DIGITS, quoted, westernDigits } from "@falaj/invoice";
import Big from "big.js";
import type { Conventions, DecimalMark, Reading } from "./reading.ts";

const MAX_LENGTH = 80;

/** Thousands come in threes, or in the Indian twos that Tally writes. */
const FORMS: Record<DecimalMark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d{2})+,\d{3})(?:\.(\d*))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d+))?$/,
};

const MARK = "(?:[A-Z]{3}|[Aa]ed|[Dd][Hh][Ss]?)[.:]?|[A-Z]{0,2}\\p{Sc}|\\u20c3|[در]\\.\\p{L}\\.?|درهم";
const CURRENCY_MARK = new RegExp(`^([-(]?) ?(${MARK}) *| ?(${MARK})(\\)?)$`, "u");
const DIRHAM = /^(?:aed|dhs?|د\.إ|درهم|\u20c3)$/i;
const SIDE = /^(Dr|Cr)\.? ?(?=.*\d)|(?<=[\d)]) ?(Dr|Cr)\.?$/i;

/** `AED 1,250.00 Cr` as its number, its currency's mark and its side of the ledger. */
export function splitAmount(text: string): { number: string; mark?: string; side?: string } {
  const [, sideBefore, sideAfter] = SIDE.exec(text) ?? [];
  const side = (sideBefore ?? sideAfter)?.toLowerCase();
  const amount = (side ? text.replace(SIDE, "") : text).replace(/(?<=\d) ?\/-$/, "");
  const [found, opening = "", before, after, closing = ""] = CURRENCY_MARK.exec(amount) ?? [];
  if (!found || found === amount) return { number: amount, side };
  return { number: amount.replace(found, opening + closing), mark: (before ?? after)?.replace(/[.:]$/, ""), side };
}

const marksByCurrency = new Map<string, string[]>();

/** `$` is a mark of several currencies. */
export function isMarkOf(mark: string, currency: string): boolean {
  if (mark === currency || DIRHAM.test(mark)) return mark === currency || currency === "AED";
  if (!/^[A-Z]{3}$/.test(currency)) return false;
  const markIn = (locale: string, currencyDisplay: "symbol" | "narrowSymbol"): string => {
    const parts = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay }).formatToParts(0);
    return parts.find(({ type }) => type === "currency")?.value ?? "";
  };
  const bare = (text: string): string => text.replace(/[.\u200f]/g, "");
  const marks =
    marksByCurrency.get(currency) ??
    [markIn("en", "narrowSymbol"), markIn("en-GB", "symbol"), markIn("ar", "symbol")].map(bare);
  marksByCurrency.set(currency, marks);
  return marks.includes(bare(mark));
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
      option: "decimalMark",
    };
  }
  const value = point ?? comma;
  if (value === undefined) return { problem: notANumber(text) };
  return withinDigitLimit(value);
}

function notANumber(text: string): string {
  const [, hours, minutes] = /^(\d{1,6}):([0-5]\d)(?::00)?$/.exec(text) ?? [];
  if (!hours || !minutes) return `${quoted(text)} is not a number. Write it like 1250.50.`;
  return `${quoted(text)} is a time, not a number. Write hours with decimals: ${new Big(minutes).div(60).plus(hours).round(4)}.`;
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
