import { balanceOf } from "../calculator/adjustments.ts";
import { VAT_TOLERANCE, vatOn } from "../calculator/categories.ts";
import { type Adjusted, type DraftAdjustment, type DraftLine, mapAdjustments, present } from "../calculator/draft.ts";
import { valueOfLine } from "../calculator/lines.ts";
import { type Precision, roundPercentage } from "../calculator/rounding.ts";
import { type Decimal, decimal, sum, toMoney } from "../decimal.ts";
import type { OpenAdjustment, OpenLine } from "./remainder.ts";

/** So much of a line is credited now. */
export interface Part {
  readonly open: OpenLine;
  readonly quantity: Decimal;
  readonly net: Decimal;
}

export function takesAll({ open, quantity, net }: Part): boolean {
  return net.eq(open.net) && quantity.eq(open.quantity);
}

export function weightOf(lines: readonly { net: Decimal }[]): Decimal {
  return sum(lines.map(({ net }) => net.abs()));
}

/** The line at its own price, with its discounts and charges in proportion. The first of them takes the rounding. */
export function lineOf({ open: { line }, quantity, net }: Part, precision: Precision): DraftLine {
  const { decimals } = precision;
  const whole = decimal(line.quantity);
  const share = whole.eq(0) ? decimal("1") : quantity.div(whole);
  const part: DraftLine = { ...line, quantity: quantity.toFixed(), netAmount: toMoney(net, decimals) };
  const scaled = mapAdjustments(part, (item) => withAmount(item, decimal(item.amount).times(share), precision));
  const side = scaled.allowances?.length ? "allowances" : "charges";
  const [first, ...others] = scaled[side] ?? [];
  const gap = decimal(toMoney(valueOfLine(scaled).plus(balanceOf(scaled)), decimals)).minus(net);
  const amount = decimal(first?.amount).plus(side === "allowances" ? gap : gap.neg());
  const original = line[side]?.[0];
  // A wider gap is a lower price, which the calculator then works out.
  if (!original || amount.lt(0) || gap.abs().gt("0.05")) return scaled;
  return { ...scaled, [side]: [withAmount(original, amount, precision), ...others] };
}

/** A percentage stays one only where it still gives the amount. */
function withAmount(item: DraftAdjustment, exact: Decimal, precision: Precision): DraftAdjustment {
  const { percent, baseAmount: whole, ...fixed } = item;
  const amount = toMoney(exact, precision.decimals);
  if (percent === undefined || decimal(item.amount).eq(0)) return { ...fixed, amount };
  const baseAmount = toMoney(decimal(whole).times(exact).div(decimal(item.amount)), precision.decimals);
  const holds = roundPercentage(baseAmount, percent, precision) === amount;
  return holds ? { ...fixed, percent, baseAmount, amount } : { ...fixed, amount };
}

/** Each follows the lines of its tax category or, where none of those is left, all lines. */
export function adjustmentsOf(
  adjustments: readonly OpenAdjustment[],
  lines: readonly OpenLine[],
  parts: readonly Part[],
  precision: Precision,
): Adjusted {
  const followed: Required<Adjusted> = { allowances: [], charges: [] };
  for (const { item, side, amount } of adjustments) {
    const ofCategory = ({ line }: OpenLine): boolean => line.itemTaxCategoryCode === item.categoryCode;
    const follows = lines.some(ofCategory) ? ofCategory : () => true;
    const [left, taken] = [lines.filter(follows), parts.filter(({ open }) => follows(open))];
    const isLast = taken.length === left.length && taken.every(takesAll);
    if (!isLast && weightOf(left).eq(0)) continue;
    const part = withAmount(item, isLast ? amount : amount.times(weightOf(taken)).div(weightOf(left)), precision);
    if (!decimal(part.amount).eq(0)) followed[side].push(part);
  }
  const { allowances, charges } = followed;
  return present({ allowances: allowances[0] && allowances, charges: charges[0] && charges });
}

/**
 * A part's VAT is its own 5%, and the last takes what is left. The rules bound how far that may be from 5%, so a part
 * gives way by a fils where the roundings have piled up.
 */
export function vatOf(
  taxable: Decimal,
  left: { readonly taxable: Decimal; readonly vat: Decimal },
  isLast: boolean,
  { decimals }: Precision,
): string {
  // The rules round their 5% to two decimals, whatever the currency.
  const slack = decimal(decimals === 2 ? VAT_TOLERANCE : "0.014");
  const bounded = (gap: Decimal, most: Decimal): Decimal => (gap.abs().lte(most) ? gap : most.times(gap.s));
  const own = decimal(vatOn(taxable, "S", decimals));
  const isSpent = left.vat.gte(0) && own.gt(left.vat) && taxable.lte(left.taxable);
  if (isSpent) return toMoney(own.minus(bounded(own.minus(left.vat), slack)), decimals);
  const gap = left.vat.minus(own).minus(vatOn(left.taxable.minus(taxable), "S", decimals));
  return toMoney(own.plus(bounded(isLast ? gap : gap.minus(bounded(gap, slack)), slack)), decimals);
}
