import type { Profile } from "@falaj/contracts/master-data";
import {
  type Decimal,
  decimal,
  emirateCodes,
  flagsOf,
  isNegative,
  isPredefinedAddress,
  isTin,
  percentOf,
  predefinedAddresses,
  quoted,
  smallestAmount,
  toMoney,
  UAE_SCHEME,
  type Violation,
} from "@falaj/invoice";
import { problemOfTrn } from "../cells/damage.ts";
import { atCell } from "../layout/read-rows.ts";
import type { Preset } from "../presets/preset.ts";
import { COLUMN_NAMES, COLUMNS, type ColumnName, type Values } from "./columns.ts";
import { chargesCategoryOf, receiverOf } from "./draft.ts";
import { type Entry, rowOf } from "./entry.ts";

type Problem = [column: ColumnName, message: string];

type Questions = Pick<Preset, "questions"> | undefined;

interface Surroundings {
  readonly partnersFound: number;
  /** Of the invoice's currency. */
  readonly decimals: number;
  readonly profile: Profile;
  readonly preset: Questions;
}

const OPPOSITE_SIGN = "The amount has the opposite sign to what it applies to. Correct its sign.";
const PERCENT_RANGE = "A discount is from 0 to 100 per cent.";

export const REQUIRED = COLUMN_NAMES.filter((name) => COLUMNS[name].required);

function isFilled(values: Values, column: ColumnName): boolean {
  return values[column] !== undefined || (column === "unit_price" && values.line_net !== undefined);
}

/** What is blank or at odds once the saved partner, the products and the defaults have filled what they can. */
export function problemsOfEntry(entry: Entry, { partnersFound, decimals, profile, preset }: Surroundings): Violation[] {
  const ofInvoice = [
    ...sellerProblems(entry.values, profile),
    ...blanks(entry.values, partnersFound, preset),
    ...buyerProblems(entry.values, preset !== undefined && mayBeExport(entry)),
    ...currencyProblems(entry),
    ...chargeProblems(entry),
    ...(preset ? exportProblems(entry) : []),
    ...(preset || entry.values.delivered_to_buyer === "true" ? destinationProblems(entry.values) : []),
  ];
  return [
    ...ofInvoice.map(([column, message]) => atCell(rowOf(entry, column), column, message)),
    ...entry.lines.flatMap(({ row, values }) =>
      [...lineProblems(values, decimals, preset)].map(([column, message]) => atCell(row, column, message)),
    ),
  ];
}

function* sellerProblems({ seller_tin: stated }: Values, { tin, trn }: Profile): Generator<Problem> {
  if (stated === undefined || [tin, `${UAE_SCHEME}:${tin}`, trn].includes(stated)) return;
  yield [
    "seller_tin",
    `The invoice is from ${stated}, and this company is ${tin}. Issue it as the company that made the sale.`,
  ];
}

/** A rate that the mapping gives for the whole file is meant for its foreign invoices alone. */
function* currencyProblems({ values: { currency, exchange_rate: rate = "1" }, rows }: Entry): Generator<Problem> {
  if (currency !== undefined || rate === "1" || rows.exchange_rate === undefined) return;
  yield ["currency", `The cell is blank, although the invoice has the exchange rate ${rate}. Name its currency.`];
}

/** ERPs have one zero rate for exports and for all else. */
function mayBeExport({ values, lines }: Entry): boolean {
  const isAbroad = (values.buyer_country ?? "AE") !== "AE";
  return isAbroad && !values.transaction_type && lines.some((line) => (line.values.tax_category ?? "Z") === "Z");
}

function* exportProblems(entry: Entry): Generator<Problem> {
  if (!mayBeExport(entry) || entry.lines.some(({ values }) => !values.tax_category)) return;
  yield [
    "transaction_type",
    "The sale is zero-rated, and its buyer is abroad. Is it an export (00000001) or not (00000000)?",
  ];
}

/** A ledger may be called "overseas" whoever the buyer is, and the rules do not look at the country. */
function* destinationProblems(values: Values): Generator<Problem> {
  const isExport = flagsOf({ transactionTypeCode: values.transaction_type }).export;
  if (!isExport || (values.delivery_country ?? values.buyer_country ?? "AE") !== "AE") return;
  yield ["delivery_country", "The sale is an export, yet no address abroad is given. Where was it delivered?"];
}

function* blanks(values: Values, partnersFound: number, preset: Questions): Generator<Problem> {
  const blank = REQUIRED.filter((name) => !COLUMNS[name].line && !isFilled(values, name));
  if (!values.buyer_trn && !values.buyer_tin) blank.push("buyer_trn");
  if (blank.some((name) => name.startsWith("buyer_"))) {
    if (partnersFound > 1) yield ["buyer_name", "Several saved partners have this name. Give the buyer_code of one."];
    else if (partnersFound === 0 && values.buyer_code) {
      yield [
        "buyer_code",
        `No saved partner has the code ${quoted(values.buyer_code)}. Save one, or fill in the buyer.`,
      ];
    }
  }
  for (const name of blank) yield [name, `The cell is blank. ${preset?.questions[name] ?? cureFor(name)}`];
}

