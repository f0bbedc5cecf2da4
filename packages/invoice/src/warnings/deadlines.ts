import { addDays, addYears, endOfMonth, firstBusinessDay, isAfter } from "../calendar.ts";
import { isCreditNote } from "../document-type.ts";
import { flagsOf, isSummaryInvoice } from "../flags.ts";
import type { Invoice } from "../model/invoice.ts";
import type { OwnCode } from "../own-codes.ts";
import { type Violation, violation } from "../violation.ts";
import { supplyDatesOf } from "./summary.ts";

const DAYS_TO_ISSUE = 14;

/** Deadlines compare the document's own dates, never the clock, so a replay gets the same answer. */
export function deadlineWarnings(invoice: Invoice, holidays: readonly string[]): Violation[] {
  if (isCreditNote(invoice)) return correctionDeadline(invoice, holidays);
  return [...summaryDeadline(invoice, holidays), ...continuousSupplyLimit(invoice)];
}

/** The day that starts the count is not counted, and a last day off moves to the next business day. */
function lastDayToIssue(start: string, holidays: readonly string[]): string {
  return firstBusinessDay(addDays(start, DAYS_TO_ISSUE), holidays);
}

function ifLate(code: OwnCode, { issueDate }: Invoice, lastDay: string, counted: string): Violation[] {
  if (!isAfter(issueDate, lastDay)) return [];
  const message = `Issued on ${issueDate}, but the last day was ${lastDay}, counting ${counted}.`;
  return [violation(code, "issueDate", message, { expected: lastDay, actual: issueDate })];
}

function correctionDeadline(invoice: Invoice, holidays: readonly string[]): Violation[] {
  const event = invoice.adjustment?.eventDate;
  if (event === undefined) {
    const message = `Give adjustment.eventDate to have the ${DAYS_TO_ISSUE}-day deadline for this credit note checked.`;
    return [violation("ISSUE_DEADLINE_NOT_ASSESSABLE", "adjustment.eventDate", message)];
  }
  const counted = `${DAYS_TO_ISSUE} days from the event on ${event}`;
  return ifLate("ISSUE_DEADLINE_EXCEEDED", invoice, lastDayToIssue(event, holidays), counted);
}

function summaryDeadline(invoice: Invoice, holidays: readonly string[]): Violation[] {
  const [earliest] = isSummaryInvoice(invoice) ? supplyDatesOf(invoice) : [];
  if (earliest === undefined) return [];
  const monthEnd = endOfMonth(earliest);
  const counted = `${DAYS_TO_ISSUE} days from the end of the month of supply, ${monthEnd}`;
  return ifLate("SUMMARY_DEADLINE_EXCEEDED", invoice, lastDayToIssue(monthEnd, holidays), counted);
}

/** Summary invoices and continuous supplies have deadlines of their own. */
export function invoiceDeadline(invoice: Invoice, holidays: readonly string[]): Violation[] {
  const supplied = invoice.taxPointDate ?? invoice.delivery?.actualDeliveryDate;
  const { summary, continuousSupply } = flagsOf(invoice);
  if (supplied === undefined || summary || continuousSupply || isCreditNote(invoice)) return [];
  const counted = `${DAYS_TO_ISSUE} days from the supply on ${supplied}`;
  return ifLate("INVOICE_DEADLINE_EXCEEDED", invoice, lastDayToIssue(supplied, holidays), counted);
}

function continuousSupplyLimit(invoice: Invoice): Violation[] {
  const { delivery, invoicingPeriod, taxPointDate } = invoice;
  const supplied = delivery?.actualDeliveryDate ?? invoicingPeriod?.endDate ?? taxPointDate;
  if (!flagsOf(invoice).continuousSupply || supplied === undefined) return [];
  return ifLate(
    "CONTINUOUS_SUPPLY_LIMIT_EXCEEDED",
    invoice,
    addYears(supplied, 1),
    `a year from the supply on ${supplied}`,
  );
}
