import { describe, expect, onTestFinished, test, vi } from "vitest";
import { defaultHolidays, warningsOf } from "../index.ts";
import { aCreditNote, aLine, anInvoice } from "../testing/index.ts";

const holidays = defaultHolidays.map(({ date }) => date);
const warned = (invoice, days = holidays, rulePackId = "pint-ae-1.0.4") =>
  warningsOf(invoice, days, rulePackId).map(({ rule, path }) => `${rule} ${path}`);
const aSummary = (overrides) => anInvoice({ transactionTypeCode: "00010000", ...overrides });
const aReturn = aLine({ quantity: "-4", netAmount: "-200.00", vatLineAmountAed: "-10.00", lineAmountAed: "-210.00" });

describe("deadlines", () => {
  test.each([
    ["a weekday", "2026-10-06", "2026-10-20", "2026-10-21"],
    ["a Saturday", "2026-10-03", "2026-10-19", "2026-10-20"],
    ["National Day", "2026-11-18", "2026-12-04", "2026-12-05"],
    ["an Eid that runs into a weekend", "2026-05-12", "2026-06-01", "2026-06-02"],
  ])("a credit note whose 14th day is %s", (_day, eventDate, lastDay, dayAfter) => {
    expect(warned(aCreditNote({ adjustment: { eventDate }, issueDate: lastDay }))).toEqual([]);
    expect(warned(aCreditNote({ adjustment: { eventDate }, issueDate: dayAfter }))).toEqual([
      "ISSUE_DEADLINE_EXCEEDED issueDate",
    ]);
  });

  test("the holidays are the caller's", () => {
    const creditNote = aCreditNote({ adjustment: { eventDate: "2026-11-18" }, issueDate: "2026-12-04" });
    expect(warned(creditNote, [])).toEqual(["ISSUE_DEADLINE_EXCEEDED issueDate"]);
  });

  test("a credit note without an event cannot be assessed", () => {
    expect(warned(aCreditNote({ adjustment: undefined }))).toEqual([
      "ISSUE_DEADLINE_NOT_ASSESSABLE adjustment.eventDate",
    ]);
  });

  test("a summary invoice has 14 days from the end of its month, moved to a business day", () => {
    const invoicingPeriod = { startDate: "2026-10-01", endDate: "2026-10-20" };
    expect(warned(aSummary({ invoicingPeriod, issueDate: "2026-11-16" }))).toEqual([]);
    expect(warned(aSummary({ invoicingPeriod, issueDate: "2026-11-17" }))).toEqual([
      "SUMMARY_DEADLINE_EXCEEDED issueDate",
    ]);
  });

  test("a continuous supply has a year from the actual supply", () => {
    const supplied = (actualDeliveryDate) =>
      anInvoice({ transactionTypeCode: "00001000", delivery: { actualDeliveryDate } });
    expect(warned(supplied("2025-11-16"))).toEqual([]);
    expect(warned(supplied("2025-11-15"))).toEqual(["CONTINUOUS_SUPPLY_LIMIT_EXCEEDED issueDate"]);
  });

  test("a deadline beyond the year 9999 is met", () => {
    expect(warned(aCreditNote({ adjustment: { eventDate: "9999-12-31" } }))).toEqual([]);
  });
});

