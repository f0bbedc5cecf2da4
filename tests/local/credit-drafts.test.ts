import { readdirSync, readFileSync } from "node:fs";
import { inspectInvoice } from "@falaj/checking";
import { calculateInvoice } from "@falaj/invoice/calculator";
import { aLine, anInvoice } from "@falaj/invoice/testing";
import { productPath } from "@falaj/platform";
import { expect, test } from "vitest";
import { creditDraft } from "../../packages/console/src/invoicing/credit-draft.ts";
import { rowOf } from "../../packages/console/src/invoicing/drafts.ts";

const samples = readdirSync(productPath("examples", "categories"))
  .map((name) => [name, JSON.parse(readFileSync(productPath("examples", "categories", name), "utf8")).invoice])
  .filter(([, { documentKind }]) => documentKind.endsWith("invoice"));

const priced = (itemNetPrice) =>
  aLine({ quantity: "1", itemNetPrice, itemGrossPrice: undefined, netAmount: undefined });
const invoiceOf = (draft, rulePackId = "pint-ae-1.0.5") =>
  calculateInvoice({ ...anInvoice(), taxBreakdown: undefined, ...draft }, rulePackId).invoice;
const inDinars = { currencyCode: "KWD", exchangeRate: "11.95", lines: [priced("10.125")] };
const validOnlyUnder104 = {
  buyer: anInvoice({ buyer: { address: { countrySubdivision: "Abu Dhabi" } } }).buyer,
  lines: [
    { ...priced("100"), itemTaxCategoryCode: "AE", itemGtin: "6291041500213", goodsTypeCode: "DL8.48.8.2" },
    {
      ...priced("50"),
      id: "2",
      itemTaxCategoryCode: "E",
      itemTaxRate: undefined,
      itemTaxExemptionReasonCode: "DL8.46.1",
    },
  ],
  allowances: ["AE", "E"].map((categoryCode) => ({ amount: "10", categoryCode, reasonCode: "95" })),
};

test.each([
  ...samples,
  ["a price with VAT in it", invoiceOf({ pricesIncludeTax: true, lines: [priced("10.39")] })],
  ["a prepaid invoice", invoiceOf({ totals: { prepaidAmount: "100.00" } })],
  ["a prepaid invoice in dinars", invoiceOf({ ...inDinars, totals: { prepaidAmount: "1.001" } })],
  ["an invoice in dinars from before 1.0.5", invoiceOf(inDinars, "pint-ae-1.0.4")],
  ["an invoice that only 1.0.4 accepts", invoiceOf(validOnlyUnder104, "pint-ae-1.0.4")],
])("the console's full credit of %s is valid, and for the same total", (_, invoice) => {
  const { id, uuid, issueDate, totals } = invoice;
  const credit = {
    ...creditDraft(invoice, invoice.lines.map(rowOf), true, "pint-ae-1.0.5"),
    ...{ id: "CN-1", uuid, issueDate, creditNoteReasonCode: "DL8.61.1.A", precedingInvoices: [{ id }] },
  };
  const facts = { pairsOnRecord: [], holidays: [], rulePackId: "pint-ae-1.0.5" };
  const { checked } = inspectInvoice({ invoice: JSON.parse(JSON.stringify(credit)), facts });
  expect(checked.violations ?? checked.report.findings).toEqual([]);
  expect(credit.totals.taxInclusiveAmount).toBe(totals.taxInclusiveAmount);
});

test("a credit of one line takes that line's share of a percentage off the whole invoice", () => {
  const allowances = [{ percent: "10", categoryCode: "S" }];
  const invoice = invoiceOf({ lines: [priced("100"), { ...priced("900"), id: "2" }], allowances });
  const credit = calculateInvoice(
    creditDraft(invoice, [rowOf(invoice.lines[0])], true, "pint-ae-1.0.5"),
    "pint-ae-1.0.5",
  ).invoice;
  expect(credit.totals.taxExclusiveAmount).toBe("90.00");
});
