import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Decimal } from "./decimal.ts";

const seeded = { seed: 20261, numRuns: 500 };
const texts = fc.stringMatching(/^-?\d{1,18}(\.\d{1,18})?$/);

test("sums and percentages are exact, however short or long the numbers", () => {
  fc.assert(
    fc.property(texts, texts, (left, right) => {
      const [a, b] = [Decimal.parse(left), Decimal.parse(right)];
      expect(Big(String(a.plus(b))).eq(Big(left).plus(right))).toBe(true);
      expect(Big(String(a.percent(b))).eq(Big(left).times(right).times("0.01"))).toBe(true);
    }),
    seeded,
  );
});

test.each([
  ["1.005", "1.01"],
  ["-1.005", "-1.00"],
  ["-1.0051", "-1.01"],
  ["-0.005", "0.00"],
  ["+.5", "0.50"],
  ["7.", "7.00"],
])("%s rounds to %s", (text, rounded) => {
  expect(String(Decimal.parse(text).rounded())).toBe(rounded);
});

test.each(["", ".", "-", "1e3", "1,5", "0x10", "٥"])("%j is not a decimal", (text) => {
  expect(Decimal.parse(text)).toBeUndefined();
});