describe("mistakes that the pack lets through", () => {
  test("a credit note's VAT total is compared with its breakdown", () => {
    expect(warningsOf(aCreditNote({ totals: { taxTotalAmount: "110.00" } }), holidays, "pint-ae-1.0.4")).toMatchObject([
      { rule: "TAX_TOTAL_MISMATCH", path: "totals.taxTotalAmount", detail: { expected: "10.00", actual: "110.00" } },
    ]);
  });

  test("a line's AED amounts are converted at the exchange rate, with room for rounding", () => {
    const inDollars = (line) => anInvoice({ currencyCode: "USD", exchangeRate: "3.6725", lines: [aLine(line)] });
    expect(warned(inDollars({ vatLineAmountAed: "36.72", lineAmountAed: "771.23" }))).toEqual([]);
    expect(warned(inDollars({}))).toEqual(["LINE_VAT_MISMATCH lines[0].vatLineAmountAed"]);
    expect(warned(inDollars({ vatLineAmountAed: "36.73" }))).toEqual(["LINE_VAT_MISMATCH lines[0].lineAmountAed"]);
  });

  test("a line whose VAT the breakdown leaves out is named", () => {
    const withSecond = (line) => anInvoice({ lines: [aLine({ itemTaxRate: "5.00" }), aLine(line)] });
    const atFifteen = { itemTaxRate: "15", vatLineAmountAed: "30.00", lineAmountAed: "230.00" };
    expect(warned(withSecond(atFifteen))).toEqual(["LINE_NOT_IN_BREAKDOWN lines[1].itemTaxRate"]);
    expect(warned(withSecond({ itemTaxCategoryCode: undefined }))).toEqual([
      "LINE_NOT_IN_BREAKDOWN lines[1].itemTaxCategoryCode",
    ]);
  });

  test("totals given in AED follow from a rate above zero", () => {
    const inDollars = (totals, exchangeRate = "3.6725") =>
      anInvoice({ currencyCode: "USD", exchangeRate, totals, lines: [aLine({ itemTaxCategoryCode: "Z" })] });
    expect(warned(inDollars({ taxTotalAmountAed: "36.72", taxInclusiveAmountAed: "771.23" }))).toEqual([]);
    expect(warningsOf(inDollars({ taxTotalAmountAed: "10.00" }), holidays, "pint-ae-1.0.4")).toMatchObject([
      { rule: "AED_TOTAL_MISMATCH", path: "totals.taxTotalAmountAed", detail: { expected: "36.73", actual: "10.00" } },
    ]);
    expect(warned(inDollars({}, "0"))).toEqual(["AED_TOTAL_MISMATCH exchangeRate"]);
  });

  test("only an address in the UAE needs an emirate's code", () => {
    const buyer = { address: { countrySubdivision: "Kent", countryCode: "GB" } };
    expect(warned(anInvoice({ buyer, seller: { address: { countrySubdivision: "Dubai" } } }))).toEqual([
      "EMIRATE_CODE seller.address.countrySubdivision",
    ]);
  });

  test.each([
    ["EMIRATE_CODE", anInvoice({ buyer: { address: { countrySubdivision: "Dubai" } } })],
    ["TAX_TOTAL_MISMATCH", aCreditNote({ totals: { taxTotalAmount: "110.00" } })],
    ["LINE_NOT_IN_BREAKDOWN", aCreditNote({ lines: [aLine({ itemTaxCategoryCode: undefined })] })],
  ])("%s is not said where 1.0.5 says it", (rule, invoice) => {
    expect(warned(invoice)).toEqual([expect.stringContaining(rule)]);
    expect(warned(invoice, holidays, "pint-ae-1.0.5")).toEqual([]);
  });

  test("what 1.0.5 does not reach is still warned of", () => {
    const invoice = aCreditNote({
      taxBreakdown: [],
      allowances: [{ amount: "1.00", categoryCode: "E", exemptionReasonCode: "DL8.46" }],
    });
    expect(warned(invoice, holidays, "pint-ae-1.0.5")).toEqual([
      "TAX_TOTAL_MISMATCH totals.taxTotalAmount",
      "LINE_NOT_IN_BREAKDOWN lines[0].itemTaxRate",
      "EXEMPTION_CODE allowances[0].exemptionReasonCode",
    ]);
  });

  test("dinars kept to three decimals leave less room for rounding than those kept to two", () => {
    const lines = [aLine({ vatLineAmountAed: "120.10", lineAmountAed: "2520.00" })];
    const inDinars = (taxInclusiveAmount) =>
      anInvoice({ currencyCode: "KWD", exchangeRate: "12", lines, totals: { taxInclusiveAmount } });
    expect(warned(inDinars("210.00"), holidays, "pint-ae-1.0.5")).toEqual([]);
    expect(warned(inDinars("210.000"), holidays, "pint-ae-1.0.5")).toEqual([
      "LINE_VAT_MISMATCH lines[0].vatLineAmountAed",
    ]);
  });

  test("a field that describes an absent one is not dropped in silence", () => {
    expect(warned(anInvoice({ buyer: { identifierScheme: "0088" } }))).toEqual([
      "FIELD_NOT_SENT buyer.identifierScheme",
    ]);
  });
});

