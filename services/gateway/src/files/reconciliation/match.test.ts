import { expect, test } from "vitest";
import { matchRegister } from "./match.ts";

const period = { from: "2026-10-01", to: "2026-12-31" };
const [inside, before] = ["2026-11-16", "2026-09-30"];
const entry = (more) => ({ invoiceId: "A", row: 2, issueDate: null, currency: null, total: "210", vat: null, ...more });
const sale = (more) => ({
  invoiceId: "A",
  issueDate: inside,
  currency: "AED",
  total: "210.00",
  vat: "10.00",
  isCreditNote: false,
  ...more,
});
const credit = { total: "-210.00", vat: "-10.00", isCreditNote: true };

function outcomeOf(entries, sales, unreadable = []) {
  const { matched, different, ...lists } = matchRegister(
    { entries: entries.map(entry), unreadable },
    sales.map(sale),
    period,
  );
  const listed = Object.entries(lists).flatMap(([name, items]) => items.map(() => name));
  return [
    ...Array(matched).fill("matched"),
    ...different.map(({ differences }) => differences.join("+")),
    ...listed,
  ].join();
}

test.each([
  ["the same total", [{}], [{}], "matched"],
  ["a formula's decimals", [{ total: "209.996" }], [{}], "matched"],
  ["a fils", [{ total: "210.01" }], [{}], "total"],
  ["a third decimal in dinars", [{ total: "210.004" }], [{ currency: "KWD", total: "210.000" }], "total"],
  ["a total after rounding", [{ total: "210.25", rounding: "0.25" }], [{}], "matched"],
  ["a credit note without its minus", [{ vat: "10" }], [credit], "matched"],
  ["a credit note with it", [{ total: "-210" }], [credit], "matched"],
  ["a credit note kept as a negative invoice", [{ total: "-210", isCreditNote: false }], [credit], "matched"],
  ["a credit note booked as a sale", [{ isCreditNote: false }], [credit], "total+kind"],
  ["an invoice booked as a credit", [{ total: "-210" }], [{}], "total"],
  ["another currency", [{ currency: "USD" }], [{}], "currency"],
  ["other VAT", [{ vat: "10.01" }], [{}], "vat"],
  ["VAT that was rounded row by row", [{ vat: "10.01", vatRows: 3 }], [{}], "matched"],
  ["a row dated in another period", [{ issueDate: before }], [{}], "date"],
  ["a sale dated in another period", [{}], [{ issueDate: before }], "period"],
  ["both dated in another period", [{ issueDate: before }], [{ issueDate: before }], "outsidePeriod"],
  ["a number twice", [{}, { row: 3 }], [{}], "repeated"],
  ["last year's same number", [{ issueDate: before }, { issueDate: inside }], [{}], "matched,outsidePeriod"],
  ["two buyers' self-billed numbers", [{ total: "5" }, {}], [{}, { total: "5.00" }], "matched,matched"],
  ["Arabic digits", [{ invoiceId: "A1" }], [{ invoiceId: "A١" }], "matched"],
  ["other numbers", [{ invoiceId: "B" }], [{}], "onlyInFile,onlyInFalaj"],
])("%s", (_, entries, sales, outcome) => {
  expect(outcomeOf(entries, sales)).toBe(outcome);
});

test("a sale whose row cannot be read is not called missing", () => {
  expect(outcomeOf([], [{}], [{ invoiceId: "A" }])).toBe("unreadable");
});
