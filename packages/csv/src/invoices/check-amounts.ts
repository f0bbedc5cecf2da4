import { decimal, decimalPlaces, percentOf, smallestAmount, toMoney } from "@falaj/invoice";
import { isTaxed, STANDARD_RATE, withoutVat } from "@falaj/invoice/calculator";
import { atCell } from "../layout/read-rows.ts";
import { valueOfLine } from "./check-entry.ts";
import type { Findings } from "./check-rows.ts";
import type { Entry } from "./entry.ts";

/** A line's net amount stands, and its price gives way. But the price may show that the amount is not what it seems. */
export function amountsAgainstPrices(entry: Entry, decimals: number): Findings {
  const findings: Findings = { violations: [], warnings: [] };
  for (const { row, values } of entry.lines) {
    const { line_net: net, unit_price: price, quantity, discount = "0", discount_percent: percent = "0" } = values;
    if (net === undefined || price === undefined) continue;
    const value = valueOfLine(values);
    const off = discount === "0" ? `${percent}%` : discount;
    const priced = value.minus(off.endsWith("%") ? percentOf(value, off.slice(0, -1)) : off);
    // The price may itself be rounded, to its last decimal.
    const slack = smallestAmount(Math.max(decimals, decimalPlaces(price)))
      .times(decimal(quantity).abs())
      .div(2)
      .plus(smallestAmount(decimals));
    const isNear = (amount: typeof priced): boolean => amount.minus(net).abs().lte(slack);
    const isStandard = isTaxed(values.tax_category);
    const includesVat = isStandard && entry.values.prices_include_tax === "true";
    const expected = includesVat ? withoutVat(priced) : priced;
    if (isNear(expected)) continue;

    const detail = { expected: toMoney(expected, decimals), actual: toMoney(decimal(net), decimals) };
    const hasVat = isStandard && isNear(expected.plus(percentOf(expected, STANDARD_RATE)));
    const cause = hasVat ? " It seems to include VAT, which would then be charged twice." : "";
    const message = `The amount is ${detail.actual}, but quantity and price give ${detail.expected} without VAT.${cause}`;
    const isChecked = [entry.values.invoice_total, entry.values.invoice_vat, values.line_total, values.line_vat].some(
      Boolean,
    );
    if (hasVat && includesVat && !isChecked) {
      findings.violations.push(
        atCell(row, "line_net", `${message} An amount with VAT belongs in line_total.`, "CSV_ROW", detail),
      );
    } else findings.warnings.push(atCell(row, "line_net", `${message} The amount stands.`, "CSV_NET_MISMATCH", detail));
  }
  return findings;
}
