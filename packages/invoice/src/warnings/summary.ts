import { isNegative } from "../decimal.ts";
import { isSummaryInvoice } from "../flags.ts";
import type { Invoice } from "../model/invoice.ts";
import { type Violation, violation } from "../violation.ts";

/** Every date of supply that the invoice states, earliest first. */
export function supplyDatesOf({ invoicingPeriod, taxPointDate, delivery, paymentReceiptDate }: Invoice): string[] {
  const dates = [
    invoicingPeriod?.startDate,
    invoicingPeriod?.endDate,
    taxPointDate,
    delivery?.actualDeliveryDate,
    paymentReceiptDate,
  ];
  return dates.filter((date) => date !== undefined).sort();
}

export function nettedReturnWarnings(invoice: Invoice): Violation[] {
  if (!isSummaryInvoice(invoice)) return [];
  const message = "This line nets a return against the supplies. A return belongs on a credit note.";
  return invoice.lines.flatMap((line, index) =>
    isNegative(line.netAmount) ? [violation("SUMMARY_NETTED_RETURN", `lines[${index}].netAmount`, message)] : [],
  );
}

export function spannedMonthsWarnings(invoice: Invoice): Violation[] {
  if (!isSummaryInvoice(invoice)) return [];
  const months = new Set(supplyDatesOf(invoice).map((date) => date.slice(0, 7)));
  if (months.size < 2) return [];
  const message = `The dates of supply fall in ${[...months].join(", ")}. A summary invoice covers one calendar month.`;
  return [violation("SUMMARY_PERIOD_SPANS_MONTHS", "invoicingPeriod.endDate", message)];
}