describe("summary invoices", () => {
  const overrides = {
    invoicingPeriod: { startDate: "2026-10-01", endDate: "2026-10-31" },
    paymentReceiptDate: "2026-09-30",
    lines: [aReturn, aLine({ itemTaxCategoryCode: "E", itemTaxExemptionReasonCode: "EXEMPT" }), aReturn],
  };

  test("warnings come in their fixed order", () => {
    expect(warned(aSummary(overrides))).toEqual([
      "SUMMARY_DEADLINE_EXCEEDED issueDate",
      "EXEMPTION_CODE lines[1].itemTaxExemptionReasonCode",
      "SUMMARY_NETTED_RETURN lines[0].netAmount",
      "SUMMARY_NETTED_RETURN lines[2].netAmount",
      "SUMMARY_PERIOD_SPANS_MONTHS invoicingPeriod.endDate",
    ]);
  });

  test("a credit note with the flag gets none of theirs", () => {
    expect(warned(aCreditNote({ ...overrides, transactionTypeCode: "00010000", lines: [aReturn] }))).toEqual([]);
  });
});

describe("dates and rates that are hardly meant", () => {
  test.each([
    ["2027-01-29", []],
    ["2027-01-30", ["ISSUE_DATE_IMPLAUSIBLE issueDate"]],
    ["2021-12-29", []],
    ["2021-12-28", ["ISSUE_DATE_IMPLAUSIBLE issueDate"]],
    ["0026-12-26", ["ISSUE_DATE_IMPLAUSIBLE issueDate"]],
  ])("just after midnight on 29 December 2026 in the UAE, the issue date %s gets %j", (issueDate, warnings) => {
    vi.setSystemTime("2026-12-28T20:01:00Z");
    onTestFinished(() => void vi.useRealTimers());
    expect(warned(anInvoice({ issueDate, paymentDueDate: issueDate }))).toEqual(warnings);
  });

  test("a due date before the issue date", () => {
    expect(warned(anInvoice({ issueDate: "2026-11-16", paymentDueDate: "2026-11-15" }))).toEqual([
      "DUE_BEFORE_ISSUE paymentDueDate",
    ]);
  });

  test("an invoice is due 14 days after its supply, or on the next business day", () => {
    const issued = (issueDate, more) =>
      warned(anInvoice({ taxPointDate: "2026-10-03", issueDate, paymentDueDate: issueDate, ...more }));
    expect([issued("2026-10-19"), issued("2026-10-20")]).toEqual([[], ["INVOICE_DEADLINE_EXCEEDED issueDate"]]);
    expect(issued("2026-10-20", { transactionTypeCode: "00001000" })).toEqual([]);
    expect(issued("2026-10-20", { transactionTypeCode: "00010000" })).toEqual([]);
  });

  test.each([
    ["USD", "3.7459", false],
    ["USD", "3.7460", true],
    ["USD", "0.272294", true],
    ["OMR", "9.54", false],
    ["SAR", "1.02", true],
    ["EUR", "0.2", false],
    ["AED", "1.00", false],
    ["AED", "3.6725", true],
  ])("%s at %s is implausible: %s", (currencyCode, exchangeRate, isWarned) => {
    expect(warned(anInvoice({ currencyCode, exchangeRate })).includes("EXCHANGE_RATE_IMPLAUSIBLE exchangeRate")).toBe(
      isWarned,
    );
  });
});
