import { decimal, emirateOf, isDecimal, quoted, westernDigits } from "@falaj/invoice";
import { type Cell, shownOf, textOf } from "../table/table.ts";
import { cutNumber, damageOf, isCutNumber } from "./damage.ts";
import { readDate } from "./dates.ts";
import { isMarkOf, readExponent, readNumber, splitAmount, withinDigitLimit } from "./numbers.ts";
import type { Conventions, Reading } from "./reading.ts";
import { readUnit } from "./units.ts";
import { booleanOf, countryOf, documentKindOf, taxCategoryOf } from "./vocabularies.ts";

type Reader = (text: string, conventions: Conventions, typed: boolean) => Reading;

const PERCENT_SIGN = /^[%٪] ?| ?[%٪]$/;
const SPREADSHEET_PRECISION = 15;

const number: Reader = (text, conventions, typed) => {
  if (isCutNumber(text)) return readExponent(text) ?? { problem: cutNumber(text) };
  return typed && isDecimal(text) ? withinDigitLimit(text) : readNumber(text, conventions);
};

const percent: Reader = (text, conventions, typed) => number(text.replace(PERCENT_SIGN, ""), conventions, typed);

/** A ledger shows a sale's lines as credits, and its total and discounts as debits. The other side is negative. */
function amountOn(usualSide: "cr" | "dr"): Reader {
  return (text, conventions, typed) => {
    const { number: digits, side = usualSide } = splitAmount(text);
    const value = number(digits, conventions, typed);
    if (typeof value !== "string" || side === usualSide || value === "0") return value;
    const problem = `${quoted(text)} has both a minus and a side that says the same. Keep one of them.`;
    return value.startsWith("-") ? { problem } : decimal(value).neg().toFixed();
  };
}

const debit = amountOn("dr");

/** `="007"` and `'007` are how exports keep a spreadsheet from reading an id as a number. */
const id: Reader = (text, _, typed) => {
  if (isCutNumber(text) || typed) {
    const whole = typed ? text : readExponent(text);
    if (typeof whole !== "string" || whole.length > SPREADSHEET_PRECISION) return { problem: cutNumber(text) };
    // 1E-05 is hardly a number that a spreadsheet has shortened.
    if (!typed) return /^\d+$/.test(whole) ? whole : { problem: cutNumber(text) };
  }
  return westernDigits(text.replace(/^="(.*)"$|^'(\d+)$/, "$1$2"));
};

/** An id without the spaces that group it, or the `.0` that it gained as a number. */
const compact: Reader = (text, conventions, typed) => {
  const value = id(text, conventions, typed);
  if (typeof value !== "string") return value;
  const bare = value.replace(/^(\d+)\.0+$/, "$1");
  return /^\d[\d ,-]*$/.test(bare) ? bare.replace(/\D/g, "") : bare.replaceAll(" ", "").toUpperCase();
};

/** Flags are eight digits, so a shorter value can only have lost its leading zeros. */
const flags: Reader = (text, conventions, typed) => {
  const value = compact(text, conventions, typed);
  if (typeof value !== "string") return value;
  if (/^[01]{1,8}$/.test(value)) return value.padStart(8, "0");
  return { problem: `${quoted(text)} is not a transaction type. Write eight flags of 0 or 1, such as 00000001.` };
};

function oneOf(codeOf: (word: string) => string | undefined, what: string, cure: string): Reader {
  return (text) => codeOf(text) ?? { problem: `${quoted(text)} is not ${what}. ${cure}`, word: text };
}

/** Each kind of cell, and how its text becomes a value. */
const READERS = {
  text: (text) => text,
  id,
  compact,
  code: (text) => westernDigits(text).toUpperCase(),
  date: readDate,
  number,
  rate: (text, conventions, typed) => {
    const { number: digits, mark } = splitAmount(text);
    return number(mark && isMarkOf(mark, "AED") ? digits : text, conventions, typed);
  },
  amount: amountOn("cr"),
  total: debit,
  percent,
  discount: (text, conventions, typed) => {
    if (!PERCENT_SIGN.test(text)) return debit(text, conventions, typed);
    const value = percent(text, conventions, typed);
    return typeof value === "string" && value !== "0" ? `${value}%` : value;
  },
  flags,
  // Outside the UAE a region is free text, so only the whole address can tell that an emirate is wrong.
  region: (text) => emirateOf(text) ?? text,
  unit: readUnit,
  country: oneOf(countryOf, "a country", "Write its two-letter code, such as AE."),
  boolean: oneOf(booleanOf, "yes or no", "Write true or false."),
  taxCategory: oneOf(taxCategoryOf, "a tax category", "Write S, Z, E, O, AE or N, or map this word to one of them."),
  documentKind: oneOf(
    documentKindOf,
    "a kind of document",
    "Write tax-invoice, tax-credit-note, commercial-invoice or commercial-credit-note.",
  ),
} satisfies Record<string, Reader>;

export type CellKind = keyof typeof READERS;

export function isMoney(kind: CellKind): boolean {
  return kind === "amount" || kind === "total" || kind === "discount";
}

export function isNumeric(kind: CellKind): boolean {
  return kind === "number" || kind === "rate" || kind === "percent" || isMoney(kind);
}

/** A numeric cell's digits and separators alone. */
export function bareNumber(text: string): string {
  return splitAmount(text.replace(PERCENT_SIGN, "")).number;
}

export function readCell(cell: Cell, kind: CellKind, conventions: Conventions): Reading {
  const text = isNumeric(kind) ? textOf(cell) : shownOf(cell);
  const type = typeof cell === "string" ? "text" : cell.type;
  if (type === "damaged") return { problem: text };
  if (type === "date" && kind !== "date" && kind !== "text") {
    return { problem: `The spreadsheet has turned this value into the date ${text}. Change the cell's format.` };
  }
  const problem = damageOf(text);
  if (problem) return { problem };
  // An id is held to the digits that were stored, not to what its format adds.
  const typed = type === "number" && text === textOf(cell) && isDecimal(text);
  return READERS[kind](text, type === "number" ? { decimalMark: "point" } : conventions, typed);
}

/** For text that a program sent. No spreadsheet has been at it, so 1E-05 and 8481.00 are the ids that they seem. */
export function readValue(text: string, kind: CellKind): Reading {
  if (kind === "id") return westernDigits(text);
  if (kind === "compact") return westernDigits(text).replaceAll(" ", "").toUpperCase();
  return READERS[kind](text, { decimalMark: "point" }, false);
}
