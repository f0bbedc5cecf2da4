import { type Decimal, decimal, percentOf, toMoney } from "../decimal.ts";
import type { DraftAdjustment, DraftLine } from "./draft.ts";

// The pack recomputes lines (ibr-147-ae) and percentages (ibr-131-ae, ibr-146-ae) in IEEE doubles, with no tolerance.
// The receiver runs that pack, so where a double lands on the other side of a half, the double decides.

const FILS = "0.01";

/** XPath rounds a half upwards, as `Math.round` does. */
function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function total(items: readonly DraftAdjustment[] = []): number {
  return items.reduce((sum, { amount }) => sum + Number(amount), 0);
}

/** Rounded half away from zero, or else the other neighbour. */
function nearestAccepted(exact: Decimal, accepts: (amount: string) => boolean): string {
  const nearest = toMoney(exact);
  if (accepts(nearest)) return nearest;
  const other = toMoney(exact.lt(nearest) ? decimal(nearest).minus(FILS) : decimal(nearest).plus(FILS));
  return accepts(other) ? other : nearest;
}

export function packAcceptsNet(line: DraftLine, netAmount: string | undefined): boolean {
  const price = Number(line.itemNetPrice) / Number(line.itemPriceBaseQuantity);
  const expected = Number(line.quantity) * price + total(line.charges) - total(line.allowances);
  return rounded(Number(netAmount)) === rounded(expected);
}

export function packAcceptsPercentage({ amount, baseAmount, percent }: DraftAdjustment): boolean {
  const expected = (Number(baseAmount) * Number(percent)) / 100;
  return Number(amount) === expected || Number(amount) === rounded(expected);
}

export function roundNet(line: DraftLine, exact: Decimal): string {
  return nearestAccepted(exact, (amount) => packAcceptsNet(line, amount));
}

export function roundPercentage(baseAmount: string, percent: string): string {
  const accepts = (amount: string): boolean => packAcceptsPercentage({ amount, baseAmount, percent });
  return nearestAccepted(percentOf(baseAmount, percent), accepts);
}
