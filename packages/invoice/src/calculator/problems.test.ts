import { expect, test } from "vitest";
import { calculateJson } from "./index.ts";

const line = (more = {}) => ({ quantity: "1", itemNetPrice: "10", itemTaxCategoryCode: "S", ...more });
const withLine = (more) => ({ lines: [line(more)] });
const withDiscount = (more) => ({ lines: [line()], allowances: [{ amount: "1", categoryCode: "S", ...more }] });
const margin = (itemTaxRate) => line({ itemTaxCategoryCode: "N", itemTaxRate });

test.each([
  ["totals.taxIncluded", "set pricesIncludeTax", { lines: [line()], totals: { taxIncluded: true } }],
  ["exchangeRate", "above zero", { lines: [line()], currencyCode: "USD", exchangeRate: "0" }],
  ["exchangeRate", "six decimals", { lines: [line()], currencyCode: "USD", exchangeRate: "3.6725001" }],
  ["lines[0].itemTaxCategoryCode", "never chooses", withLine({ itemTaxCategoryCode: "K" })],
  ["lines[0].itemGrossPrice", "cannot be negative", withLine({ itemGrossPrice: "-10" })],
  ["lines[0].itemPriceDiscount", "gross price less", withLine({ itemGrossPrice: "12", itemPriceDiscount: "1" })],
  ["lines[1].itemTaxRate", "one rate", { lines: [margin("5"), margin("6")] }],
  ["allowances[0].amount", "amount or a percentage", withDiscount({ amount: undefined })],
  ["allowances[0].percent", "needs its percentage", withDiscount({ baseAmount: "10" })],
  ["allowances[0].categoryCode", "never chooses", withDiscount({ categoryCode: "K" })],
  ["allowances[0].categoryCode", "on the lines", withDiscount({ categoryCode: "N" })],
  ["allowances[0].rate", "not the rate of category S", withDiscount({ rate: "15" })],
])("nothing is calculated on a guess: %s is refused with %j", (path, words, draft) => {
  expect(calculateJson(JSON.parse(JSON.stringify(draft)), "pint-ae-1.0.5")).toMatchObject({
    kind: "invalid",
    violations: [{ path, message: expect.stringContaining(words) }],
  });
});
