import {
  against,
  all,
  type Cause,
  Decimal,
  decimalAt,
  decimalIfAny,
  doubleAt,
  fact,
  has,
  is,
  lacking,
  not,
  on,
  present,
  rule,
  some,
  subject,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { categoryCodeOf, everywhere } from "../facts.ts";
import * as at from "../places.ts";
import { TOLERANCE } from "./shared/amounts.ts";
import { breakdownsOf, hasPositiveRate, rateOf } from "./shared/category.ts";
import { taxableAmountAtRate } from "./shared/taxable-amount.ts";

const STANDARD_RATE = new Decimal(5n, 0);

const isStandard = (category: XmlElement): boolean => categoryCodeOf(category) === "S";

function hasStandardSupplies(invoice: XmlElement): boolean {
  return (
    everywhere(invoice, "cac:ClassifiedTaxCategory").some(isStandard) ||
    everywhere(invoice, "cac:AllowanceCharge").some((each) => some(each, "cac:TaxCategory", isStandard))
  );
}

/** Lines are not looked at: a wrong rate there shows as a breakdown that does not add up. */
function firstWrongRate(invoice: XmlElement): XmlElement | undefined {
  return everywhere(invoice, "cac:TaxCategory")
    .filter((category) => is(category, "cbc:ID", "S"))
    .flatMap((category) => all(category, "cbc:Percent"))
    .find((rate) => !STANDARD_RATE.equals(decimalIfAny(rate)));
}

function firstOnLines(isWrong: (category: XmlElement) => boolean): (invoice: XmlElement) => XmlElement | undefined {
  return fact((invoice) => everywhere(invoice, "cac:ClassifiedTaxCategory").find(isWrong));
}

const wronglyRated = firstOnLines((category) => isStandard(category) && !STANDARD_RATE.equals(rateOf(category)));
const uncoded = firstOnLines((category) => !has(category, "cbc:ID"));

/** The pack has no rule that a line's rate is 5, nor that a credit note line's category has a code. */
const linesLeftOut: Cause[] = [
  {
    when: (_, invoice) => wronglyRated(invoice) !== undefined,
    culprit: (_, invoice) => wronglyRated(invoice),
    figures: (_, invoice) => ({ expected: "5", actual: wronglyRated(invoice)?.child("cbc:Percent")?.text }),
    field: "lines[].itemTaxRate",
    message: "Give this standard-rated line the standard rate, so that it counts in the VAT breakdown.",
  },
  {
    when: (_, invoice) => uncoded(invoice) !== undefined,
    culprit: (_, invoice) => uncoded(invoice),
    field: "lines[].itemTaxCategoryCode",
    message: "Give the line's VAT category its code, so that it counts in the VAT breakdown.",
  },
];

const taxableAmount = taxableAmountAtRate("S", { withAdjustments: true });

/** Signs are dropped on both sides, so VAT of the wrong sign passes. */
function unsignedVat(category: XmlElement): Decimal | undefined {
  const rate = rateOf(category);
  return rate && decimalAt(category, "../cbc:TaxableAmount")?.abs().percent(rate).rounded();
}

function signedVat(category: XmlElement): Decimal | undefined {
  const vat = unsignedVat(category);
  return vat && doubleAt(category, "../cbc:TaxableAmount") < 0 ? Decimal.ZERO.minus(vat) : vat;
}

export const standardRatedRules = subject(
  "Standard rate (S)",
  on(
    at.invoice,
    rule("aligned-ibrp-s-01", {
      holds: (invoice) => hasStandardSupplies(invoice) === breakdownsOf(invoice, "S").length > 0,
      field: "taxBreakdown",
      message: "Give a VAT breakdown for category S if a line, allowance or charge has that category, and only then.",
    }),
    rule("ibr-190-ae", {
      holds: (invoice) => firstWrongRate(invoice) === undefined,
      culprit: firstWrongRate,
      figures: (invoice) => ({ expected: "5", actual: firstWrongRate(invoice)?.text }),
      field: "taxBreakdown[].rate",
      ownField: true,
      message: "Set the rate of VAT category S to 5.",
    }),
  ),
  on(
    at.standardRated.line,
    rule("aligned-ibrp-s-05", {
      holds: hasPositiveRate,
      field: "lines[].itemTaxRate",
      message: "Give a standard-rated line its VAT rate: 5.",
    }),
  ),
  on(
    at.standardRated.allowance,
    rule("aligned-ibrp-s-06", {
      holds: hasPositiveRate,
      field: "allowances[].rate",
      message: "Give a standard-rated allowance its VAT rate: 5.",
    }),
  ),
  on(
    at.standardRated.charge,
    rule("aligned-ibrp-s-07", {
      holds: hasPositiveRate,
      field: "charges[].rate",
      message: "Give a standard-rated charge its VAT rate: 5.",
    }),
  ),
  on(
    at.standardRated.breakdown,
    rule("aligned-ibrp-s-08", {
      ...taxableAmount,
      field: "taxBreakdown[].taxableAmount",
      message:
        "Set the taxable amount to the sum of the standard-rated lines at this breakdown's rate, plus such charges, less such allowances.",
      causes: [...linesLeftOut, ...taxableAmount.causes],
    }),
    rule("aligned-ibrp-s-09", {
      holds: (category) => {
        const stated = decimalAt(category, "../cbc:TaxAmount")?.abs();
        return (stated && unsignedVat(category)?.isWithin(TOLERANCE, stated)) ?? false;
      },
      ...against("../cbc:TaxAmount", signedVat),
      field: "taxBreakdown[].taxAmount",
      message: "Set the VAT amount to the taxable amount times the rate.",
      causes: [lacking(present("cbc:Percent"), "taxBreakdown[].rate", "the breakdown's rate")],
    }),
    rule("aligned-ibrp-s-10", {
      holds: not(present("cbc:TaxExemptionReason", "cbc:TaxExemptionReasonCode")),
      field: "taxBreakdown[]",
      subfield: (category) => (has(category, "cbc:TaxExemptionReason") ? "exemptionReason" : "exemptionReasonCode"),
      message: "Remove the exemption reason from the standard-rated VAT breakdown.",
    }),
  ),
);
