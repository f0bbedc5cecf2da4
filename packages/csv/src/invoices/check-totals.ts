import { type Decimal, decimal, type Invoice, isCreditNote, sum, toMoney, type Violation } from "@falaj/invoice";
import { VAT_TOLERANCE } from "@falaj/invoice/calculator";
import { atCell } from "../layout/read-rows.ts";
import { type RowAmounts, rowAmountsOf, statedAmount } from "./booked-vat.ts";
import type { ColumnName } from "./columns.ts";
import { type Entry, rowOf } from "./entry.ts";

function mismatch(row: number, column: ColumnName, message: string, expected: string, actual: string): Violation[] {
  return [atCell(row, column, message, "CSV_TOTAL_MISMATCH", { expected, actual })];
}

/** An invoice never leaves with a total that differs from the user's books. */
export function totalProblems(
  entry: Entry,
  invoice: Invoice,
  decimals: number,
  beyondRules: string | undefined,
): Violation[] {
  const { lineNetTotal, taxExclusiveAmount, taxTotalAmount = "0", taxInclusiveAmount, roundingAmount } = invoice.totals;
  const withVat = decimal(taxInclusiveAmount);
  if (invoice.allowances && decimal(lineNetTotal).gte(0) && decimal(taxExclusiveAmount).lt(0)) {
    const message = `The discount is more than the ${lineNetTotal} that the lines add up to. Correct it.`;
    return [atCell(rowOf(entry, "invoice_discount"), "invoice_discount", message)];
  }
  if (isCreditNote(invoice) && withVat.lt(0)) {
    const message =
      "The credit note has amounts of both signs and adds up to less than zero. Write what is credited as positive amounts.";
    return [atCell(entry.firstRow, "quantity", message)];
  }
  const rounded = `Your books round VAT on each line, and so reach ${beyondRules}. The rules allow at most ${VAT_TOLERANCE} from the ${taxTotalAmount} on the sum. Round once in your books, or split the invoice.`;
  const check = (
    column: "invoice_vat" | "invoice_total",
    what: string,
    computed: Decimal,
    unrounded = computed,
  ): Violation[] => {
    const cell = entry.values[column];
    if (cell === undefined) return [];
    const [expected, actual] = [toMoney(computed, decimals), statedAmount(cell, invoice, decimals)];
    if (expected === actual || unrounded.eq(actual)) return [];
    const cure = beyondRules ? rounded : causeOf(invoice, decimal(actual), column);
    return mismatch(
      rowOf(entry, column),
      column,
      `The rows give ${what} of ${expected}, but the file says ${actual}. ${cure}`,
      expected,
      actual,
    );
  };
  const hasRowChecks = entry.lines.some(({ values }) => values.line_vat ?? values.line_total);
  const rows = hasRowChecks ? rowAmountsOf(entry, invoice, decimals) : [];
  const found = [
    ...rowProblems(rows, "line_vat", decimals),
    ...rowProblems(rows, "line_total", decimals),
    ...check("invoice_vat", "VAT", decimal(taxTotalAmount)),
    ...check("invoice_total", "a total", withVat.plus(decimal(roundingAmount)), withVat),
  ];
  return found.length === 0 && beyondRules
    ? mismatch(entry.firstRow, "line_vat", rounded, taxTotalAmount, beyondRules)
    : found;
}

function causeOf(
  { totals: { taxExclusiveAmount, taxTotalAmount } }: Invoice,
  stated: Decimal,
  column: ColumnName,
): string {
  const vat = column === "invoice_vat" ? stated : stated.minus(decimal(taxExclusiveAmount));
  if (vat.eq(0)) return "The rows are standard-rated, yet your books have no VAT. Check the tax category.";
  if (column === "invoice_vat" || decimal(taxTotalAmount).eq(0))
    return "Check each row's tax category, and look for a row that stands twice or is missing.";
  return "Look for a discount, a charge or a rounding that the file leaves out, or a row that stands twice.";
}

/** One finding for the column, at its first wrong row, with the invoice's sums. */
function rowProblems(all: readonly RowAmounts[], column: "line_vat" | "line_total", decimals: number): Violation[] {
  const rows = all.flatMap(({ row, net, vat, stated }) =>
    stated[column]
      ? [{ row, expected: toMoney(column === "line_vat" ? vat : net.plus(vat), decimals), actual: stated[column] }]
      : [],
  );
  const wrong = rows.find(({ expected, actual }) => expected !== actual);
  if (!wrong) return [];
  const [expected = "", actual = ""] = (["expected", "actual"] as const).map((side) =>
    toMoney(sum(rows.map((each) => each[side])), decimals),
  );
  const what = column === "line_vat" ? "VAT" : "a total";
  const inAll = rows.length > 1 ? ` All rows give ${expected}, against ${actual}.` : "";
  const message = `The row gives ${what} of ${wrong.expected}, but the file says ${wrong.actual}.${inAll} Check its tax category, and look for an amount that is not read.`;
  return expected === actual
    ? mismatch(wrong.row, column, message, wrong.expected, wrong.actual)
    : mismatch(wrong.row, column, message, expected, actual);
}
