import type { RegisterEntry } from "@falaj/contracts/reconciliation";
import {
  currencyDecimals,
  decimal,
  type Invoice,
  isCreditNote,
  type RulePackId,
  sum,
  type Violation,
} from "@falaj/invoice";
import { calculateInvoice } from "@falaj/invoice/calculator";
import { roundingOfBooks } from "../invoices/booked-vat.ts";
import { amountsDraftOf, kindOf } from "../invoices/draft.ts";
import { type Entry, fillBlanks, rowOf } from "../invoices/entry.ts";
import { cellOf, positionsOf } from "../invoices/locate.ts";
import { isAllNegative, reverseSigns } from "../invoices/signs.ts";
import { atCell } from "../layout/read-rows.ts";

export type RegisterAmounts = Pick<RegisterEntry, "total" | "vat" | "rounding" | "vatRows">;

/** The total that the file gives for the document, or for each of its rows. */
export function statedAmounts(entry: Entry): RegisterAmounts | undefined {
  const { invoice_total: ofDocument, rounding } = entry.values;
  const total = ofDocument ?? sumOfRows(entry, "line_total");
  return total === undefined ? undefined : { total, rounding: ofDocument && rounding, ...statedVat(entry) };
}

function statedVat(entry: Entry): Pick<RegisterAmounts, "vat" | "vatRows"> {
  const { invoice_vat: vat } = entry.values;
  return vat ? { vat } : { vat: sumOfRows(entry, "line_vat") ?? null, vatRows: entry.lines.length };
}

/** Only if every row has the figure, and nothing is added to the document or taken from it. */
function sumOfRows({ values, lines }: Entry, column: "line_total" | "line_vat" | "line_net"): string | undefined {
  const isAdjusted = [values.invoice_discount, values.shipping_charge].some((each = "0") => !/^0%?$/.test(each));
  // A row that gives several lines has its VAT and total on the first.
  const stated = new Set(lines.flatMap((line) => (line.values[column] ? line.row : [])));
  if (isAdjusted || lines.some(({ row }) => !stated.has(row))) return undefined;
  return sum(lines.map((line) => line.values[column])).toFixed();
}

/** As an upload would have calculated them, unless the file has the net amounts and the VAT. */
export function calculatedAmounts(given: Entry, rulePackId: RulePackId): RegisterAmounts | Violation[] {
  const [net, { vat }] = [sumOfRows(given, "line_net"), statedVat(given)];
  const isCredit = isCreditNote({ documentKind: kindOf(given.values) });
  const isCategorised = given.lines.every(({ values }) => values.tax_category);
  if (net && vat && !isCategorised && given.values.prices_include_tax !== "true") {
    return { total: (isCredit ? decimal(net).abs().plus(decimal(vat).abs()) : sum([net, vat])).toFixed(), vat };
  }
  if (!given.lines.some(({ values }) => values.line_net ?? values.unit_price)) {
    return [atCell(rowOf(given, "invoice_total"), "invoice_total", "The cell is blank. Fill in the total with VAT.")];
  }
  // A total needs no exchange rate, and a line's amount no quantity.
  const filled = fillBlanks(given, { exchange_rate: "1" }, ({ line_net: amount }) =>
    amount ? { quantity: amount.startsWith("-") ? "-1" : "1" } : {},
  );
  const entry = isCredit && isAllNegative(filled) ? reverseSigns(filled) : filled;
  const decimals = currencyDecimals(entry.values.currency, rulePackId);
  const draft = amountsDraftOf(entry, decimals);
  const calculation = calculateInvoice(draft, rulePackId);
  if (calculation.kind === "invalid") {
    const positions = positionsOf(entry, { headers: {}, sheet: undefined });
    return calculation.violations.map(({ path, message }) => {
      const { row, column } = cellOf(path, positions);
      return atCell(row, column, `The file states no total, and none can be calculated. ${message}`);
    });
  }
  const invoice = calculation.invoice as Invoice;
  const { taxExclusiveAmount, taxTotalAmount = "0" } = invoice.totals;
  const { invoice_vat: stated } = entry.values;
  const booked = stated
    ? (isCredit ? decimal(stated).abs() : decimal(stated)).toFixed()
    : (roundingOfBooks(entry, invoice, decimals).booked?.total ?? taxTotalAmount);
  return { total: sum([taxExclusiveAmount, booked]).toFixed(), ...(vat ? statedVat(entry) : { vat: booked }) };
}
