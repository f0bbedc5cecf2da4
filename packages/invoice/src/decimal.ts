import Big from "big.js";

export type Decimal = Big;

const DECIMAL = /^-?[0-9]+(\.[0-9]+)?$/;

export const MAX_DIGITS = 30;

export function hasTooManyDigits(text: string): boolean {
  return text.length > MAX_DIGITS && text.replace(/[-.]/g, "").length > MAX_DIGITS;
}

/** The one form that amounts, quantities and rates take: no exponent, no grouping, no plus sign. */
export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

/** An exact number. An absent or blank amount counts as zero. */
export function decimal(value: string | Decimal | undefined): Decimal {
  return new Big(value || "0");
}

export function sum(values: readonly (string | Decimal | undefined)[]): Decimal {
  return values.reduce<Decimal>((total, value) => total.plus(decimal(value)), decimal("0"));
}

/** `percent` per cent of `base`, unrounded. */
export function percentOf(base: string | Decimal | undefined, percent: string | Decimal | undefined): Decimal {
  return decimal(base).times(decimal(percent)).times("0.01");
}

/** Rounded half away from zero: to the dirham's two decimals, or to those of another currency. */
export function toMoney(value: Decimal, decimals = 2): string {
  return value.round(decimals, Big.roundHalfUp).toFixed(decimals);
}

/** One fils, or whatever the last of these decimals counts. */
export function smallestAmount(decimals: number): Decimal {
  return new Big(`1e-${decimals}`);
}

export function decimalPlaces(text: string): number {
  const point = text.indexOf(".");
  return point < 0 ? 0 : text.length - point - 1;
}

/** Exact, with as many decimals as the longer of the two. */
export function difference(from: string, less: string): string {
  // Most lines have no price discount, and this runs for each.
  if (from === less) return (0).toFixed(decimalPlaces(from));
  return decimal(from)
    .minus(less)
    .toFixed(Math.max(decimalPlaces(from), decimalPlaces(less)));
}

export function isNegative(text: string | undefined): boolean {
  return text !== undefined && /^-[0.]*[1-9]/.test(text);
}
