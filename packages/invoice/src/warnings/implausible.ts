/** Dates and rates that the rules allow, and that are hardly ever meant. */
import { addDays, addYears, dayInUae, isAfter } from "../calendar.ts";
import { decimal } from "../decimal.ts";
import type { Invoice } from "../model/invoice.ts";
import { type Violation, violation } from "../violation.ts";

const DAYS_AHEAD = 31;
const YEARS_BACK = 5;

/** Dirhams for one unit, by each currency's parity with the dollar. */
const PEGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    USD: "3.6725",
    SAR: "0.979333",
    QAR: "1.008929",
    BHD: "9.767287",
    OMR: "9.551365",
    JOD: "5.179831",
  }),
);

export function issueDateWarnings({ issueDate }: Invoice): Violation[] {
  const today = dayInUae();
  const isAhead = isAfter(issueDate, addDays(today, DAYS_AHEAD));
  if (!isAhead && !isAfter(addYears(today, -YEARS_BACK), issueDate)) return [];
  const distance = isAhead ? `${DAYS_AHEAD} days ahead` : `${YEARS_BACK} years ago`;
  const message = `The issue date ${issueDate} is more than ${distance}. Check its year, and the order of day and month.`;
  return [violation("ISSUE_DATE_IMPLAUSIBLE", "issueDate", message, { actual: issueDate })];
}

export function dueDateWarnings({ issueDate, paymentDueDate: due }: Invoice): Violation[] {
  if (due === undefined || !isAfter(issueDate, due)) return [];
  const message = `Payment is due on ${due}, before the issue date ${issueDate}.`;
  return [violation("DUE_BEFORE_ISSUE", "paymentDueDate", message, { actual: due })];
}

/** Exports state a rate of 1 for their own currency. */
export function exchangeRateWarnings(invoice: Partial<Pick<Invoice, "currencyCode" | "exchangeRate">>): Violation[] {
  const { currencyCode = "AED", exchangeRate: actual } = invoice;
  const warn = (message: string, expected: string): Violation[] => [
    violation("EXCHANGE_RATE_IMPLAUSIBLE", "exchangeRate", message, { expected, actual }),
  ];
  // A rate that is not above zero has its own warning.
  if (actual === undefined || decimal(actual).lte(0)) return [];
  if (currencyCode === "AED") {
    const message = `The invoice is in AED, yet has the exchange rate ${actual}. Check its currency.`;
    return decimal(actual).eq(1) ? [] : warn(message, "1");
  }
  const peg = PEGS.get(currencyCode);
  const isNearOne = (ratio: ReturnType<typeof decimal>): boolean => ratio.minus(1).abs().lte("0.02");
  if (peg === undefined || isNearOne(decimal(actual).div(peg))) return [];
  const cause = isNearOne(decimal(actual).times(peg)) ? " The rate seems to be upside down." : "";
  return warn(`One ${currencyCode} is pegged at about AED ${peg}, not ${actual}.${cause}`, peg);
}
