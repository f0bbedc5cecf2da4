import { decimal } from "../decimal.ts";
import { type Violation, violation } from "../violation.ts";
import { CATEGORIES } from "./categories.ts";
import { type Adjusted, type Draft, type DraftAdjustment, type DraftLine, SIDES } from "./draft.ts";
import { isSettled, priceOf } from "./lines.ts";
import { type Precision, packAcceptsPercentage } from "./rounding.ts";

type Problems = Generator<Violation>;

const CATEGORY_CURE = "Give a tax category: S, Z, E, O, AE or N. Falaj never chooses one.";
const SIGN_CURE = "A price cannot be negative. For a return, put the sign on the quantity.";

const IN_WORDS = ["zero", "one", "two", "three", "four"];

const missing = (path: string, message: string): Violation => violation("MANDATORY_FIELD", path, message);
const wrong = (path: string, message: string): Violation => violation("FIELD_FORMAT", path, message);

/** What keeps a draft from being calculated. */
export function* problemsOfDraft(draft: Draft, precision: Precision): Problems {
  if (draft.lines.length === 0) yield missing("lines", "An invoice needs at least one line.");
  yield* exchangeRateProblems(draft);
  yield* moneyProblems("totals.prepaidAmount", draft.totals?.prepaidAmount, precision);
  yield* moneyProblems("totals.roundingAmount", draft.totals?.roundingAmount, precision);
  if (draft.totals?.taxIncluded) {
    yield wrong(
      "totals.taxIncluded",
      "Calculated amounts never include VAT. For prices that do, set pricesIncludeTax.",
    );
  }
  const marginRate = draft.lines.find((line) => line.itemTaxCategoryCode === "N")?.itemTaxRate;
  for (const [index, line] of draft.lines.entries()) {
    yield* lineProblems(line, `lines[${index}].`, precision);
    yield* rateProblems(line, `lines[${index}].itemTaxRate`, marginRate);
  }
  for (const [path, item] of adjustmentsOf(draft, "")) {
    yield* adjustmentProblems(item, path, precision);
    yield* documentCategoryProblems(item, path);
  }
}

/** Figures that the caller fixed, and that no arithmetic can bring to agree. */
export function* problemsOfResult(result: Draft, precision: Precision): Problems {
  yield* percentageProblems(result, "", precision);
  for (const [index, line] of result.lines.entries()) {
    yield* percentageProblems(line, `lines[${index}].`, precision);
    if (isSettled(line, precision)) continue;
    const path = `lines[${index}].`;
    if (decimal(line.quantity).eq(0)) yield wrong(`${path}quantity`, "A line with an amount needs a quantity.");
    else if (decimal(line.itemNetPrice).lt(0)) {
      yield wrong(`${path}quantity`, `The quantity and the line's amount differ in sign. ${SIGN_CURE}`);
    } else yield wrong(`${path}netAmount`, "The amount is too large for the rule pack to check to the fils.");
  }
}

function* adjustmentsOf(owner: Adjusted, at: string): Generator<[string, DraftAdjustment]> {
  for (const side of SIDES) {
    for (const [index, item] of (owner[side] ?? []).entries()) yield [`${at}${side}[${index}].`, item];
  }
}

function* exchangeRateProblems({ currencyCode = "AED", exchangeRate }: Draft): Problems {
  if (currencyCode === "AED") return;
  if (exchangeRate === undefined) {
    yield missing("exchangeRate", `An invoice in ${currencyCode} needs its exchange rate to AED.`);
  } else if (!/^\d+(\.\d{1,6})?$/.test(exchangeRate) || decimal(exchangeRate).eq(0)) {
    yield wrong("exchangeRate", "An exchange rate is above zero and has at most six decimals.");
  }
}

function* moneyProblems(path: string, amount: string | undefined, { decimals }: Precision): Problems {
  if (!decimal(amount).round(decimals).eq(decimal(amount))) {
    yield wrong(path, `${amount} has more than ${IN_WORDS[decimals]} decimals. Round it.`);
  }
}

