import {
  above,
  against,
  all,
  type Check,
  Decimal,
  decimalAt,
  decimalIfAny,
  EvaluationError,
  fact,
  first,
  some,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { categoryCodeOf, everywhere, isAllowance, isCharge, LINE_NAMES } from "../../facts.ts";
import { sumOf, TOLERANCE } from "./amounts.ts";

// What the taxable amount of a VAT breakdown must add up to.

const TAXABLE = "../cbc:TaxableAmount";
const ANY_RATE = "any";

type Contributor = (typeof LINE_NAMES)[number] | "cac:AllowanceCharge";

interface Share {
  /** Whether anything in the document, at whatever depth, has this category and rate. */
  isUsed: boolean;
  amount: Decimal;
}

const NO_SHARE: Share = { isUsed: false, amount: Decimal.ZERO };

function amountOf(contributors: readonly XmlElement[], name: Contributor): Decimal {
  if (name !== "cac:AllowanceCharge") return sumOf(contributors, "cbc:LineExtensionAmount");
  return sumOf(contributors.filter(isCharge), "cbc:Amount").minus(
    sumOf(contributors.filter(isAllowance), "cbc:Amount"),
  );
}

/** The shares of one kind of contributor in a category, by rate. An element with two categories has all their rates. */
function sharesOf(name: Contributor, code: string, byRate: boolean): (invoice: XmlElement) => Map<string, Share> {
  const path = name === "cac:AllowanceCharge" ? "cac:TaxCategory" : "cac:Item/cac:ClassifiedTaxCategory";
  const hasCode = (category: XmlElement): boolean => categoryCodeOf(category) === code;
  const ratesOf = (element: XmlElement): string[] =>
    byRate ? all(element, path).map((category) => String(decimalAt(category, "cbc:Percent"))) : [ANY_RATE];

  return fact((invoice) => {
    const members = new Map<string, XmlElement[]>();
    for (const element of everywhere(invoice, name)) {
      if (!some(element, path, hasCode)) continue;
      for (const rate of ratesOf(element)) {
        const alike = members.get(rate);
        if (!alike) members.set(rate, [element]);
        else if (alike.at(-1) !== element) alike.push(element);
      }
    }
    const shares = new Map<string, Share>();
    for (const [rate, elements] of members) {
      const onDocument = elements.filter((element) => element.parent === invoice);
      shares.set(rate, { isUsed: true, amount: amountOf(onDocument, name) });
    }
    return shares;
  });
}

/** Lines, plus the document's charges, less its allowances: exact, unrounded, and whatever their rates. */
export function exactTaxableAmount(code: string): Pick<Check, "holds" | "figures"> {
  const adjustments = sharesOf("cac:AllowanceCharge", code, false);
  const lines = LINE_NAMES.map((name) => ({ name, shares: sharesOf(name, code, false) }));
  const accepted = (_: XmlElement, invoice: XmlElement): Decimal[] =>
    lines
      .filter(({ name }) => everywhere(invoice, name).length > 0)
      .map(({ shares }) => shares(invoice).get(ANY_RATE) ?? NO_SHARE)
      .map(({ amount }) => amount.plus((adjustments(invoice).get(ANY_RATE) ?? NO_SHARE).amount));
  return {
    holds: (category, invoice) => accepted(category, invoice).some((sum) => sum.equals(decimalAt(category, TAXABLE))),
    ...against(TAXABLE, (category, invoice) => accepted(category, invoice)[0]),
  };
}

/**
 * The same for one rate, give or take the tolerance. The official pack tries the sum over invoice lines
 * and then the sum over credit note lines, so allowances and charges alone are also accepted.
 */
export function taxableAmountAtRate(
  code: string,
  { withAdjustments = false } = {},
): Required<Pick<Check, "holds" | "causes">> & Pick<Check, "figures"> {
  const adjustments = sharesOf("cac:AllowanceCharge", code, true);
  const lines = LINE_NAMES.map((name) => sharesOf(name, code, true));

  function accepted(category: XmlElement, invoice: XmlElement): Decimal[] {
    const rate = decimalIfAny(first(category, "cbc:Percent"))?.toString();
    if (rate === undefined) return [];
    const adjustment = (withAdjustments && adjustments(invoice).get(rate)) || NO_SHARE;
    return lines
      .map((shares) => shares(invoice).get(rate) ?? NO_SHARE)
      .filter((share) => share.isUsed || adjustment.isUsed)
      .sort((left, right) => Number(right.isUsed) - Number(left.isUsed))
      .map((share) => share.amount.plus(adjustment.amount));
  }

  return {
    holds: (category, invoice) =>
      accepted(category, invoice).some((sum) => sum.isWithin(TOLERANCE, taxableAmountOf(category))),
    ...against(TAXABLE, (category, invoice) => accepted(category, invoice)[0]),
    causes: [
      {
        when: (category, invoice) => accepted(category, invoice).length === 0,
        field: "taxBreakdown[].rate",
        message: `No line has category ${code} at this breakdown's rate. Make the breakdown and its lines agree, or leave it out.`,
      },
    ],
  };
}

function taxableAmountOf(category: XmlElement): Decimal {
  const amount = decimalAt(category, TAXABLE);
  if (!amount) throw new EvaluationError(above(category), "has no taxable amount to compare. Give one");
  return amount;
}
