import {
  above,
  all,
  atMostOne,
  codeFrom,
  codes,
  has,
  isOneOf,
  on,
  present,
  rule,
  some,
  subject,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { categoryCodeOf, isCommercial, isUnderVat, LINE_NAMES, ofType } from "../facts.ts";
import * as at from "../places.ts";
import { hasVatCategoryCode, onlyCategories } from "./shared/category.ts";

const LINE_CATEGORY = "cac:Item/cac:ClassifiedTaxCategory";
const WITHOUT_RATE = ["E", "O"];

const isTaxable = (category: XmlElement): boolean => !WITHOUT_RATE.includes(categoryCodeOf(category));

export const vatRules = subject(
  "VAT categories and breakdown",
  on(
    at.categoryCode,
    rule("ibr-139-ae", {
      ...codeFrom(codes("S Z E O AE N")),
      field: "lines[].itemTaxCategoryCode",
      ownField: true,
      message:
        "Use VAT category S (standard), Z (zero rated), E (exempt), O (out of scope), AE (reverse charge) or N (additional VAT).",
    }),
  ),
  on(
    at.invoice,
    rule("ibr-122-ae", {
      when: isCommercial,
      ...onlyCategories("E", "O", "Z"),
      message: "A commercial document takes only VAT categories E, O and Z. For any other, issue a tax document.",
    }),
    rule("ibr-151-ae", {
      when: ofType("380", "381"),
      holds: (invoice) => LINE_NAMES.some((line) => some(invoice, `${line}/${LINE_CATEGORY}`, isTaxable)),
      field: "documentKind",
      message:
        "A tax document needs a line that is neither exempt (E) nor out of scope (O). Issue a commercial invoice (480) or commercial credit note (81) instead.",
    }),
  ),
  on(
    at.line,
    rule("ibr-145-ae", {
      holds: present(LINE_CATEGORY),
      field: "lines[].itemTaxCategoryCode",
      message: "Give the line a VAT category.",
    }),
    // The official text exempts commercial documents, but its test applies to them alone.
    rule("ibr-123-ae", {
      when: (line) => isCommercial(above(line)),
      holds: (line) => all(line, LINE_CATEGORY).length === 1,
      field: "lines[].itemTaxCategoryCode",
      message: "Give each line of a commercial document exactly one VAT category.",
    }),
    rule(
      "ibr-sr-38",
      atMostOne(
        `${LINE_CATEGORY}/cbc:TaxExemptionReason`,
        "lines[].itemTaxExemptionReason",
        "exemption reason on each line",
      ),
    ),
  ),
  on(
    at.invoiceLineCategory,
    rule("ibr-sr-58", {
      holds: present("cbc:ID"),
      field: "lines[].itemTaxCategoryCode",
      message: "Give the line's VAT category its code.",
    }),
  ),
  on(
    at.breakdown,
    rule("aligned-ibrp-045", {
      holds: present("cbc:TaxableAmount"),
      field: "taxBreakdown[].taxableAmount",
      message: "Give the VAT breakdown its taxable amount.",
    }),
    rule("aligned-ibrp-046", {
      holds: present("cbc:TaxAmount"),
      field: "taxBreakdown[].taxAmount",
      message: "Give the VAT breakdown its VAT amount.",
    }),
    rule("aligned-ibrp-047", {
      holds: hasVatCategoryCode,
      field: "taxBreakdown[].categoryCode",
      message: "Give the VAT breakdown a category, under tax scheme VAT.",
    }),
    rule("aligned-ibrp-048", {
      holds: (breakdown) =>
        some(
          breakdown,
          "cac:TaxCategory",
          (category) => isUnderVat(category) && (has(category, "cbc:Percent") || !isTaxable(category)),
        ),
      field: "taxBreakdown[].rate",
      message: "Give the VAT breakdown a rate, unless its category is E or O.",
    }),
    rule("ibr-119-ae", {
      holds: (breakdown) =>
        has(breakdown, "cac:TaxCategory/cbc:Percent") !== isOneOf(breakdown, "cac:TaxCategory/cbc:ID", WITHOUT_RATE),
      field: "taxBreakdown[].rate",
      message: "In the VAT breakdown, leave the rate out for categories E and O, and give it for every other.",
    }),
    rule(
      "ibr-sr-32",
      atMostOne(
        "cac:TaxCategory/cbc:TaxExemptionReason",
        "taxBreakdown[].exemptionReason",
        "exemption reason in each VAT breakdown",
      ),
    ),
  ),
);
