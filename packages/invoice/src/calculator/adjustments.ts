import { type Decimal, decimal, sum, toMoney } from "../decimal.ts";
import { type Adjusted, type DraftAdjustment, present, type Side } from "./draft.ts";
import { type Precision, roundPercentage } from "./rounding.ts";

const REASONS: Record<Side, string> = { allowances: "Discount", charges: "Charge" };

/** Gives an allowance or a charge its amount and, as the pack wants one, a reason. `base` serves a bare percentage. */
export function settleAdjustment(
  item: DraftAdjustment,
  side: Side,
  base: Decimal,
  precision: Precision,
): DraftAdjustment {
  const { decimals } = precision;
  const reason = item.reason ?? (item.reasonCode ? undefined : REASONS[side]);
  const amount = item.amount && toMoney(decimal(item.amount), decimals);
  if (item.percent === undefined) return present({ ...item, reason, amount });
  const baseAmount = toMoney(decimal(item.baseAmount ?? base), decimals);
  return present({
    ...item,
    reason,
    baseAmount,
    amount: amount ?? roundPercentage(baseAmount, item.percent, precision),
  });
}

/** Charges less allowances, by their amounts unless `measure` takes something else of each. */
export function balanceOf(
  { allowances = [], charges = [] }: Adjusted,
  measure: (item: DraftAdjustment) => string | Decimal | undefined = (item) => item.amount,
): Decimal {
  return sum(charges.map(measure)).minus(sum(allowances.map(measure)));
}
