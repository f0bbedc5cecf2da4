import { on, rule, subject } from "@falaj/rules/vocabulary";
import * as at from "../places.ts";
import { hasNoRate, hasOneBreakdown, noVatInBreakdown } from "./shared/category.ts";
import { exactTaxableAmount } from "./shared/taxable-amount.ts";

export const outOfScopeRules = subject(
  "Out of scope (O)",
  on(
    at.invoice,
    rule("aligned-ibrp-o-01", {
      ...hasOneBreakdown("O"),
      message: "Give exactly one VAT breakdown for category O, since the document uses it.",
    }),
  ),
  on(
    at.outOfScope.line,
    rule("aligned-ibrp-o-05", {
      holds: hasNoRate,
      field: "lines[].itemTaxRate",
      message: "Leave the VAT rate out of an out-of-scope line.",
    }),
  ),
  on(
    at.outOfScope.allowance,
    rule("aligned-ibrp-o-06", {
      holds: hasNoRate,
      field: "allowances[].rate",
      message: "Leave the VAT rate out of an out-of-scope allowance.",
    }),
  ),
  on(
    at.outOfScope.charge,
    rule("aligned-ibrp-o-07", {
      holds: hasNoRate,
      field: "charges[].rate",
      message: "Leave the VAT rate out of an out-of-scope charge.",
    }),
  ),
  on(
    at.outOfScope.breakdown,
    rule("aligned-ibrp-o-08", {
      ...exactTaxableAmount("O"),
      field: "taxBreakdown[].taxableAmount",
      message:
        "Set the taxable amount to exactly the sum of the out-of-scope lines, plus such charges, less such allowances.",
    }),
    rule("aligned-ibrp-o-09", {
      ...noVatInBreakdown,
      message: "Set the VAT amount of the out-of-scope breakdown to 0.",
    }),
    rule("aligned-ibrp-o-11-ae", {
      holds: hasNoRate,
      field: "taxBreakdown[].rate",
      message: "Leave the rate out of the out-of-scope breakdown.",
    }),
  ),
);
