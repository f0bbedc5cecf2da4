import { readdirSync, readFileSync } from "node:fs";
import { inspectInvoice } from "@falaj/checking";
import { decimal, sum, withDefaults } from "@falaj/invoice";
import { calculateInvoice } from "@falaj/invoice/calculator";
import { draftCreditNote } from "@falaj/invoice/credits";
import { aLine, anInvoice } from "@falaj/invoice/testing";
import { productPath } from "@falaj/platform";
import fc from "fast-check";
import { expect, test } from "vitest";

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

const reason = "DL8.61.1.D";

/** The draft as it would be issued, which the pack must accept. */
function credit(invoice, earlier, lines, rulePackId = "pint-ae-1.0.5") {
  const draft = draftCreditNote(invoice, earlier, { reason, lines }, rulePackId);
  expect(draft.violations).toBeUndefined();
  const note = JSON.parse(JSON.stringify({ ...draft.invoice, id: `CN-${earlier.length}`, uuid: invoice.uuid }));
  const { checked } = inspectInvoice({ invoice: note, facts: { pairsOnRecord: [], holidays: [], rulePackId } });
  expect(checked.violations ?? checked.report.findings).toEqual([]);
  expect(checked.warnings.filter(({ rule }) => /MISMATCH/.test(rule))).toEqual([]);
  return note;
}

test.each([
  ...samples,
  ["a price with VAT in it", invoiceOf({ pricesIncludeTax: true, lines: [priced("10.39")] })],
  ["a prepaid invoice", invoiceOf({ totals: { prepaidAmount: "100.00" } })],
  ["a prepaid invoice in dinars", invoiceOf({ ...inDinars, totals: { prepaidAmount: "1.001" } })],
  ["an invoice in dinars from before 1.0.5", invoiceOf(inDinars, "pint-ae-1.0.4")],
  ["an invoice that only 1.0.4 accepts", invoiceOf(validOnlyUnder104, "pint-ae-1.0.4")],
  [
    "a zero-rated commercial invoice of 1.0.4",
    invoiceOf(
      { documentKind: "commercial-invoice", lines: [{ ...priced("5"), itemTaxCategoryCode: "Z", itemTaxRate: "0" }] },
      "pint-ae-1.0.4",
    ),
  ],
])("the full credit of %s is valid, and for the same total", (_, invoice) => {
  expect(credit(invoice, []).totals.taxInclusiveAmount).toBe(invoice.totals.taxInclusiveAmount);
});

const tenLess200 = invoiceOf({ lines: [{ ...priced("100"), quantity: "10", allowances: [{ amount: "200" }] }] });

test("nine of ten items take nine tenths of the line's discount", () => {
  expect(credit(tenLess200, [], [{ id: "1", quantity: "9" }])).toMatchObject({
    lines: [{ quantity: "9", itemNetPrice: "100", allowances: [{ amount: "180.00" }] }],
    totals: { taxInclusiveAmount: "756.00" },
  });
});

test("a credit of one line takes that line's share of a percentage off the whole invoice", () => {
  const allowances = [{ percent: "10", categoryCode: "S" }];
  const invoice = invoiceOf({ lines: [priced("100"), { ...priced("900"), id: "2" }], allowances });
  expect(credit(invoice, [], [{ id: "1", quantity: "1" }]).totals.taxExclusiveAmount).toBe("90.00");
});

test.each([
  ["a lower price", credit(tenLess200, [], [{ id: "1", quantity: "10", netAmount: "100" }]), "10"],
  ["a lump sum under another name", invoiceOf({ lines: [{ ...priced("100"), itemName: "Goodwill" }] }), "10"],
  ["a return without its discount", invoiceOf({ lines: [priced("100")] }), "9"],
])("after %s, the rest is what remains", (_, earlier, quantity) => {
  expect(credit(tenLess200, [earlier])).toMatchObject({
    lines: [{ quantity }],
    totals: { taxInclusiveAmount: "735.00" },
  });
});

test.each([
  [[{ id: "1", quantity: "11" }], "CREDIT_EXCEEDS_INVOICE lines[0].quantity"],
  [[{ id: "1", quantity: "1", netAmount: "801" }], "CREDIT_EXCEEDS_INVOICE lines[0].netAmount"],
  [[{ id: "1", quantity: "0" }], "FIELD_FORMAT lines[0].quantity"],
  [[{ id: "1", quantity: "-1" }], "FIELD_FORMAT lines[0].quantity"],
  [[{ id: "7", quantity: "1" }], "FIELD_FORMAT lines[0].id"],
  [[1, 2].map(() => ({ id: "1", quantity: "1" })), "FIELD_FORMAT lines[1].id"],
])("%j is refused", (lines, refusal) => {
  const { violations } = draftCreditNote(tenLess200, [], { reason, lines }, "pint-ae-1.0.5");
  expect(violations.map(({ rule, path }) => `${rule} ${path}`)).toEqual([refusal]);
});

test("an amount without a quantity lowers the price", () => {
  expect(credit(tenLess200, [], [{ id: "1", quantity: "0", netAmount: "30" }]).totals.taxInclusiveAmount).toBe("31.50");
});