function* lineProblems(line: DraftLine, at: string, precision: Precision): Problems {
  if (line.quantity === undefined) yield missing(`${at}quantity`, "A line needs a quantity.");
  if (line.itemTaxCategoryCode === undefined) yield missing(`${at}itemTaxCategoryCode`, CATEGORY_CURE);
  else if (!CATEGORIES.has(line.itemTaxCategoryCode)) yield wrong(`${at}itemTaxCategoryCode`, CATEGORY_CURE);
  yield* priceProblems(line, at);
  yield* moneyProblems(`${at}netAmount`, line.netAmount, precision);
  for (const [path, item] of adjustmentsOf(line, at)) yield* adjustmentProblems(item, path, precision);
}

function* priceProblems(line: DraftLine, at: string): Problems {
  const price = priceOf(line);
  const { itemGrossPrice: gross, itemPriceDiscount: discount } = line;
  if ((price ?? line.netAmount) === undefined) {
    yield missing(`${at}itemNetPrice`, "A line needs a price or a net amount.");
  }
  if (decimal(price).lt(0)) yield wrong(`${at}itemNetPrice`, SIGN_CURE);
  else if (decimal(gross).lt(0)) yield wrong(`${at}itemGrossPrice`, SIGN_CURE);
  if (gross && discount && !decimal(gross).minus(discount).eq(decimal(price))) {
    yield wrong(`${at}itemPriceDiscount`, "The discount is not the gross price less the net price. Leave it out.");
  }
  if (decimal(line.itemPriceBaseQuantity ?? "1").lte(0)) {
    yield wrong(`${at}itemPriceBaseQuantity`, "The quantity that a price is for must be above zero.");
  }
}

function* rateProblems(line: DraftLine, path: string, marginRate: string | undefined): Problems {
  const { itemTaxCategoryCode: code, itemTaxRate: stated } = line;
  const category = CATEGORIES.get(code);
  if (!category) return;
  const rate = decimal(stated ?? category.lineRate);
  if (!category.anyRate && !rate.eq(decimal(category.lineRate))) {
    const rule = category.lineRate ? `the rate ${category.lineRate}` : "no rate";
    yield wrong(path, `Category ${code} has ${rule}, not ${stated}. Correct the category or the rate.`);
  } else if (code === "N" && (rate.lte(0) || !rate.eq(decimal(marginRate ?? category.lineRate)))) {
    yield wrong(path, "All lines under the margin scheme have one rate, above zero.");
  }
}

function* adjustmentProblems(
  { amount, percent, baseAmount }: DraftAdjustment,
  at: string,
  precision: Precision,
): Problems {
  if ((amount ?? percent) === undefined) yield missing(`${at}amount`, "Give an amount or a percentage.");
  else if (baseAmount && !percent) yield missing(`${at}percent`, "A base amount needs its percentage.");
  yield* moneyProblems(`${at}amount`, amount, precision);
  yield* moneyProblems(`${at}baseAmount`, baseAmount, precision);
}

function* documentCategoryProblems({ categoryCode: code, rate }: DraftAdjustment, at: string): Problems {
  const category = CATEGORIES.get(code);
  if (code === undefined) yield missing(`${at}categoryCode`, CATEGORY_CURE);
  else if (!category) yield wrong(`${at}categoryCode`, CATEGORY_CURE);
  else if (code === "N") {
    yield wrong(`${at}categoryCode`, "Under the margin scheme, put discounts and charges on the lines.");
  } else if (rate && !category.anyRate && !decimal(rate).eq(decimal(category.documentRate))) {
    yield wrong(`${at}rate`, `${rate} is not the rate of category ${code}. Leave the rate out.`);
  }
}

function* percentageProblems(owner: Adjusted, at: string, precision: Precision): Problems {
  for (const [path, item] of adjustmentsOf(owner, at)) {
    if (item.percent === undefined || packAcceptsPercentage(item, precision)) continue;
    const message = `${item.amount} is not ${item.percent}% of ${item.baseAmount}. Give the amount or the percentage alone.`;
    yield wrong(`${path}amount`, message);
  }
}
