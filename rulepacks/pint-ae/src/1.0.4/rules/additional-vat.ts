import { all, is, on, rule, signOf, some, subject } from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { categoryCodeOf, everywhere, isUnderVat } from "../facts.ts";
import * as at from "../places.ts";
import { zeroAt } from "./shared/category.ts";
import { taxableAmountAtRate } from "./shared/taxable-amount.ts";

/** The official pack overlooks the lines here, so a line in N passes without a breakdown. */
function usesCategoryOutsideLines(invoice: XmlElement): boolean {
  return everywhere(invoice, "cac:TaxCategory").some((each) => categoryCodeOf(each) === "N" && isUnderVat(each));
}

function breakdownsAtAnyDepth(invoice: XmlElement): XmlElement[] {
  return everywhere(invoice, "cac:TaxTotal")
    .flatMap((total) => all(total, "cac:TaxSubtotal"))
    .filter((breakdown) => is(breakdown, "cac:TaxCategory/cbc:ID", "N"));
}

export const additionalVatRules = subject(
  "Additional VAT and the margin scheme (N)",
  on(
    at.invoice,
    rule("ibr-105-ae", {
      when: usesCategoryOutsideLines,
      holds: (invoice) => breakdownsAtAnyDepth(invoice).length === 1,
      field: "taxBreakdown",
      message: "Give exactly one VAT breakdown for category N, since the document uses it.",
    }),
  ),
  on(
    at.line,
    rule("ibr-111-ae", {
      when: (line) => is(line, "cac:Item/cac:ClassifiedTaxCategory/cbc:ID", "N"),
      holds: (line) => some(line, "cac:Item/cac:ClassifiedTaxCategory/cbc:Percent", (rate) => signOf(rate) > 0),
      field: "lines[].itemTaxRate",
      message: "Give a category N line a VAT rate above zero.",
    }),
  ),
  on(
    at.additionalVat.breakdown,
    rule("ibr-102-ae", {
      ...taxableAmountAtRate("N"),
      field: "taxBreakdown[].taxableAmount",
      message: "Set the taxable amount to the sum of the category N lines at this breakdown's rate.",
    }),
    rule("ibr-108-ae", {
      ...zeroAt("../cbc:TaxAmount"),
      field: "taxBreakdown[].taxAmount",
      message: "Set the VAT amount of the category N breakdown to 0.",
    }),
  ),
);
