import { on, rule, subject } from "@falaj/rules/vocabulary";
import * as at from "../places.ts";
import { hasOneBreakdown, hasZeroRate, noVatInBreakdown, noVatOnLine, zeroAt } from "./shared/category.ts";
import { exactTaxableAmount } from "./shared/taxable-amount.ts";

export const zeroRatedRules = subject(
  "Zero rate (Z)",
  on(
    at.invoice,
    rule("aligned-ibrp-z-01", {
      ...hasOneBreakdown("Z"),
      message: "Give exactly one VAT breakdown for category Z, since the document uses it.",
    }),
  ),
  on(
    at.zeroRated.line,
    rule("aligned-ibrp-z-05", {
      holds: hasZeroRate,
      field: "lines[].itemTaxRate",
      message: "Set the VAT rate of a zero-rated line to 0.",
    }),
    rule("ibr-165-ae", {
      ...noVatOnLine,
      message: "Set the VAT amount of a zero-rated line to 0.",
    }),
  ),
  on(
    at.zeroRated.allowance,
    rule("aligned-ibrp-z-06", {
      holds: hasZeroRate,
      field: "allowances[].rate",
      message: "Set the VAT rate of a zero-rated allowance to 0.",
    }),
  ),
  on(
    at.zeroRated.charge,
    rule("aligned-ibrp-z-07", {
      holds: hasZeroRate,
      field: "charges[].rate",
      message: "Set the VAT rate of a zero-rated charge to 0.",
    }),
  ),
  on(
    at.zeroRated.breakdown,
    rule("aligned-ibrp-z-08", {
      ...exactTaxableAmount("Z"),
      field: "taxBreakdown[].taxableAmount",
      message:
        "Set the taxable amount to exactly the sum of the zero-rated lines, plus such charges, less such allowances.",
    }),
    rule("aligned-ibrp-z-09", {
      ...noVatInBreakdown,
      message: "Set the VAT amount of the zero-rated breakdown to 0.",
    }),
    rule("ibr-120-ae", {
      ...zeroAt("cbc:Percent"),
      field: "taxBreakdown[].rate",
      message: "Set the rate of the zero-rated breakdown to 0.",
    }),
  ),
);
