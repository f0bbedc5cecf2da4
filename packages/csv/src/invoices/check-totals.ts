import { type Decimal, decimal, type Invoice, isCreditNote, toMoney, type Violation } from "@falaj/invoice";
import { atCell } from "../layout/read-rows.ts";
import { type Entry, rowOf } from "./entry.ts";

/** An invoice never leaves with a total that differs from the user's books. */
export function totalProblems(entry: Entry, invoice: Invoice, decimals: number): Violation[] {
  const { lineNetTotal, taxExclusiveAmount, taxTotalAmount, taxInclusiveAmount, roundingAmount } = invoice.totals;
  const withVat = decimal(taxInclusiveAmount);
  const credit = isCreditNote(invoice);
  if (invoice.allowances && decimal(lineNetTotal).gte(0) && decimal(taxExclusiveAmount).lt(0)) {
    const message = `The discount is more than the ${lineNetTotal} that the lines add up to. Correct it.`;
    return [atCell(rowOf(entry, "invoice_discount"), "invoice_discount", message)];
  }
  if (credit && withVat.lt(0)) {
    const message =
      "The credit note has amounts of both signs and adds up to less than zero. Write what is credited as positive amounts.";
    return [atCell(entry.firstRow, "quantity", message)];
  }
  const check = (
    column: "invoice_vat" | "invoice_total",
    what: string,
    computed: Decimal,
    unrounded = computed,
  ): Violation[] => {
    const cell = entry.values[column];
    if (cell === undefined) return [];
    // Books often give a credit note's totals a minus that its lines lack.
    const [expected, actual] = [
      toMoney(computed, decimals),
      toMoney(credit ? decimal(cell).abs() : decimal(cell), decimals),
    ];
    if (expected === actual || unrounded.eq(actual)) return [];
    const cure = "Look for a discount, a charge or a rounding that the file leaves out.";
    const message = `The rows give ${what} of ${expected}, but the file says ${actual}. ${cure}`;
    const found = atCell(rowOf(entry, column), column, message, "CSV_TOTAL_MISMATCH");
    return [{ ...found, detail: { ...found.detail, expected, actual } }];
  };
  return [
    ...check("invoice_vat", "VAT", decimal(taxTotalAmount)),
    ...check("invoice_total", "a total", withVat.plus(decimal(roundingAmount)), withVat),
  ];
}
