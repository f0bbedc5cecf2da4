import { type Decimal, decimal, sum, toMoney } from "../decimal.ts";
import type { TaxSubtotal, Totals } from "../model/invoice.ts";
import { MAX_VIOLATIONS, type Violation } from "../violation.ts";
import { balanceOf, settleAdjustment } from "./adjustments.ts";
import { CATEGORIES, isTaxed, lineRateOf, vatOn } from "./categories.ts";
import { type Calculated, type Draft, type DraftLine, mapAdjustments, present, SIDES } from "./draft.ts";
import { settleLine } from "./lines.ts";
import { problemsOfDraft, problemsOfResult } from "./problems.ts";
import { type Included, takeOutVat } from "./tax-inclusive.ts";

export type Calculation =
  | { readonly kind: "calculated"; readonly invoice: Calculated }
  | { readonly kind: "invalid"; readonly violations: Violation[] };

const NOTHING_INCLUDED: Included = { net: decimal("0"), vat: decimal("0") };

/** Fills in line amounts, their AED mirrors, the breakdown and the totals, so that the rule pack accepts them. */
export function calculateInvoice({ pricesIncludeTax, ...given }: Draft): Calculation {
  const problems = [...problemsOfDraft(given)];
  if (problems.length > 0) return invalid(problems);

  const { draft, included } = pricesIncludeTax ? takeOutVat(given) : { draft: given, included: NOTHING_INCLUDED };
  const exchangeRate = (draft.currencyCode ?? "AED") === "AED" ? "1" : (draft.exchangeRate ?? "1");
  const lines = draft.lines.map((line, index) => withTax(settleLine(line), index, exchangeRate));
  const linesNet = netByCategory(lines);
  const settled = mapAdjustments({ ...draft, lines }, (item, side) => {
    const rate = CATEGORIES.get(item.categoryCode)?.documentRate;
    return settleAdjustment({ ...item, rate }, side, decimal(linesNet.get(item.categoryCode)));
  });
  const conflicts = [...problemsOfResult(settled)];
  if (conflicts.length > 0) return invalid(conflicts);

  const taxBreakdown = breakdownOf(settled, linesNet, included);
  return { kind: "calculated", invoice: { ...settled, taxBreakdown, totals: totalsOf(settled, taxBreakdown) } };
}

function invalid(violations: Violation[]): Calculation {
  return { kind: "invalid", violations: violations.slice(0, MAX_VIOLATIONS) };
}

function withTax(line: DraftLine, index: number, exchangeRate: string): DraftLine {
  const category = line.itemTaxCategoryCode;
  const vat = vatOn(line.netAmount, category);
  return present({
    id: String(index + 1),
    ...line,
    itemTaxRate: lineRateOf(category, line.itemTaxRate),
    taxAmount: line.taxAmount && vat,
    vatLineAmountAed: category === "E" ? undefined : toMoney(decimal(vat).times(exchangeRate)),
    lineAmountAed: toMoney(decimal(line.netAmount).plus(vat).times(exchangeRate)),
    // A received document may have stated these two amounts in another currency. They are in AED now.
    vatLineAmountCurrencyCode: undefined,
    lineAmountCurrencyCode: undefined,
  });
}

function netByCategory(lines: readonly DraftLine[]): Map<string | undefined, Decimal> {
  const nets = new Map<string | undefined, Decimal>();
  for (const { itemTaxCategoryCode: category, netAmount } of lines) {
    nets.set(category, decimal(nets.get(category)).plus(decimal(netAmount)));
  }
  return nets;
}

/** The pack allows one rate in a category, so each category has one subtotal. */
function breakdownOf(draft: Draft, linesNet: Map<string | undefined, Decimal>, included: Included): TaxSubtotal[] {
  const adjusted = SIDES.flatMap((side) => draft[side] ?? []).map((item) => item.categoryCode);
  return [...new Set([...linesNet.keys(), ...adjusted])].map((categoryCode) => {
    const adjustments = balanceOf(draft, (item) => (item.categoryCode === categoryCode ? item.amount : "0"));
    const taxable = adjustments.plus(decimal(linesNet.get(categoryCode)));
    const vat = isTaxed(categoryCode) ? included.vat.plus(vatOn(taxable.minus(included.net), categoryCode)) : "0";
    const statedRate = draft.lines.find((line) => line.itemTaxCategoryCode === categoryCode)?.itemTaxRate;
    return present({
      ...draft.taxBreakdown?.find((subtotal) => subtotal.categoryCode === categoryCode),
      taxableAmount: toMoney(taxable),
      taxAmount: toMoney(decimal(vat)),
      categoryCode,
      rate: lineRateOf(categoryCode, statedRate),
    });
  });
}

function totalsOf(draft: Draft, breakdown: readonly TaxSubtotal[]): Totals {
  const { prepaidAmount, roundingAmount } = draft.totals ?? {};
  const [allowanceTotalAmount, chargeTotalAmount] = SIDES.map((side) =>
    draft[side]?.length ? toMoney(sum(draft[side].map((item) => item.amount))) : undefined,
  );
  const taxExclusive = sum(breakdown.map((subtotal) => subtotal.taxableAmount));
  const tax = sum(breakdown.map((subtotal) => subtotal.taxAmount));
  const taxInclusive = taxExclusive.plus(tax);
  return present({
    lineNetTotal: toMoney(sum(draft.lines.map((line) => line.netAmount))),
    allowanceTotalAmount,
    chargeTotalAmount,
    taxExclusiveAmount: toMoney(taxExclusive),
    taxTotalAmount: toMoney(tax),
    taxInclusiveAmount: toMoney(taxInclusive),
    prepaidAmount: prepaidAmount && toMoney(decimal(prepaidAmount)),
    roundingAmount: roundingAmount && toMoney(decimal(roundingAmount)),
    amountDueForPayment: toMoney(taxInclusive.minus(decimal(prepaidAmount)).plus(decimal(roundingAmount))),
  });
}
