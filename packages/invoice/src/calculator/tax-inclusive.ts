import { type Decimal, decimal, smallestAmount, sum, toMoney } from "../decimal.ts";
import { balanceOf, settleAdjustment } from "./adjustments.ts";
import { isTaxed, withoutVat } from "./categories.ts";
import { type Draft, type DraftAdjustment, type DraftLine, mapAdjustments, present } from "./draft.ts";
import { priceOf, valueOfLine, withAdjustments } from "./lines.ts";
import type { Precision } from "./rounding.ts";

/** The standard-rated amounts that were stated with their VAT: what they come to without it, and that VAT. */
export interface Included {
  readonly net: Decimal;
  readonly vat: Decimal;
}

/**
 * The draft with net amounts in place of prices that include VAT. The buyer was quoted the prices with VAT,
 * so their total stands to the fils: the VAT is taken out of that total, and the lines share what is left.
 */
export function takeOutVat(draft: Draft, precision: Precision): { draft: Draft; included: Included } {
  const { decimals } = precision;
  const sharing = draft.lines.filter((line) => sharesVat(line, decimals));
  const grossOfLine = new Map(sharing.map((line) => [line, grossOf(line, precision)]));
  const linesGross = sum([...grossOfLine.values()]);
  const statedNets = sum(draft.lines.map((line) => (isTaxed(line.itemTaxCategoryCode) ? line.netAmount : "0")));
  const grossBase = linesGross.plus(statedNets.div(withoutVat("1")));
  const withVat = mapAdjustments(draft, (item, side) => settleAdjustment(item, side, grossBase, precision));
  const gross = linesGross.plus(balanceOf(withVat, taxedAmount));

  const netBase = withoutVat(linesGross).plus(statedNets);
  const netted = mapAdjustments(draft, (item, side) =>
    isTaxed(item.categoryCode) ? settleAdjustment(netAdjustment(item, decimals), side, netBase, precision) : item,
  );
  const adjustments = balanceOf(netted, taxedAmount);
  const netOfLine = shareOut(decimal(toMoney(withoutVat(gross), decimals)).minus(adjustments), grossOfLine, decimals);
  const lines = draft.lines.map((line) =>
    isTaxed(line.itemTaxCategoryCode) ? netLine(line, decimals, netOfLine.get(line)) : line,
  );
  const net = sum([...netOfLine.values()]).plus(adjustments);
  return { draft: { ...netted, lines }, included: { net, vat: gross.minus(net) } };
}

function taxedAmount(item: DraftAdjustment): string | undefined {
  return isTaxed(item.categoryCode) ? item.amount : "0";
}

function sharesVat(line: DraftLine, decimals: number): boolean {
  // A free line that is only its charges has no price in which a moved fils could go.
  const isPriceless =
    (line.allowances ?? line.charges) !== undefined && valueOfLine(line).abs().lt(smallestAmount(decimals).times(10));
  return isTaxed(line.itemTaxCategoryCode) && line.netAmount === undefined && !isPriceless;
}

function grossOf(line: DraftLine, precision: Precision): Decimal {
  const value = valueOfLine(line);
  return decimal(toMoney(value.plus(balanceOf(withAdjustments(line, value, precision))), precision.decimals));
}

/** Rounds each line by itself, then moves a fils on those nearest to a half until they add up to `total`. */
function shareOut(
  total: Decimal,
  grossOfLine: ReadonlyMap<DraftLine, Decimal>,
  decimals: number,
): Map<DraftLine, string> {
  const unit = smallestAmount(decimals);
  const shares = [...grossOfLine]
    .filter(([, gross]) => !gross.eq(0))
    .map(([line, gross]) => {
      const exact = withoutVat(gross);
      const net = decimal(toMoney(exact, decimals));
      return { line, net, left: exact.minus(net) };
    });
  const short = total
    .minus(sum(shares.map(({ net }) => net)))
    .div(unit)
    .toNumber();
  const direction = Math.sign(short);
  shares.sort((a, b) => b.left.cmp(a.left) * direction);
  const nets = new Map([...grossOfLine.keys()].map((line) => [line, (0).toFixed(decimals)]));
  for (const [at, { line, net }] of shares.entries()) {
    const fils = Math.max(0, Math.ceil((Math.abs(short) - at) / shares.length));
    nets.set(line, toMoney(net.plus(unit.times(fils * direction)), decimals));
  }
  return nets;
}

function netLine(line: DraftLine, decimals: number, netAmount = line.netAmount): DraftLine {
  const net = (price: string | undefined): string | undefined => price && withoutVat(price).round(6).toFixed();
  const prices = { itemNetPrice: net(priceOf(line)), itemGrossPrice: net(line.itemGrossPrice) };
  return present({
    ...mapAdjustments(line, (item) => netAdjustment(item, decimals)),
    ...prices,
    itemPriceDiscount: undefined,
    netAmount,
  });
}

function netAdjustment(item: DraftAdjustment, decimals: number): DraftAdjustment {
  const net = (amount: string | undefined): string | undefined => amount && toMoney(withoutVat(amount), decimals);
  const amount = item.percent === undefined ? net(item.amount) : undefined;
  return present({ ...item, amount, baseAmount: net(item.baseAmount) });
}
