import type { Invoice } from "../model/invoice.ts";
import type { RulePackId } from "../rule-packs.ts";
import { MAX_VIOLATIONS, type Violation } from "../violation.ts";
import { deadlineWarnings, invoiceDeadline } from "./deadlines.ts";
import { dueDateWarnings, exchangeRateWarnings, issueDateWarnings } from "./implausible.ts";
import { nettedReturnWarnings, spannedMonthsWarnings } from "./summary.ts";
import {
  aedTotalWarnings,
  emirateWarnings,
  exemptionWarnings,
  lineVatWarnings,
  taxTotalWarnings,
  unlistedLineWarnings,
  unsentFieldWarnings,
} from "./unchecked.ts";
import { flagWarnings, totalWarnings } from "./unlikely.ts";

type Producer = (invoice: Invoice, rulePackId: RulePackId, holidays: readonly string[]) => Violation[];

/** Callers may rely on this order. */
const PRODUCERS: readonly Producer[] = [
  (invoice, _, holidays) => deadlineWarnings(invoice, holidays),
  taxTotalWarnings,
  unlistedLineWarnings,
  lineVatWarnings,
  aedTotalWarnings,
  emirateWarnings,
  exemptionWarnings,
  unsentFieldWarnings,
  issueDateWarnings,
  dueDateWarnings,
  (invoice, _, holidays) => invoiceDeadline(invoice, holidays),
  totalWarnings,
  exchangeRateWarnings,
  flagWarnings,
  nettedReturnWarnings,
  spannedMonthsWarnings,
];

/** Advice on an invoice that passed `checkInvoice`. `holidays` are the days, beside weekends, that no deadline ends on. */
export function warningsOf(invoice: Invoice, holidays: readonly string[], rulePackId: RulePackId): Violation[] {
  return PRODUCERS.flatMap((produce) => produce(invoice, rulePackId, holidays).slice(0, MAX_VIOLATIONS));
}

/** Puts what only the ledger or the network could tell in its place: before the warnings on summary invoices. */
export function withMoreWarnings(warnings: readonly Violation[], more: readonly Violation[] = []): Violation[] {
  const last = warnings.filter(
    ({ rule }) => rule === "SUMMARY_NETTED_RETURN" || rule === "SUMMARY_PERIOD_SPANS_MONTHS",
  );
  return [...warnings.slice(0, warnings.length - last.length), ...more, ...last];
}