test("no draft passes an invoice that has a negative line", () => {
  const invoice = invoiceOf({ lines: [priced("1000"), { ...priced("200"), id: "2", quantity: "-1" }] });
  const { violations } = draftCreditNote(invoice, [], { reason, lines: [{ id: "1", quantity: "1" }] }, "pint-ae-1.0.5");
  expect(violations).toMatchObject([{ rule: "CREDIT_EXCEEDS_INVOICE" }]);
});

test("an ERP's line is known by its price, whatever its id", () => {
  const invoice = invoiceOf({ lines: [priced("100"), { ...priced("10"), id: "2" }] });
  expect(credit(invoice, [invoiceOf({ lines: [priced("10")] })]).lines).toMatchObject([
    { id: "1", netAmount: "100.00" },
  ]);
});

const figure = (min, max, places) => fc.integer({ min, max }).map((units) => decimal(`${units}e-${places}`).toFixed());
const adjustments = fc.array(
  fc.oneof(fc.record({ amount: figure(1, 99, 2) }), fc.record({ percent: figure(1, 200, 1) })),
  { maxLength: 2 },
);
const aSale = fc.record({
  rulePackId: fc.constantFrom("pint-ae-1.0.5", "pint-ae-1.0.4"),
  terms: fc.constantFrom(
    {},
    { pricesIncludeTax: true },
    { currencyCode: "USD", exchangeRate: "3.6725" },
    { currencyCode: "KWD", exchangeRate: "11.95" },
    { totals: { roundingAmount: "0.03" } },
  ),
  lines: fc.array(
    fc.record({
      quantity: fc.oneof(figure(2, 12, 0), figure(2000, 90_000, 3)),
      itemNetPrice: figure(5000, 900_000, 3),
      itemTaxCategoryCode: fc.constantFrom("S", "S", "Z", "O"),
      allowances: adjustments,
      charges: adjustments,
    }),
    { minLength: 1, maxLength: 4 },
  ),
  allowances: adjustments,
  charges: adjustments,
  /** For each note and line, the tenths of what remains that it takes. */
  split: fc.array(fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 4, maxLength: 4 }), {
    minLength: 1,
    maxLength: 12,
  }),
});

test("any split of any invoice adds up to it exactly, in every category and in AED", () => {
  const amountsOf = (document) => {
    const { totals, taxBreakdown } = withDefaults(document);
    const taxable = (code) => taxBreakdown.find(({ categoryCode }) => categoryCode === code)?.taxableAmount;
    const { taxTotalAmount, taxInclusiveAmount, amountDueForPayment, taxTotalAmountAed, taxInclusiveAmountAed } =
      totals;
    return [
      taxable("S"),
      taxable("Z"),
      taxable("O"),
      taxTotalAmount,
      taxInclusiveAmount,
      amountDueForPayment,
      taxTotalAmountAed,
      taxInclusiveAmountAed,
    ];
  };
  const added = (documents) =>
    amountsOf(documents[0]).map((_, at) => sum(documents.map((each) => amountsOf(each)[at])).toFixed());

  const addsUp = ({ rulePackId, terms, lines, allowances, charges, split }) => {
    const onWhole = (items) => items.map((item) => ({ ...item, categoryCode: lines[0].itemTaxCategoryCode }));
    const sold = lines.map((line, at) => ({ ...priced("1"), itemTaxRate: undefined, ...line, id: `${at + 1}` }));
    const documentKind = lines.every((line) => line.itemTaxCategoryCode === "O") ? "commercial-invoice" : "tax-invoice";
    const invoice = invoiceOf(
      { ...terms, documentKind, lines: sold, allowances: onWhole(allowances), charges: onWhole(charges) },
      rulePackId,
    );
    const notes = [];
    const rest = () => draftCreditNote(invoice, notes, { reason }, rulePackId).invoice;
    for (const tenths of split) {
      const asked = (rest()?.lines ?? []).map(({ id, quantity }) => ({
        id,
        quantity: decimal(quantity)
          .times(tenths[id - 1])
          .div(10)
          .round(3, 0)
          .toFixed(),
      }));
      if (asked.some(({ quantity }) => quantity !== "0")) notes.push(credit(invoice, notes, asked, rulePackId));
    }
    if (rest()) notes.push(credit(invoice, notes, undefined, rulePackId));
    expect(added(notes)).toEqual(added([invoice]));
    expect(rest()).toBeUndefined();
  };
  fc.assert(fc.property(aSale, addsUp), { seed: 16, numRuns: 150 });
});

test("a hundred small returns, each of whose VAT rounds up, still add up", () => {
  const invoice = invoiceOf({ lines: [{ ...priced("0.10"), quantity: "100" }] });
  const notes = [];
  while (notes.length < 100) notes.push(credit(invoice, notes, [{ id: "1", quantity: "1" }]));
  expect(sum(notes.map(({ totals }) => totals.taxTotalAmount)).toFixed(2)).toBe("0.50");
});
