import { currencyDecimals } from "@falaj/invoice";
import {
  against,
  all,
  anyOf,
  type Check,
  Decimal,
  decimalAt,
  decimalIfAny,
  EvaluationError,
  first,
  is,
  normalizeSpace,
  type Path,
  place,
  textAt,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { currencyOf } from "../1.0.4/facts.ts";
import * as at from "../1.0.4/places.ts";
import { BASE_QUANTITY, NET_AMOUNT, NET_PRICE, quantityOf } from "../1.0.4/rules/lines.ts";
import { TOLERANCE } from "../1.0.4/rules/shared/amounts.ts";
import { sumChecks } from "../1.0.4/rules/shared/sums.ts";
import { AMOUNTS_WITH_LIMITED_DECIMALS } from "../1.0.4/rules/totals.ts";
import { added, changed, moved } from "../definition.ts";

const VAT_TOTAL = "cac:TaxTotal/cbc:TaxAmount";

/** By the currency that the amount itself names. */
function decimalsOf(amount: XmlElement | undefined): number {
  return currencyDecimals(normalizeSpace(amount?.attributes.currencyID ?? "").toUpperCase(), "pint-ae-1.0.5");
}

function decimalsOfItsCurrency(path: Path, what: string): Partial<Check> {
  return {
    holds: (element) => {
      const amount = first(element, path);
      const point = amount?.text.indexOf(".") ?? -1;
      if (!amount || /[ \t\r\n]/.test(amount.text)) return !amount;
      return point < 0 || amount.text.length - point - 1 <= decimalsOf(amount);
    },
    ...against(path, (element) => decimalIfAny(first(element, path))?.rounded(decimalsOf(first(element, path)))),
    message: `Write ${what} with no spaces, and no more decimals than its currency has: two for most, three for such as KWD, BHD, OMR and JOD.`,
  };
}

/** Wherever it stands among the VAT totals. */
function vatInDocumentCurrency(invoice: XmlElement): XmlElement | undefined {
  const currency = currencyOf(invoice);
  return currency === undefined
    ? undefined
    : all(invoice, VAT_TOTAL).find((amount) => amount.attributes.currencyID === currency)?.parent;
}

function vatTotalsIn(invoice: XmlElement, currencyPath: Path): XmlElement[] {
  const currency = normalizeSpace(textAt(invoice, currencyPath));
  return all(invoice, "cac:TaxTotal").filter((total) => is(total, "cbc:TaxAmount/@currencyID", currency));
}

/** In exact decimals, unrounded, and give or take the tolerance. A missing amount stops the pack. */
function closeTo(path: Path, exact: (element: XmlElement) => Decimal | undefined): Pick<Check, "holds" | "figures"> {
  return {
    holds: (element) => {
      const expected = exact(element);
      if (!expected) return false;
      const stated = decimalAt(element, path);
      if (!stated) throw new EvaluationError(element, "has no amount to compare. Give one");
      return stated.isWithin(TOLERANCE, expected);
    },
    ...against(path, (element) => exact(element)?.rounded(decimalsOf(first(element, path)))),
  };
}

function percentOfBase(element: XmlElement): Decimal | undefined {
  const percent = decimalAt(element, "cbc:MultiplierFactorNumeric");
  return percent && decimalAt(element, "cbc:BaseAmount")?.percent(percent);
}

function computedNetAmount(line: XmlElement): Decimal | undefined {
  const quantityName = quantityOf(line)?.name;
  const quantity = quantityName && decimalAt(line, quantityName);
  const [price, base] = [decimalAt(line, NET_PRICE), decimalAt(line, BASE_QUANTITY)];
  if (!quantity || !price || !base || base.isZero()) return undefined;
  let amount = quantity.times(price).dividedBy(base);
  // The indicator is compared as text here.
  for (const each of all(line, "cac:AllowanceCharge")) {
    const adjustment = decimalAt(each, "cbc:Amount") ?? Decimal.ZERO;
    if (is(each, "cbc:ChargeIndicator", "true")) amount = amount.plus(adjustment);
    else if (is(each, "cbc:ChargeIndicator", "false")) amount = amount.minus(adjustment);
  }
  return amount;
}

const moreAmounts = place(["cbc:PaidAmount", "cbc:PerUnitAmount"]);

export const amountChanges = [
  // Totals have, and are rounded to, the decimals of their currency.
  ...AMOUNTS_WITH_LIMITED_DECIMALS.map(({ id, path, what }) => changed(id, decimalsOfItsCurrency(path, what))),
  ...Object.entries(sumChecks(decimalsOf, vatInDocumentCurrency)).map(([id, check]) => changed(id, check)),
  changed("ibr-co-15", { message: "Set the total with VAT to the total without VAT plus the VAT total." }),

  // ibr-124 and ibr-co-14 reach credit notes.
  moved(at.invoiceTaxTotal, place("/*/cac:TaxTotal")),
  added(
    "ibr-sr-66",
    { after: "ibr-co-15" },
    {
      holds: (invoice) => vatTotalsIn(invoice, "cbc:TaxCurrencyCode").length <= 1,
      field: "totals.taxTotalAmountAed",
      message: "Give only one VAT total in the tax currency.",
    },
  ),
  added(
    "ibr-sr-65",
    { after: "ibr-co-15" },
    {
      holds: (invoice) => vatTotalsIn(invoice, "cbc:DocumentCurrencyCode").length === 1,
      field: "totals.taxTotalAmount",
      message: "Give exactly one VAT total in the document's currency.",
    },
  ),

  // These computed in doubles, with no tolerance.
  changed("ibr-131-ae", closeTo("cbc:Amount", percentOfBase)),
  changed("ibr-146-ae", closeTo("cbc:Amount", percentOfBase)),
  changed("ibr-147-ae", closeTo(NET_AMOUNT, computedNetAmount)),

  // ibr-cl-03 and ibr-126 check the currency of two more amounts.
  moved(at.anyAmount, anyOf(at.anyAmount, moreAmounts)),
  moved(at.amountInDocumentCurrency, anyOf(at.amountInDocumentCurrency, moreAmounts)),
];
