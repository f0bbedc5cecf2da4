import { SIDES, type Side } from "../calculator/draft.ts";
import { type Decimal, decimal, smallestAmount, toMoney } from "../decimal.ts";
import type { AllowanceCharge, Invoice, Line } from "../model/invoice.ts";

/** What credit notes have left of a line. */
export interface OpenLine {
  readonly line: Line;
  quantity: Decimal;
  net: Decimal;
  /** Shares are taken of this, so that their roundings do not pile up. It moves when a credit is out of proportion. */
  basis: { readonly quantity: Decimal; readonly net: Decimal };
}

export interface OpenAdjustment {
  readonly item: Partial<AllowanceCharge>;
  readonly side: Side;
  amount: Decimal;
}

export interface Remainder {
  readonly lines: OpenLine[];
  readonly adjustments: OpenAdjustment[];
}

/** The net amount of so many of the units that are left. */
export function shareOf({ quantity, net, basis }: OpenLine, units: Decimal, decimals: number): Decimal {
  if (units.eq(quantity) || basis.quantity.eq(0)) return net;
  return net.minus(toMoney(basis.net.times(quantity.minus(units)).div(basis.quantity), decimals));
}

/** An ERP's own credit notes need not repeat the invoice's lines. What cannot be placed still lessens what remains. */
export function remainderOf(invoice: Invoice, notes: readonly Invoice[], decimals: number): Remainder {
  const lines = invoice.lines.map((line): OpenLine => {
    const whole = { quantity: decimal(line.quantity), net: decimal(line.netAmount) };
    return { line, ...whole, basis: whole };
  });
  const byItem = new Map<string, OpenLine[]>();
  for (const open of lines) byItem.set(itemOf(open.line), [...(byItem.get(itemOf(open.line)) ?? []), open]);
  const adjustments = adjustmentsOf(invoice);
  const unplaced = new Map<string | undefined, Decimal>();
  const addUnplaced = (category: string | undefined, amount: Decimal): void => {
    unplaced.set(category, amount.plus(decimal(unplaced.get(category))));
  };

  for (const note of notes) {
    for (const line of note.lines) {
      const alike = byItem.get(itemOf(line))?.filter(isOpen) ?? [];
      // An ERP numbers a note's lines afresh, so the price says more than the id.
      const samePrice = alike.filter((each) => decimal(each.line.itemNetPrice).eq(decimal(line.itemNetPrice)));
      const open = likeliest(samePrice, line) ?? likeliest(alike, line);
      addUnplaced(line.itemTaxCategoryCode, open ? takeFromLine(open, line, decimals) : decimal(line.netAmount));
    }
    for (const { item, side, amount } of adjustmentsOf(note)) {
      let left = amount;
      for (const open of adjustments.filter((each) => each.side === side && isSameAdjustment(each.item, item))) {
        const taken = left.abs().lt(open.amount.abs()) ? left : open.amount;
        [open.amount, left] = [open.amount.minus(taken), left.minus(taken)];
      }
      addUnplaced(item.categoryCode, side === "charges" ? left : left.neg());
    }
  }
  for (const [categoryCode, amount] of unplaced) {
    const item = { categoryCode, reason: "Credited earlier" };
    adjustments.push({ item, side: amount.gt(0) ? "allowances" : "charges", amount: amount.abs() });
  }
  return { lines: lines.filter(isOpen), adjustments: adjustments.filter(({ amount }) => !amount.eq(0)) };
}

function likeliest(lines: readonly OpenLine[], { id }: Line): OpenLine | undefined {
  return lines.find(({ line }) => line.id === id) ?? lines[0];
}

function isOpen({ quantity, net }: OpenLine): boolean {
  return !quantity.eq(0) || !net.eq(0);
}

function itemOf({ itemTaxCategoryCode, itemName }: Line): string {
  return `${itemTaxCategoryCode} ${itemName}`;
}

function isSameAdjustment(one: Partial<AllowanceCharge>, other: Partial<AllowanceCharge>): boolean {
  return one.categoryCode === other.categoryCode && one.reasonCode === other.reasonCode && one.reason === other.reason;
}

function adjustmentsOf(invoice: Invoice): OpenAdjustment[] {
  return SIDES.flatMap((side) => (invoice[side] ?? []).map((item) => ({ item, side, amount: decimal(item.amount) })));
}

/** Answers with what the line could not take. */
function takeFromLine(open: OpenLine, credited: Line, decimals: number): Decimal {
  const net = decimal(credited.netAmount);
  const given = decimal(credited.quantity);
  const units = given.abs().lt(open.quantity.abs()) ? given : open.quantity;
  const share = shareOf(open, units, decimals);
  const left = open.net.minus(net);
  const isUsedUp = left.times(open.net).lt(0) || (left.eq(0) && !net.eq(share));
  if (isUsedUp) {
    [open.quantity, open.net] = [decimal("0"), decimal("0")];
    return left.neg();
  }
  // Less than the units' share lowers their price, and returns none of them.
  const isReturn = units.eq(open.quantity) ? left.eq(0) : net.abs().gte(share.abs().minus(smallestAmount(decimals)));
  if (isReturn) open.quantity = open.quantity.minus(units);
  open.net = left;
  if (!net.eq(share)) open.basis = { quantity: open.quantity, net: left };
  return decimal("0");
}
