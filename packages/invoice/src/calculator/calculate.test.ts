import { describe, expect, test } from "vitest";
import { calculateJson } from "./index.ts";

const line = (quantity, itemNetPrice, more = {}) => ({ quantity, itemNetPrice, itemTaxCategoryCode: "S", ...more });

function calculated(draft, rulePackId = "pint-ae-1.0.5") {
  const result = calculateJson(draft, rulePackId);
  expect(result.violations).toBeUndefined();
  return result.invoice;
}

describe("rounding", () => {
  test.each([
    ["2.5", "1.01", "2.53"],
    ["0.45", "2.54", "1.14"],
    ["0.5", "2.01", "1.00"],
    ["1", "1.005", "1.00"],
    ["-1", "0.125", "-0.12"],
    ["-1", "0.001", "0.00"],
  ])("%s × %s is %s: half away from zero, unless the pack's doubles say otherwise", (quantity, price, net) => {
    expect(calculated({ lines: [line(quantity, price)] }).lines[0].netAmount).toBe(net);
  });

  test("5% of 20.10 is 1.00, as the pack computes it", () => {
    const [only] = calculated({ lines: [line("1", "20.10", { allowances: [{ percent: "5" }] })] }).lines;
    expect(only).toMatchObject({ netAmount: "19.10", allowances: [{ baseAmount: "20.10", amount: "1.00" }] });
  });

  test("a breakdown's VAT is rounded once, and each line's by itself", () => {
    const invoice = calculated({ lines: Array(10).fill(line("1", "10.10")) });
    expect(invoice.lines[9]).toMatchObject({ id: "10", vatLineAmountAed: "0.51", lineAmountAed: "10.61" });
    expect(invoice.taxBreakdown).toEqual([
      { taxableAmount: "101.00", taxAmount: "5.05", categoryCode: "S", rate: "5" },
    ]);
  });
});

test("totals take in allowances, charges, rounding and what was prepaid", () => {
  const { totals, taxBreakdown } = calculated({
    lines: [line("2", "100"), line("1", "50", { itemTaxCategoryCode: "E" })],
    allowances: [{ percent: "10", categoryCode: "S" }],
    charges: [{ amount: "30", categoryCode: "Z" }],
    totals: { prepaidAmount: "100", roundingAmount: "-0.5" },
  });
  expect(taxBreakdown.map(Object.values)).toEqual([
    ["180.00", "9.00", "S", "5"],
    ["50.00", "0.00", "E"],
    ["30.00", "0.00", "Z", "0"],
  ]);
  expect(totals).toMatchObject({ lineNetTotal: "250.00", taxInclusiveAmount: "269.00", amountDueForPayment: "168.50" });
});

test("a foreign currency's line amounts are mirrored in AED", () => {
  const { lines } = calculated({ currencyCode: "USD", exchangeRate: "3.6725", lines: [line("1", "100")] });
  expect(lines[0]).toMatchObject({ netAmount: "100.00", vatLineAmountAed: "18.36", lineAmountAed: "385.61" });
});

test("amounts computed in AED lose the other currency that a received line gave them", () => {
  const received = line("1", "100", { lineAmountCurrencyCode: "USD", vatLineAmountCurrencyCode: "USD" });
  const { lines } = calculated({ currencyCode: "USD", exchangeRate: "3.6725", lines: [received] });
  expect(Object.values(lines[0])).not.toContain("USD");
});

describe("what the packs want differently", () => {
  const underBoth = (draft, part) => ["pint-ae-1.0.4", "pint-ae-1.0.5"].map((id) => part(calculated(draft, id)));

  test.each([
    ["KWD", ["3.77", "0.19", "3.96", "2.27"], ["3.767", "0.188", "3.955", "2.25"]],
    ["CLF", ["3.77", "0.19", "3.96", "2.27"], ["3.7665", "0.1883", "3.9548", "2.25"]],
    ["USD", ["3.77", "0.19", "3.96", "2.27"], ["3.77", "0.19", "3.96", "2.27"]],
  ])("an amount in %s has the pack's decimals, and its mirror in AED two", (currencyCode, ...expected) => {
    const draft = { currencyCode, exchangeRate: "11.95", lines: [line("3", "1.2555")] };
    const amounts = ({ lines: [only], totals: t }) => [
      only.netAmount,
      t.taxTotalAmount,
      t.amountDueForPayment,
      only.vatLineAmountAed,
    ];
    expect(underBoth(draft, amounts)).toEqual(expected);
  });

  test("an amount with more decimals than that is refused", () => {
    const refusalOf = (netAmount, id) =>
      calculateJson({ currencyCode: "BHD", exchangeRate: "9.7", lines: [line("1", "1", { netAmount })] }, id)
        .violations;
    expect(refusalOf("1.255", "pint-ae-1.0.4")).toMatchObject([{ message: expect.stringContaining("two decimals") }]);
    expect(refusalOf("1.255", "pint-ae-1.0.5")).toBeUndefined();
    expect(refusalOf("1.2555", "pint-ae-1.0.5")[0].message).toContain("three decimals");
  });

  test.each([
    [undefined, undefined, "5"],
    ["0", "0", "5"],
    ["7", undefined, "7"],
    ["7", "6", "6"],
  ])("with lines at %s, a reverse-charge discount at %s has the rate 0, then %s", (itemTaxRate, rate, expected) => {
    const lines = [line("1", "10", { itemTaxCategoryCode: "AE", itemTaxRate })];
    const draft = { lines, allowances: [{ amount: "1", categoryCode: "AE", rate }] };
    expect(underBoth(draft, ({ allowances }) => allowances[0].rate)).toEqual(["0", expected]);
  });

  test.each([
    [["DL8.46.2", "DL8.46.2"], undefined, [undefined, "DL8.46.2"]],
    [["DL8.46.2", "DL8.46.3"], undefined, [undefined, undefined]],
    [["DL8.46.2"], "DL8.46.1", ["DL8.46.1", "DL8.46.1"]],
  ])("with lines exempt under %j, a charge exempt under %s gets %j", (codes, exemptionReasonCode, expected) => {
    const lines = codes.map((code) => line("1", "10", { itemTaxCategoryCode: "E", itemTaxExemptionReasonCode: code }));
    const draft = { lines, charges: [{ amount: "1", categoryCode: "E", exemptionReasonCode }] };
    expect(underBoth(draft, ({ charges }) => charges[0].exemptionReasonCode)).toEqual(expected);
  });

  test.each([
    ["AE", "Dubai", "DXB"],
    ["AE", "إمارة الشارقة", "SHJ"],
    ["AE", "Al Ain", "Al Ain"],
    ["OM", "Dubai", "Dubai"],
  ])("in %s, the region %s stays as it is, then becomes %s", (countryCode, countrySubdivision, expected) => {
    const place = { address: { countryCode, countrySubdivision } };
    const draft = { seller: place, buyer: place, delivery: place, lines: [line("1", "10")] };
    const regions = ({ seller, buyer, delivery }) =>
      [seller, buyer, delivery].map((each) => each.address.countrySubdivision);
    expect(underBoth(draft, regions)).toEqual([Array(3).fill(countrySubdivision), Array(3).fill(expected)]);
  });

  test("a percentage that the books rounded the other way stands where the pack has a tolerance", () => {
    const draft = { lines: [line("1", "20.10", { allowances: [{ percent: "5", amount: "1.01" }] })] };
    expect(calculated(draft).lines[0].netAmount).toBe("19.09");
    expect(calculateJson(draft, "pint-ae-1.0.4").violations).toMatchObject([{ path: "lines[0].allowances[0].amount" }]);
  });
});

