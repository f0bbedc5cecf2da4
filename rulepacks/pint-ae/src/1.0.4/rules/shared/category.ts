import {
  above,
  absent,
  against,
  all,
  type Check,
  Decimal,
  decimalIfAny,
  fact,
  first,
  has,
  type Path,
  signOf,
  some,
  type Test,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { categoryCodeOf, everyCategory, isUnderVat } from "../../facts.ts";
import { equalTo } from "./amounts.ts";

// What the rules of the VAT categories have in common.

const LINE_VAT = "cac:ItemPriceExtension/cac:TaxTotal/cbc:TaxAmount";
export const VAT_IN_AED = `../../${LINE_VAT}`;

const BREAKDOWN_CATEGORY = "cac:TaxTotal/cac:TaxSubtotal/cac:TaxCategory";

const codesInUse = fact((invoice) => new Set(everyCategory(invoice).filter(isUnderVat).map(categoryCodeOf)));

export function usesCategory(invoice: XmlElement, code: string): boolean {
  return codesInUse(invoice).has(code);
}

export function breakdownsOf(invoice: XmlElement, code: string): XmlElement[] {
  return all(invoice, BREAKDOWN_CATEGORY).filter((category) => categoryCodeOf(category) === code);
}

export function hasOneBreakdown(code: string): Omit<Check, "message"> {
  return {
    when: (invoice) => usesCategory(invoice, code),
    holds: (invoice) => breakdownsOf(invoice, code).filter(isUnderVat).length === 1,
    field: "taxBreakdown",
  };
}

/** A finding points at the first category that is not allowed. */
export function onlyCategories(...allowed: string[]): Omit<Check, "message"> {
  const offender = (invoice: XmlElement): XmlElement | undefined =>
    everyCategory(invoice)
      .find((category) => has(category, "cbc:ID") && !allowed.includes(categoryCodeOf(category)))
      ?.child("cbc:ID");
  return {
    holds: (invoice) => offender(invoice) === undefined,
    culprit: offender,
    field: "lines[].itemTaxCategoryCode",
    ownField: true,
  };
}

export function hasVatCategoryCode(element: XmlElement): boolean {
  return some(element, "cac:TaxCategory", (category) => isUnderVat(category) && has(category, "cbc:ID"));
}

export function rateOf(category: XmlElement): Decimal | undefined {
  return decimalIfAny(first(category, "cbc:Percent"));
}

export const hasPositiveRate: Test = (category) => rateOf(category)?.isPositive() ?? false;
export const hasZeroRate: Test = (category) => rateOf(category)?.isZero() ?? false;
export const hasNoRate = absent("cbc:Percent");

const isZero = (value: XmlElement): boolean => signOf(value) === 0;

/** As a double, where a few rules would otherwise read a decimal. */
export function zeroAt(path: Path): Pick<Check, "holds" | "figures"> {
  return {
    holds: (element) => some(element, path, isZero),
    ...against(path, () => Decimal.ZERO),
  };
}

/** A fact, since a line may have any number of categories and of VAT amounts. */
const statesZeroVat = fact((line) => some(line, LINE_VAT, isZero));

export const noVatOnLine: Omit<Check, "message"> = {
  holds: (category) => statesZeroVat(above(category, 2)),
  ...against(VAT_IN_AED, () => Decimal.ZERO),
  field: "lines[].vatLineAmountAed",
};

export const noVatInBreakdown: Omit<Check, "message"> = {
  ...equalTo("../cbc:TaxAmount", () => Decimal.ZERO),
  field: "taxBreakdown[].taxAmount",
};
