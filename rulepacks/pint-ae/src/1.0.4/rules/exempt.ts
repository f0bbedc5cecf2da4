import { absent, is, on, present, rule, subject } from "@falaj/rules/vocabulary";
import * as at from "../places.ts";
import { hasNoRate, hasOneBreakdown, hasZeroRate, noVatInBreakdown, VAT_IN_AED } from "./shared/category.ts";
import { exactTaxableAmount } from "./shared/taxable-amount.ts";

export const exemptRules = subject(
  "Exempt (E)",
  on(
    at.invoice,
    rule("aligned-ibrp-e-01", {
      ...hasOneBreakdown("E"),
      message: "Give exactly one VAT breakdown for category E, since the document uses it.",
    }),
  ),
  on(
    at.line,
    rule("ibr-167-ae", {
      when: (line) => is(line, "cac:Item/cac:ClassifiedTaxCategory/cbc:ID", "E"),
      holds: present("cac:Item/cac:ClassifiedTaxCategory/cbc:TaxExemptionReasonCode"),
      field: "lines[].itemTaxExemptionReasonCode",
      message: "Give an exempt line its exemption code, one of DL8.46.1 to DL8.46.4.",
    }),
  ),
  on(
    at.exempt.line,
    rule("aligned-ibrp-e-05", {
      holds: hasNoRate,
      field: "lines[].itemTaxRate",
      message: "Leave the VAT rate out of an exempt line.",
    }),
    rule("ibr-163-ae", {
      holds: absent(VAT_IN_AED),
      field: "lines[].vatLineAmountAed",
      message: "Leave the VAT amount out of an exempt line.",
    }),
  ),
  on(
    at.exempt.allowance,
    rule("aligned-ibrp-e-06", {
      holds: hasZeroRate,
      field: "allowances[].rate",
      message: "Set the VAT rate of an exempt allowance to 0. Unlike an exempt line, it needs one.",
    }),
  ),
  on(
    at.exempt.charge,
    rule("aligned-ibrp-e-07", {
      holds: hasZeroRate,
      field: "charges[].rate",
      message: "Set the VAT rate of an exempt charge to 0. Unlike an exempt line, it needs one.",
    }),
  ),
  on(
    at.exempt.breakdown,
    rule("aligned-ibrp-e-08", {
      ...exactTaxableAmount("E"),
      field: "taxBreakdown[].taxableAmount",
      message:
        "Set the taxable amount to exactly the sum of the exempt lines, plus such charges, less such allowances.",
    }),
    rule("aligned-ibrp-e-09", {
      ...noVatInBreakdown,
      message: "Set the VAT amount of the exempt breakdown to 0.",
    }),
    rule("ibr-121-ae", {
      holds: hasNoRate,
      field: "taxBreakdown[].rate",
      message: "Leave the rate out of the exempt breakdown.",
    }),
  ),
);
