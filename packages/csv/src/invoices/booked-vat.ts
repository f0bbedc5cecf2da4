import {
  type Decimal,
  decimal,
  type Invoice,
  isCreditNote,
  percentOf,
  smallestAmount,
  sum,
  toMoney,
} from "@falaj/invoice";
import { type BookedVat, isTaxed, STANDARD_RATE, VAT_TOLERANCE, vatOn } from "@falaj/invoice/calculator";
import type { Entry } from "./entry.ts";

/** One row of the file, which may have given several lines. */
export interface RowAmounts {
  readonly row: number;
  /** The places of its standard-rated lines in the invoice. */
  readonly taxed: readonly number[];
  readonly net: Decimal;
  /** The books' own where rounding explains it, and else ours. */
  readonly vat: Decimal;
  readonly stated: { readonly line_vat?: string | undefined; readonly line_total?: string | undefined };
}

/** Books often give a credit note's totals a minus that its lines lack. */
export function statedAmount(cell: string, invoice: Invoice, decimals: number): string {
  return toMoney(isCreditNote(invoice) ? decimal(cell).abs() : decimal(cell), decimals);
}

export function rowAmountsOf(entry: Entry, invoice: Invoice, decimals: number): RowAmounts[] {
  const rows = new Map<number, number[]>();
  for (const [index, { row }] of entry.lines.entries()) rows.set(row, [...(rows.get(row) ?? []), index]);
  return [...rows].map(([row, places]) => {
    const nets = (some: number[]): (string | undefined)[] => some.map((place) => invoice.lines[place]?.netAmount);
    const taxed = places.filter((place) => isTaxed(invoice.lines[place]?.itemTaxCategoryCode));
    const net = sum(nets(places));
    const { line_vat, line_total } = entry.lines[places[0] ?? 0]?.values ?? {};
    const signed = (cell: string | undefined): string | undefined =>
      cell && (net.lt(0) ? toMoney(decimal(cell), decimals) : statedAmount(cell, invoice, decimals));
    const stated = { line_vat: signed(line_vat), line_total: signed(line_total) };
    const booked = stated.line_vat ?? (stated.line_total && decimal(stated.line_total).minus(net));
    const exact = percentOf(sum(nets(taxed)), STANDARD_RATE);
    const isRounding = booked && exact.minus(booked).abs().lt(smallestAmount(decimals).times(taxed.length));
    const ours = sum(nets(taxed).map((each) => vatOn(each, "S", decimals)));
    return { row, taxed, net, vat: isRounding ? decimal(booked) : ours, stated };
  });
}

export interface Rounding {
  /** Where the books have rounded each line, and the rules allow the result. */
  readonly booked?: BookedVat;
  /** The books' VAT, where they have rounded each line and the rules do not allow the result. */
  readonly beyondRules?: string;
}

/** Compares an invoice whose VAT was rounded once with what its file states. */
export function roundingOfBooks(entry: Entry, invoice: Invoice, decimals: number): Rounding {
  const { invoice_vat: vat, invoice_total: total } = entry.values;
  const hasLineVat = entry.lines.some(({ values }) => values.line_vat ?? values.line_total);
  const subtotal = invoice.taxBreakdown.find(({ categoryCode }) => isTaxed(categoryCode));
  if (!subtotal || !(vat ?? total ?? hasLineVat)) return {};
  const { taxExclusiveAmount, taxTotalAmount, roundingAmount } = invoice.totals;
  const fits = (candidate: Decimal): boolean => {
    const withVat = candidate.plus(decimal(taxExclusiveAmount));
    if (vat) return candidate.eq(statedAmount(vat, invoice, decimals));
    return (
      !total ||
      [withVat, withVat.plus(decimal(roundingAmount))].some((each) => each.eq(statedAmount(total, invoice, decimals)))
    );
  };
  if ((vat ?? total) && fits(decimal(taxTotalAmount))) return {};

  const rows = rowAmountsOf(entry, invoice, decimals);
  const vatOf = (items: Invoice["charges"] = []): Decimal =>
    sum(items.map((item) => vatOn(item.amount, item.categoryCode, decimals)));
  const byLine = sum(rows.map((row) => row.vat))
    .plus(vatOf(invoice.charges))
    .minus(vatOf(invoice.allowances));
  if (!fits(byLine)) return {};
  const booked = toMoney(byLine, decimals);
  if (
    byLine
      .minus(vatOn(subtotal.taxableAmount, "S", decimals))
      .abs()
      .gt(VAT_TOLERANCE)
  )
    return { beyondRules: booked };
  const lines: string[] = [];
  for (const {
    taxed: [only, ...more],
    vat,
  } of rows)
    if (only !== undefined && more.length === 0) lines[only] = toMoney(vat, decimals);
  return { booked: { total: booked, lines } };
}
