import { type Decimal, decimal, sum, toMoney } from "../decimal.ts";
import type { TaxSubtotal, Totals } from "../model/invoice.ts";
import type { RulePackId } from "../rule-packs.ts";
import { MAX_VIOLATIONS, type Violation } from "../violation.ts";
import { balanceOf, settleAdjustment } from "./adjustments.ts";
import { isTaxed, lineRateOf, vatOn } from "./categories.ts";
import { type Calculated, type Draft, type DraftLine, mapAdjustments, present, SIDES } from "./draft.ts";
import { settleLine } from "./lines.ts";
import { withPackTerms } from "./pack-terms.ts";
import { problemsOfDraft, problemsOfResult } from "./problems.ts";
import { type Precision, precisionOf } from "./rounding.ts";
import { type Included, takeOutVat } from "./tax-inclusive.ts";

export type Calculation =
  | { readonly kind: "calculated"; readonly invoice: Calculated }
  | { readonly kind: "invalid"; readonly violations: Violation[] };

/** Standard-rated VAT as the caller's books have rounded it, which stands in place of ours. */
export interface BookedVat {
  readonly total?: string | undefined;
  readonly lines?: readonly (string | undefined)[];
}

const NOTHING_INCLUDED: Included = { net: decimal("0"), vat: decimal("0") };

/** Fills in line amounts, their AED mirrors, the breakdown and the totals, so that the rule pack accepts them. */
export function calculateInvoice(
  { pricesIncludeTax, ...given }: Draft,
  rulePackId: RulePackId,
  booked: BookedVat = {},
): Calculation {
  const precision = precisionOf(given.currencyCode, rulePackId);
  const problems = [...problemsOfDraft(given, precision)];
  if (problems.length > 0) return invalid(problems);

  const { draft, included } = pricesIncludeTax
    ? takeOutVat(given, precision)
    : { draft: given, included: NOTHING_INCLUDED };
  const exchangeRate = (draft.currencyCode ?? "AED") === "AED" ? "1" : (draft.exchangeRate ?? "1");
  const lines = draft.lines.map((line, index) =>
    withTax(settleLine(line, precision), index, exchangeRate, precision, booked.lines?.[index]),
  );
  const linesNet = netByCategory(lines);
  const settled = mapAdjustments(withPackTerms({ ...draft, lines }, rulePackId), (item, side) =>
    settleAdjustment(item, side, decimal(linesNet.get(item.categoryCode)), precision),
  );
  const conflicts = [...problemsOfResult(settled, precision)];
  if (conflicts.length > 0) return invalid(conflicts);

  const taxBreakdown = breakdownOf(settled, linesNet, included, precision, booked.total);
  return {
    kind: "calculated",
    invoice: { ...settled, taxBreakdown, totals: totalsOf(settled, taxBreakdown, precision) },
  };
}

function invalid(violations: Violation[]): Calculation {
  return { kind: "invalid", violations: violations.slice(0, MAX_VIOLATIONS) };
}

function withTax(
  line: DraftLine,
  index: number,
  exchangeRate: string,
  { decimals }: Precision,
  booked?: string,
): DraftLine {
  const category = line.itemTaxCategoryCode;
  const vat = booked ?? vatOn(line.netAmount, category, decimals);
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
function breakdownOf(
  draft: Draft,
  linesNet: Map<string | undefined, Decimal>,
  included: Included,
  { decimals }: Precision,
  booked: string | undefined,
): TaxSubtotal[] {
  const adjusted = SIDES.flatMap((side) => draft[side] ?? []).map((item) => item.categoryCode);
  return [...new Set([...linesNet.keys(), ...adjusted])].map((categoryCode) => {
    const adjustments = balanceOf(draft, (item) => (item.categoryCode === categoryCode ? item.amount : "0"));
    const taxable = adjustments.plus(decimal(linesNet.get(categoryCode)));
    const vat = isTaxed(categoryCode)
      ? (booked ?? included.vat.plus(vatOn(taxable.minus(included.net), categoryCode, decimals)))
      : "0";
    const statedRate = draft.lines.find((line) => line.itemTaxCategoryCode === categoryCode)?.itemTaxRate;
    return present({
      ...draft.taxBreakdown?.find((subtotal) => subtotal.categoryCode === categoryCode),
      taxableAmount: toMoney(taxable, decimals),
      taxAmount: toMoney(decimal(vat), decimals),
      categoryCode,
      rate: lineRateOf(categoryCode, statedRate),
    });
  });
}

function totalsOf(draft: Draft, breakdown: readonly TaxSubtotal[], { decimals }: Precision): Totals {
  const money = (value: Decimal): string => toMoney(value, decimals);
  const { prepaidAmount, roundingAmount } = draft.totals ?? {};
  const [allowanceTotalAmount, chargeTotalAmount] = SIDES.map((side) =>
    draft[side]?.length ? money(sum(draft[side].map((item) => item.amount))) : undefined,
  );
  const taxExclusive = sum(breakdown.map((subtotal) => subtotal.taxableAmount));
  const tax = sum(breakdown.map((subtotal) => subtotal.taxAmount));
  const taxInclusive = taxExclusive.plus(tax);
  return present({
    lineNetTotal: money(sum(draft.lines.map((line) => line.netAmount))),
    allowanceTotalAmount,
    chargeTotalAmount,
    taxExclusiveAmount: money(taxExclusive),
    taxTotalAmount: money(tax),
    taxInclusiveAmount: money(taxInclusive),
    prepaidAmount: prepaidAmount && money(decimal(prepaidAmount)),
    roundingAmount: roundingAmount && money(decimal(roundingAmount)),
    amountDueForPayment: money(taxInclusive.minus(decimal(prepaidAmount)).plus(decimal(roundingAmount))),
  });
}
