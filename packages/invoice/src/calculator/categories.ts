import { type Decimal, decimal, percentOf, toMoney } from "../decimal.ts";

export const STANDARD_RATE = "5";

/** How far a breakdown's VAT may be from its taxable sum times the rate (aligned-ibrp-s-09). */
export const VAT_TOLERANCE = "0.02";

interface Category {
  /** The rate of a line that states none. */
  readonly lineRate: string | undefined;
  /** The rate of an allowance or charge on the whole document, unless the pack wants a reverse charge rated. */
  readonly documentRate: string | undefined;
  /** Whether a line may state another rate. */
  readonly anyRate?: true;
}

export const CATEGORIES: ReadonlyMap<string | undefined, Category> = new Map<string, Category>([
  ["S", { lineRate: STANDARD_RATE, documentRate: STANDARD_RATE }],
  ["Z", { lineRate: "0", documentRate: "0" }],
  ["E", { lineRate: undefined, documentRate: "0" }],
  ["O", { lineRate: undefined, documentRate: undefined }],
  ["AE", { lineRate: "0", documentRate: "0", anyRate: true }],
  ["N", { lineRate: STANDARD_RATE, documentRate: undefined, anyRate: true }],
]);

export function lineRateOf(category: string | undefined, stated: string | undefined): string | undefined {
  const rate = CATEGORIES.get(category)?.lineRate;
  return rate && (stated ?? rate);
}

/** Only standard-rated supplies show VAT: under the reverse charge and the margin scheme a rate is stated, not charged. */
export function isTaxed(category: string | undefined): boolean {
  return category === "S";
}

export function vatOn(net: string | Decimal | undefined, category: string | undefined, decimals: number): string {
  return toMoney(isTaxed(category) ? percentOf(net, STANDARD_RATE) : decimal("0"), decimals);
}

/** A standard-rated amount without its VAT, unrounded. */
export function withoutVat(gross: string | Decimal): Decimal {
  return decimal(gross).times(100).div(decimal(STANDARD_RATE).plus(100));
}
