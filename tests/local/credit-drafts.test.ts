import { readdirSync, readFileSync } from "node:fs";
import { calculateInvoice } from "@falaj/invoice/calculator";
import { aLine, anInvoice } from "@falaj/invoice/testing";
import { productPath } from "@falaj/platform";
import { expect, test } from "vitest";
import { creditDraft } from "../../packages/console/src/invoicing/credit-draft.ts";
import { rowOf } from "../../packages/console/src/invoicing/drafts.ts";
import { inspectInvoice } from "../../services/validator/src/checking/index.ts";

const samples = readdirSync(productPath("examples", "categories"))
  .map((name) => [name, JSON.parse(readFileSync(productPath("examples", "categories", name), "utf8")).invoice])
  .filter(([, { documentKind }]) => documentKind.endsWith("invoice"));

const priced = (itemNetPrice) =>
  aLine({ quantity: "1", itemNetPrice, itemGrossPrice: undefined, netAmount: undefined });
const invoiceOf = (draft) =>
  calculateInvoice({ ...anInvoice(), taxBreakdown: undefined, ...draft }, "pint-ae-1.0.5").invoice;

test.each([
  ...samples,
  ["a price with VAT in it", invoiceOf({ pricesIncludeTax: true, lines: [priced("10.39")] })],
  ["a prepaid invoice", invoiceOf({ totals: { prepaidAmount: "100.00" } })],
])("the console's full credit of %s is valid, and for the same total", (_, invoice) => {
  const { id, uuid, issueDate, totals } = invoice;
  const credit = {
    ...creditDraft(invoice, invoice.lines.map(rowOf), true),
    ...{ id: "CN-1", uuid, issueDate, creditNoteReasonCode: "DL8.61.1.A", precedingInvoices: [{ id }] },
  };
  const facts = { pairsOnRecord: [], holidays: [] };
  const { checked } = inspectInvoice({ invoice: JSON.parse(JSON.stringify(credit)), facts });
  expect(checked.violations ?? checked.report.findings).toEqual([]);
  expect(credit.totals.taxInclusiveAmount).toBe(totals.taxInclusiveAmount);
});

test("a credit of one line takes that line's share of a percentage off the whole invoice", () => {
  const allowances = [{ percent: "10", categoryCode: "S" }];
  const invoice = invoiceOf({ lines: [priced("100"), { ...priced("900"), id: "2" }], allowances });
  const credit = calculateInvoice(creditDraft(invoice, [rowOf(invoice.lines[0])], true), "pint-ae-1.0.5").invoice;
  expect(credit.totals.taxExclusiveAmount).toBe("90.00");
});
