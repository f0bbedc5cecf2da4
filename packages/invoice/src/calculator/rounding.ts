import { type Decimal, decimal, percentOf, smallestAmount, toMoney } from "../decimal.ts";
import { currencyDecimals, packFacts, type RulePackId } from "../rule-packs.ts";
import type { DraftAdjustment, DraftLine } from "./draft.ts";

// Packs recompute lines (ibr-147-ae) and percentages (ibr-131-ae, ibr-146-ae). 1.0.4 does so in IEEE doubles, to two
// decimals and with no tolerance. A receiver may run it, so where a double lands on the other side of a half, the
// double decides: later packs accept either side.

/** How one document's amounts are rounded and checked. */
export interface Precision {
  readonly decimals: number;
  /** How far the pack lets an amount be from the exact one. Without it, the pack's doubles must agree. */
  readonly tolerance: string | undefined;
}

export function precisionOf(currencyCode: string | undefined, rulePackId: RulePackId): Precision {
  return { decimals: currencyDecimals(currencyCode, rulePackId), tolerance: packFacts(rulePackId).amountTolerance };
}

/** XPath rounds a half upwards, as `Math.round` does. */
function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function total(items: readonly DraftAdjustment[] = []): number {
  return items.reduce((sum, { amount }) => sum + Number(amount), 0);
}

function doublesAcceptNet(line: DraftLine, netAmount: string | undefined): boolean {
  const price = Number(line.itemNetPrice) / Number(line.itemPriceBaseQuantity);
  const expected = Number(line.quantity) * price + total(line.charges) - total(line.allowances);
  return rounded(Number(netAmount)) === rounded(expected);
}

function doublesAcceptPercentage({ amount, baseAmount, percent }: DraftAdjustment): boolean {
  const expected = (Number(baseAmount) * Number(percent)) / 100;
  return Number(amount) === expected || Number(amount) === rounded(expected);
}

export function packAcceptsNet(line: DraftLine, exact: () => Decimal, { tolerance }: Precision): boolean {
  if (tolerance === undefined) return doublesAcceptNet(line, line.netAmount);
  return exact().minus(decimal(line.netAmount)).abs().lte(tolerance);
}

export function packAcceptsPercentage(item: DraftAdjustment, { tolerance }: Precision): boolean {
  if (tolerance === undefined) return doublesAcceptPercentage(item);
  return percentOf(item.baseAmount, item.percent).minus(decimal(item.amount)).abs().lte(tolerance);
}

/** Rounded half away from zero, or else the other neighbour. */
function nearestAccepted(exact: Decimal, { decimals }: Precision, accepts: (amount: string) => boolean): string {
  const nearest = toMoney(exact, decimals);
  if (decimals !== 2 || accepts(nearest)) return nearest;
  const step = smallestAmount(decimals).times(exact.lt(nearest) ? -1 : 1);
  const other = toMoney(step.plus(nearest), decimals);
  return accepts(other) ? other : nearest;
}

export function roundNet(line: DraftLine, exact: Decimal, precision: Precision): string {
  return nearestAccepted(exact, precision, (amount) => doublesAcceptNet(line, amount));
}

export function roundPercentage(baseAmount: string, percent: string, precision: Precision): string {
  const accepts = (amount: string): boolean => doublesAcceptPercentage({ amount, baseAmount, percent });
  return nearestAccepted(percentOf(baseAmount, percent), precision, accepts);
}
