import { type Decimal, decimal, difference, percentOf, toMoney } from "../decimal.ts";
import { balanceOf, settleAdjustment } from "./adjustments.ts";
import { type DraftAdjustment, type DraftLine, mapAdjustments, present } from "./draft.ts";
import { type Precision, packAcceptsNet, roundNet } from "./rounding.ts";

const PRICE_DECIMALS = 6;

/** The line's price: its own, or its gross price less the discount on it. */
export function priceOf({ itemNetPrice, itemGrossPrice, itemPriceDiscount }: DraftLine): string | undefined {
  return itemNetPrice ?? (itemGrossPrice && difference(itemGrossPrice, itemPriceDiscount ?? "0"));
}

/** Quantity times price, before the line's allowances and charges. */
export function valueOfLine(line: DraftLine): Decimal {
  const value = decimal(line.quantity).times(decimal(priceOf(line)));
  const base = line.itemPriceBaseQuantity ?? "1";
  return base === "1" ? value : value.div(base);
}

export function withAdjustments(line: DraftLine, value: Decimal, precision: Precision): DraftLine {
  return mapAdjustments(line, (item, side) => settleAdjustment(item, side, value, precision));
}

/** Gives a line its prices and its net amount. A net amount that it already has stands, and the price gives way. */
export function settleLine(line: DraftLine, precision: Precision): DraftLine {
  const price = priceOf(line);
  if (price === undefined) return fromNetAmount(line, precision);
  const priced = fromPrice(line, price, precision);
  if (line.netAmount === undefined || decimal(line.netAmount).eq(decimal(priced.netAmount))) return priced;
  return fromNetAmount(line, precision);
}

function fromPrice(line: DraftLine, price: string, precision: Precision): DraftLine {
  const value = valueOfLine(line);
  const priced = {
    ...withAdjustments(line, value, precision),
    itemNetPrice: price,
    itemGrossPrice:
      line.itemGrossPrice ??
      (line.itemPriceDiscount ? plain(decimal(price).plus(line.itemPriceDiscount), precision.decimals) : price),
    itemPriceBaseQuantity: line.itemPriceBaseQuantity ?? "1",
  };
  return { ...priced, netAmount: roundNet(priced, value.plus(balanceOf(priced)), precision) };
}

function fromNetAmount(line: DraftLine, precision: Precision): DraftLine {
  const { decimals } = precision;
  const net = decimal(line.netAmount);
  const adjusted = withAdjustments(line, valueBehind(line, net), precision);
  const prices = pricesFor(net.minus(balanceOf(adjusted)), line, decimals);
  return present({ ...adjusted, ...prices, itemPriceDiscount: undefined, netAmount: toMoney(net, decimals) });
}

/** The value that the line's percentages must have been taken of, for it to come to `net`. */
function valueBehind(line: DraftLine, net: Decimal): Decimal {
  const isOpen = (item: DraftAdjustment): boolean => item.amount === undefined && item.baseAmount === undefined;
  const fixed = balanceOf(line, (item) => item.amount ?? percentOf(item.baseAmount, item.percent));
  const share = balanceOf(line, (item) => (isOpen(item) ? percentOf("1", item.percent) : "0")).plus(1);
  return share.eq(0) ? valueOfLine(line) : net.minus(fixed).div(share);
}

/** A price that gives exactly `value`: for the line's base quantity if that takes few decimals, else for all units. */
function pricesFor(value: Decimal, line: DraftLine, decimals: number): DraftLine {
  const quantity = decimal(line.quantity);
  const base = decimal(line.itemPriceBaseQuantity ?? "1");
  const each = quantity.eq(0) ? value : value.times(base).div(quantity).round(PRICE_DECIMALS);
  const exact = quantity.eq(0) || each.times(quantity).eq(value.times(base));
  const [price, per] = exact ? [each, base] : [quantity.lt(0) ? value.neg() : value, quantity.abs()];
  const gross = line.itemGrossPrice && decimal(line.itemGrossPrice).times(per).div(base).round(PRICE_DECIMALS);
  const wasDiscounted = decimal(line.itemGrossPrice).gt(decimal(priceOf(line)));
  return {
    itemNetPrice: plain(price, decimals),
    itemGrossPrice: plain(gross && wasDiscounted && gross.gt(price) ? gross : price, decimals),
    itemPriceBaseQuantity: per.toFixed(),
  };
}

/** With the currency's decimals, or as many more as it has. */
export function plain(price: Decimal, decimals: number): string {
  return price.round(decimals).eq(price) ? price.toFixed(decimals) : price.toFixed();
}

export function isSettled(line: DraftLine, precision: Precision): boolean {
  const exact = (): Decimal => valueOfLine(line).plus(balanceOf(line));
  return !line.itemNetPrice?.startsWith("-") && packAcceptsNet(line, exact, precision);
}
