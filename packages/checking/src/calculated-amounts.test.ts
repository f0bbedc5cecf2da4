import { checkInvoice, currencyDecimals, decimal, rulePackIds, sum, warningsOf } from "@falaj/invoice";
import { calculateJson } from "@falaj/invoice/calculator";
import { aCreditNote, anInvoice } from "@falaj/invoice/testing";
import { rulePack } from "@falaj/rulepacks";
import { writeInvoice } from "@falaj/ubl";
import fc from "fast-check";
import { expect, test } from "vitest";

const runs = { seed: 1005, numRuns: Number(process.env.FALAJ_PROPERTY_RUNS ?? 300) };

const fixed = (min, max, places) =>
  fc.integer({ min, max }).map((n) =>
    decimal(String(n))
      .div(10 ** places)
      .toFixed(places),
  );
const money = fixed(1, 500_000, 2);
/** Ends in 5 at the third decimal, where doubles and exact arithmetic part ways. */
const half = fixed(1, 5000, 2).map((text) => `${text}5`);
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const percentage = fc.record({ percent: fc.oneof(fc.constantFrom("5", "10", "12.5"), fixed(1, 3000, 2)) });
const adjustment = fc.oneof(percentage, fc.record({ amount: fixed(1, 2000, 2) }));

const neededBy = {
  E: { itemTaxExemptionReasonCode: "DL8.46.2" },
  AE: { itemGtin: "6291041500213", goodsTypeCode: "DL8.48.8.2" },
};

const lineOf = (category) =>
  fc
    .record({
      quantity: fc.oneof(fc.constantFrom("1", "0.5", "2.5", "3", "-1"), fixed(1, 900_000, 3)),
      itemNetPrice: fc.oneof(money, half, fixed(1, 9_000_000, 6)),
      itemPriceBaseQuantity: sometimes(fc.constantFrom("1", "3", "12", "100", "0.7")),
      itemTaxCategoryCode: category,
      allowances: sometimes(fc.array(adjustment, { maxLength: 2 })),
      charges: sometimes(fc.array(percentage, { maxLength: 2 })),
      booked: fc.option(money, { nil: undefined, freq: 2 }),
      markup: sometimes(money),
    })
    .map(({ booked, markup, ...line }) => ({
      ...line,
      ...neededBy[line.itemTaxCategoryCode],
      itemName: "Item",
      itemDescription: "An item",
      unitOfMeasureCode: "H87",
      itemGrossPrice: markup && decimal(line.itemNetPrice).plus(markup).toFixed(),
      netAmount: line.quantity === "-1" ? undefined : booked,
    }));

const onDocument = fc.tuple(adjustment, fc.constantFrom("S", "Z", "E", "O", "AE")).map(([item, categoryCode]) => ({
  ...item,
  categoryCode,
  ...(categoryCode === "E" && { exemptionReasonCode: "DL8.46.2" }),
}));

const drafts = fc
  .record({
    header: fc.constantFrom(anInvoice(), aCreditNote()),
    first: lineOf(fc.constantFrom("S", "Z", "AE", "N")),
    others: fc.array(lineOf(fc.constantFrom("S", "S", "Z", "E", "O", "AE", "N")), { maxLength: 6 }),
    allowances: fc.array(
      onDocument.map((item) => ({ ...item, reasonCode: "95" })),
      { maxLength: 2 },
    ),
    charges: fc.array(
      onDocument.map((item) => ({ ...item, reasonCode: "FC" })),
      { maxLength: 2 },
    ),
    currency: fc.oneof(
      fc.constant({}),
      fc.record({
        currencyCode: fc.constantFrom("USD", "KWD", "BHD", "OMR", "JOD", "CLF"),
        exchangeRate: fixed(1, 12_000_000, 6),
      }),
    ),
    totals: fc.record({ prepaidAmount: sometimes(money), roundingAmount: sometimes(fixed(-50, 50, 2)) }),
    pricesIncludeTax: fc.boolean(),
  })
  .map(({ header, first, others, currency, ...rest }) => ({
    ...header,
    ...currency,
    ...rest,
    taxBreakdown: [],
    lines: [first, ...others],
  }));

test.each(rulePackIds)("%s accepts whatever the calculator computes, and a stated net amount stands", (id) => {
  fc.assert(
    fc.property(drafts, (draft) => {
      const { invoice, violations } = calculateJson(draft, id);
      expect(violations).toBeUndefined();
      expect(checkInvoice(invoice).violations).toBeUndefined();
      expect(rulePack(id).validateTree(writeInvoice(invoice)).findings).toEqual([]);
      expect(warningsOf(invoice, [], id).filter(({ rule }) => rule.endsWith("MISMATCH"))).toEqual([]);
      for (const [index, { netAmount }] of draft.lines.entries()) {
        if (netAmount)
          expect(invoice.lines[index].netAmount).toBe(
            decimal(netAmount).toFixed(currencyDecimals(draft.currencyCode, id)),
          );
      }
    }),
    runs,
  );
});

test.each([
  ["pint-ae-1.0.4", "AED", 2],
  ["pint-ae-1.0.5", "AED", 2],
  ["pint-ae-1.0.5", "KWD", 3],
])("under %s, prices in %s that include VAT add up to the invoice's total, to the fils", (id, currencyCode, places) => {
  const price = fixed(1, 500_000, places);
  const sale = fc.record({
    quantity: fixed(1, 40, 0),
    itemNetPrice: price,
    itemTaxCategoryCode: fc.constantFrom("S", "S", "Z"),
  });
  const currency = currencyCode === "AED" ? {} : { currencyCode, exchangeRate: "11.95" };
  fc.assert(
    fc.property(fc.array(sale, { minLength: 1, maxLength: 30 }), price, (lines, shipping) => {
      const charges = [{ amount: shipping, categoryCode: "S" }];
      const { invoice } = calculateJson({ ...currency, pricesIncludeTax: true, lines, charges }, id);
      const quoted = sum([shipping, ...lines.map((line) => decimal(line.itemNetPrice).times(line.quantity))]);
      expect(invoice.totals.taxInclusiveAmount).toBe(quoted.toFixed(places));
    }),
    runs,
  );
});
