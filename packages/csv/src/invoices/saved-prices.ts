import type { Violation } from "@falaj/invoice";
import { atCell } from "../layout/read-rows.ts";
import type { Values } from "./columns.ts";
import type { Entry } from "./entry.ts";

/** A saved price is for its product's unit, in AED and without VAT. On any other terms it would be a wrong one. */
export function pricesInDoubt(
  { currency = "AED", prices_include_tax: includesTax }: Values,
  lines: Entry["lines"],
  productOf: (line: Values) => Values,
): Violation[] {
  const isPlain = currency === "AED" && includesTax !== "true";
  return lines.flatMap(({ row, values: line }) => {
    const { unit_price: savedPrice, unit = line.unit } = productOf(line);
    if (line.unit_price || !savedPrice || (isPlain && (line.unit ?? unit) === unit)) return [];
    const only = isPlain ? `for its own unit, ${unit}` : "in AED and without VAT";
    return atCell(row, "unit_price", `The saved product's price is taken only ${only}. Give this invoice's price.`);
  });
}