describe("the caller's books win", () => {
  test.each([
    ["3000", "1.33", "4000", "4000.00", "3000"],
    ["8", undefined, "10", "1.25", "1"],
    ["3", "33.333", "100", "33.333", "1"],
    ["-3", undefined, "-100", "100.00", "3"],
  ])("%s at %s for %s has the price %s for %s", (quantity, price, netAmount, itemNetPrice, itemPriceBaseQuantity) => {
    const [only] = calculated({ lines: [line(quantity, price, { netAmount })] }).lines;
    expect(only).toMatchObject({ netAmount: `${netAmount}.00`, itemNetPrice, itemPriceBaseQuantity });
  });

  test("a net amount stands under a percentage discount", () => {
    const [only] = calculated({
      lines: [line("4", undefined, { netAmount: "900", allowances: [{ percent: "10" }] })],
    }).lines;
    expect(only).toMatchObject({ itemNetPrice: "250.00", allowances: [{ baseAmount: "1000.00", amount: "100.00" }] });
  });

  test.each([
    [1, "2205", "2100.00", "2205.00"],
    [10, "10", "95.24", "100.00"],
    [1, "10.39", "9.90", "10.39"],
  ])(
    "%i lines at %s with VAT come to %s without and %s with it",
    (count, price, taxExclusiveAmount, taxInclusiveAmount) => {
      const { totals } = calculated({ pricesIncludeTax: true, lines: Array(count).fill(line("1", price)) });
      expect(totals).toMatchObject({ taxExclusiveAmount, taxInclusiveAmount });
    },
  );
});

test.each([
  [{ lines: [] }, "MANDATORY_FIELD", "lines"],
  [{ lines: [{ quantity: "1", itemNetPrice: "1" }] }, "MANDATORY_FIELD", "lines[0].itemTaxCategoryCode"],
  [{ lines: [line(undefined, "1")] }, "MANDATORY_FIELD", "lines[0].quantity"],
  [{ lines: [line("1", undefined)] }, "MANDATORY_FIELD", "lines[0].itemNetPrice"],
  [{ lines: [line("1", 5)] }, "FIELD_FORMAT", "lines[0].itemNetPrice"],
  [{ lines: [line("1", "-5")] }, "FIELD_FORMAT", "lines[0].itemNetPrice"],
  [{ lines: [line("1", "5", { itemTaxRate: "15" })] }, "FIELD_FORMAT", "lines[0].itemTaxRate"],
  [{ lines: [line("1", "5", { itemPriceBaseQuantity: "0" })] }, "FIELD_FORMAT", "lines[0].itemPriceBaseQuantity"],
  [{ lines: [line("0", "5", { netAmount: "5" })] }, "FIELD_FORMAT", "lines[0].quantity"],
  [{ lines: [line("1", "5", { netAmount: "-5" })] }, "FIELD_FORMAT", "lines[0].quantity"],
  [
    { lines: [line("1", "5", { allowances: [{ amount: "1", percent: "1" }] })] },
    "FIELD_FORMAT",
    "lines[0].allowances[0].amount",
  ],
  [{ lines: [line("1", "5")], charges: [{ amount: "1" }] }, "MANDATORY_FIELD", "charges[0].categoryCode"],
  [{ lines: [line("1", "5")], currencyCode: "USD" }, "MANDATORY_FIELD", "exchangeRate"],
  [{ lines: [line("1", "5")], pricesIncludeVat: true }, "UNKNOWN_FIELD", "pricesIncludeVat"],
  [[], "FIELD_FORMAT", "invoice"],
])("%j is refused", (draft, rule, path) => {
  expect(calculateJson(draft, "pint-ae-1.0.5")).toMatchObject({ kind: "invalid", violations: [{ rule, path }] });
});