function cureFor(column: ColumnName): string {
  if (column === "buyer_trn") {
    return "Give the buyer's TRN or, for a buyer without one, buyer_tin: 9900000098 if not yet in scope, 9900000099 for an export.";
  }
  if (column === "unit_price") return "Fill in it or line_net.";
  return column.startsWith("buyer_") ? "Fill it in, or save the buyer as a partner." : "Fill it in.";
}

function* buyerProblems(values: Values, mayBeExport: boolean): Generator<Problem> {
  const { buyer_trn: trn, buyer_tin: tin, buyer_emirate: emirate, buyer_country: country = "AE" } = values;
  if (emirate && country === "AE" && !emirateCodes.includes(emirate)) {
    const cure = `Write its name or one of ${emirateCodes.join(", ")}. For a buyer abroad, fill in buyer_country.`;
    yield ["buyer_emirate", `${quoted(emirate)} is not an emirate. ${cure}`];
  }
  const trnProblem = trn && (country === "AE" || !tin) ? problemOfTrn(trn) : undefined;
  if (trnProblem) yield ["buyer_trn", trnProblem];
  if (tin && !isTin(tin) && !/^\d{4}:./.test(tin)) {
    yield ["buyer_tin", `${quoted(tin)} is not a TIN. Write its 10 digits, or scheme:value for a buyer abroad.`];
  }
  const receiver = receiverOf(values);
  const isExport = flagsOf({ transactionTypeCode: values.transaction_type }).export;
  const needsNoIdentifier = receiver === predefinedAddresses.exportOffNetwork && (isExport || mayBeExport);
  if (isPredefinedAddress(receiver) && !needsNoIdentifier && !trn && !values.buyer_identifier) {
    yield [
      "buyer_identifier",
      `The address ${receiver} does not say who the buyer is. Fill in buyer_identifier or buyer_trn.`,
    ];
  }
}

function* chargeProblems(entry: Entry): Generator<Problem> {
  const charged = (["invoice_discount", "shipping_charge"] as const).filter(
    (name) => (entry.values[name] ?? "0") !== "0",
  );
  for (const name of charged) {
    if (isNegative(entry.values[name])) yield [name, OPPOSITE_SIGN];
  }
  if (isNegative(entry.values.prepaid_amount)) {
    yield ["prepaid_amount", "A negative amount would add to what is due. Write what was paid without a minus."];
  }
  if (charged.length > 0 && !chargesCategoryOf(entry) && entry.lines.every(({ values }) => values.tax_category)) {
    yield [
      "charges_tax_category",
      `The lines have several tax categories. Say which of them ${charged.join(" and ")} falls in.`,
    ];
  }
}

function* lineProblems(values: Values, decimals: number, preset: Questions): Generator<Problem> {
  const needed = preset?.questions.unit ? [...REQUIRED, "unit" as const] : REQUIRED;
  const blank = needed.filter((name) => COLUMNS[name].line && !isFilled(values, name));
  if (values.item_code && blank.includes("item_name")) {
    yield ["item_code", `No saved product has the code ${quoted(values.item_code)}. Save one, or fill in the item.`];
  }
  for (const name of blank) {
    yield [name, `The cell is blank. ${preset?.questions[name] ?? cureFor(name)}`];
  }
  yield* discountProblems(values, decimals);
}

function* discountProblems(
  { discount = "0", discount_percent: percent = "0", ...line }: Values,
  decimals: number,
): Generator<Problem> {
  if (!isPercentage(percent)) yield ["discount_percent", PERCENT_RANGE];
  if (discount === "0" || discount === `${percent}%`) return;
  const problem =
    percent === "0" ? problemOfDiscount(discount, line, decimals) : problemOfBoth(discount, percent, line, decimals);
  if (problem) yield ["discount", problem];
}

function isPercentage(percent: string): boolean {
  return decimal(percent).gte(0) && decimal(percent).lte(100);
}

export function valueOfLine({ quantity, unit_price: price }: Values): Decimal {
  return decimal(quantity).times(decimal(price));
}

/** Taken as it stands, such a discount would raise the price, or turn a sale into a return. */
function problemOfDiscount(discount: string, line: Values, decimals: number): string | undefined {
  if (discount.endsWith("%")) return isPercentage(discount.slice(0, -1)) ? undefined : PERCENT_RANGE;
  if (line.quantity === undefined) return undefined;
  if (isNegative(discount) !== isNegative(line.quantity)) return OPPOSITE_SIGN;
  if (line.line_net !== undefined || line.unit_price === undefined) return undefined;
  const [taken, value] = [toMoney(decimal(discount).abs(), decimals), toMoney(valueOfLine(line).abs(), decimals)];
  return decimal(taken).gt(value)
    ? `The discount of ${taken} is more than the line's ${value}. Correct it.`
    : undefined;
}

/** Some exports give one discount both ways. */
function problemOfBoth(discount: string, percent: string, line: Values, decimals: number): string | undefined {
  const amount = toMoney(percentOf(valueOfLine(line), percent), decimals);
  if (!discount.endsWith("%") && decimal(discount).minus(amount).abs().lte(smallestAmount(decimals))) return undefined;
  return `${discount} is not the ${percent}% of discount_percent. Give only one of the two.`;
}
