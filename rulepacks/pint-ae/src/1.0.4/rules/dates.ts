import {
  above,
  allPresent,
  atMostOne,
  type Check,
  codeFrom,
  codes,
  dateAt,
  dateOf,
  fact,
  filled,
  type first,
  is,
  isTime,
  on,
  one,
  parseDate,
  present,
  rule,
  subject,
  type Test,
  textAt,
  unbrokenText,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import * as at from "../places.ts";

const hasBothEnds = allPresent("cbc:StartDate", "cbc:EndDate");

const runsForward: Test = (period) => dateAt(period, "cbc:StartDate") <= dateAt(period, "cbc:EndDate");

/** `pick` chooses among the document's periods, where it has several. */
export function linePeriodChecks(pick: typeof first): Record<"start" | "end", Pick<Check, "holds">> {
  const dateOfDocument = (name: string): ((period: XmlElement) => number) => {
    const date = fact((invoice) => dateOf(pick(invoice, `cac:InvoicePeriod/${name}`)));
    return (period) => date(above(period, 2));
  };
  const [start, end] = [dateOfDocument("cbc:StartDate"), dateOfDocument("cbc:EndDate")];
  return {
    start: { holds: (period) => !(dateAt(period, "cbc:StartDate") < start(period)) },
    end: { holds: (period) => !(dateAt(period, "cbc:EndDate") > end(period)) },
  };
}

const withinOnlyPeriod = linePeriodChecks(one);

export const dateRules = subject(
  "Dates and periods",
  on(
    at.invoice,
    rule("ibr-003", { holds: filled("cbc:IssueDate"), field: "issueDate", message: "Give the issue date." }),
    rule("ibr-141-ae", {
      when: present("cbc:TaxPointDate"),
      // The official pack compares the two as text.
      holds: (invoice) => textAt(invoice, "cbc:TaxPointDate") < textAt(invoice, "cbc:IssueDate"),
      field: "taxPointDate",
      message: "Give a tax point date before the issue date. If they are the same day, leave it out.",
    }),
    rule("ibr-097", atMostOne("cac:InvoicePeriod", "invoicingPeriod", "invoicing period")),
    rule(
      "ibr-sr-49",
      atMostOne("cac:InvoicePeriod/cbc:DescriptionCode", "invoicingPeriod.frequencyCode", "billing frequency"),
    ),
    rule("ibr-160-ae", {
      when: (invoice) => is(invoice, "cac:InvoicePeriod/cbc:DescriptionCode", "OTH"),
      holds: present("cbc:Note"),
      field: "note",
      message: "Say in the note how often you bill, since the billing frequency is OTH.",
    }),
  ),
  on(
    at.date,
    rule("ibr-073", {
      holds: (date) => unbrokenText(date).length === "YYYY-MM-DD".length && parseDate(date.text) !== undefined,
      figures: (date) => ({ actual: date.text }),
      field: "issueDate",
      ownField: true,
      message: "Write the date as YYYY-MM-DD, with no time zone and no spaces around it.",
    }),
  ),
  on(
    at.time,
    rule("ibr-119", {
      holds: (time) => isTime(time.text),
      field: "issueTime",
      ownField: true,
      message: "Write the time as hh:mm:ss, with a time zone if you wish: 14:30:00+04:00.",
    }),
  ),
  on(
    at.period,
    rule("ibr-co-19", {
      holds: present("cbc:StartDate", "cbc:EndDate", "cbc:DescriptionCode"),
      field: "invoicingPeriod",
      message: "Give the invoicing period a start date, an end date or a billing frequency.",
    }),
    rule("ibr-029", {
      when: hasBothEnds,
      holds: runsForward,
      field: "invoicingPeriod.endDate",
      message: "End the invoicing period on or after the day that it starts.",
    }),
  ),
  on(
    at.billingFrequency,
    rule("ibr-005-ae", {
      ...codeFrom(codes("DLY WKY Q15 MTH Q45 Q60 QTR HYR YRL OTH")),
      field: "invoicingPeriod.frequencyCode",
      ownField: true,
      message: "Use DLY, WKY, Q15, MTH, Q45, Q60, QTR, HYR, YRL or OTH as the billing frequency.",
    }),
  ),
  on(at.line, rule("ibr-110", atMostOne("cac:InvoicePeriod", "lines[].invoicingPeriod", "period on each line"))),
  on(
    at.linePeriod,
    rule("ibr-co-20", {
      holds: present("cbc:StartDate", "cbc:EndDate"),
      field: "lines[].invoicingPeriod",
      message: "Give the line's period a start date or an end date.",
    }),
    rule("ibr-030", {
      when: hasBothEnds,
      holds: runsForward,
      field: "lines[].invoicingPeriod.endDate",
      message: "End the line's period on or after the day that it starts.",
    }),
    rule("ibr-085", {
      when: present("cbc:StartDate"),
      ...withinOnlyPeriod.start,
      field: "lines[].invoicingPeriod.startDate",
      message: "Start the line's period no earlier than the document's invoicing period.",
    }),
    rule("ibr-086", {
      when: present("cbc:EndDate"),
      ...withinOnlyPeriod.end,
      field: "lines[].invoicingPeriod.endDate",
      message: "End the line's period no later than the document's invoicing period.",
    }),
  ),
);
