import type { Precision } from "../calculator/rounding.ts";
import { quoted } from "../checks/value-form.ts";
import { decimal, toMoney } from "../decimal.ts";
import { type Violation, violation } from "../violation.ts";
import type { Part } from "./parts.ts";
import { type OpenLine, shareOf } from "./remainder.ts";

export interface CreditedLine {
  readonly id: string;
  readonly quantity: string;
  /** To lower the price of those units by so much in all, in place of taking them back. */
  readonly netAmount?: string;
}

export function partsOf(
  asked: readonly CreditedLine[],
  lines: readonly OpenLine[],
  { decimals }: Precision,
): (Part | Violation)[] {
  // An invoice may give several lines one id. They are then asked for in their order.
  const unasked = new Map<string | undefined, OpenLine[]>();
  for (const open of lines) unasked.set(open.line.id, [...(unasked.get(open.line.id) ?? []), open]);
  const isNothing = ({ quantity, netAmount }: Omit<CreditedLine, "id">): boolean =>
    decimal(quantity).eq(0) && !netAmount;
  const maySkip = !asked.every(isNothing);
  return asked.flatMap(({ id, ...given }, index): Part | Violation | [] => {
    const open = unasked.get(id)?.shift();
    if (maySkip && isNothing(given) && !open?.quantity.eq(0)) return [];
    if (!open) {
      const cause = unasked.has(id) ? "is listed twice" : "is not on the invoice, or is wholly credited";
      return violation("FIELD_FORMAT", `lines[${index}].id`, `Line ${quoted(id)} ${cause}.`);
    }
    // An amount without units lowers the price of all that are left.
    const quantity = given.netAmount && decimal(given.quantity).eq(0) ? open.quantity : decimal(given.quantity);
    const net = given.netAmount ? decimal(toMoney(decimal(given.netAmount), decimals)) : undefined;
    const limits = [
      ["quantity", quantity, open.quantity],
      ["netAmount", net, open.net],
    ] as const;
    for (const [field, value, most] of limits) {
      if (!value || value.eq(most) || (value.times(most).gt(0) && value.abs().lt(most.abs()))) continue;
      const rule = value.times(most).gt(0) ? "CREDIT_EXCEEDS_INVOICE" : "FIELD_FORMAT";
      const message = `Of line ${quoted(id)}, ${most.toFixed()} remains to be credited. Give a ${field} up to that, and not zero.`;
      return violation(rule, `lines[${index}].${field}`, message, { expected: most.toFixed(), actual: given[field] });
    }
    return { open, quantity, net: net ?? shareOf(open, quantity, decimals) };
  });
}
