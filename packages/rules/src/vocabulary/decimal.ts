const LEXICAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/;
const ZERO = 0x30;
const MAX_SHORT_LENGTH = 14;
/** XPath sets no limit, but one amount of a million digits would slow every sum that it takes part in. */
export const MAX_NUMBER_LENGTH = 1000;
const DIVISION_PLACES = 18;
const POWERS_OF_TEN = Array.from({ length: 32 }, (_, exponent) => 10n ** BigInt(exponent));

function powerOfTen(exponent: number): bigint {
  return POWERS_OF_TEN[exponent] ?? 10n ** BigInt(exponent);
}

/** XPath's `xs:decimal`: exact, and with XPath's own way of rounding. */
export class Decimal {
  static readonly ZERO = new Decimal(0n, 0);

  /** The value is `units / 10 ** scale`. */
  private readonly units: bigint;
  private readonly scale: number;

  constructor(units: bigint, scale: number) {
    this.units = units;
    this.scale = scale;
  }

  static parse(text: string): Decimal | undefined {
    const short = shortDecimalOf(text);
    if (short) return short;
    if (text.length > MAX_NUMBER_LENGTH || !LEXICAL.test(text)) return undefined;
    const point = text.indexOf(".");
    return new Decimal(BigInt(text.replace(".", "")), point < 0 ? 0 : text.length - point - 1);
  }

  static sum(terms: readonly (Decimal | undefined)[]): Decimal {
    return terms.reduce<Decimal>((total, term) => (term ? total.plus(term) : total), Decimal.ZERO);
  }

  plus(other: Decimal): Decimal {
    const scale = Math.max(this.scale, other.scale);
    return new Decimal(this.unitsAt(scale) + other.unitsAt(scale), scale);
  }

  minus(other: Decimal): Decimal {
    const scale = Math.max(this.scale, other.scale);
    return new Decimal(this.unitsAt(scale) - other.unitsAt(scale), scale);
  }

  times(other: Decimal): Decimal {
    return new Decimal(this.units * other.units, this.scale + other.scale);
  }

  /** As Saxon-HE divides: to 18 places more than the dividend has over the divisor, with ties towards zero. */
  dividedBy(divisor: Decimal): Decimal {
    if (divisor.units === powerOfTen(divisor.scale)) return this;
    const scale = DIVISION_PLACES + Math.max(this.leastScale() - divisor.leastScale(), 0);
    const numerator = this.abs().units * powerOfTen(scale + divisor.scale);
    const denominator = divisor.abs().units * powerOfTen(this.scale);
    const quotient = (2n * numerator + denominator - 1n) / (2n * denominator);
    return new Decimal(this.units < 0n === divisor.units < 0n ? quotient : -quotient, scale);
  }

  percent(rate: Decimal): Decimal {
    return new Decimal(this.units * rate.units, this.scale + rate.scale + 2);
  }

  abs(): Decimal {
    return this.units < 0n ? new Decimal(-this.units, this.scale) : this;
  }

  /** A tie goes up, even below zero: -0.005 gives 0.00. */
  rounded(places = 2): Decimal {
    if (this.scale <= places) return this;
    const divisor = powerOfTen(this.scale - places);
    const raised = this.units + divisor / 2n;
    return new Decimal(raised / divisor - (raised % divisor < 0n ? 1n : 0n), places);
  }

  equals(other: Decimal | undefined): boolean {
    if (!other) return false;
    const scale = Math.max(this.scale, other.scale);
    return this.unitsAt(scale) === other.unitsAt(scale);
  }

  isWithin(tolerance: Decimal, other: Decimal): boolean {
    return !this.minus(other).abs().minus(tolerance).isPositive();
  }

  isZero(): boolean {
    return this.units === 0n;
  }

  isPositive(): boolean {
    return this.units > 0n;
  }

  /** With two decimals, or as many more as it takes. Equal values give equal texts. */
  toString(): string {
    const scale = Math.max(this.scale, 2);
    const digits = String(this.abs().unitsAt(scale)).padStart(scale + 1, "0");
    const point = digits.length - scale;
    let end = digits.length;
    while (end > point + 2 && digits[end - 1] === "0") end--;
    return `${this.units < 0n ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point, end)}`;
  }

  /** Without trailing zeros, so that of 1200 is -2. */
  private leastScale(): number {
    const digits = String(this.units);
    let end = digits.length;
    while (end > 1 && digits[end - 1] === "0") end--;
    return this.scale - (digits.length - end);
  }

  private unitsAt(scale: number): bigint {
    return scale === this.scale ? this.units : this.units * powerOfTen(scale - this.scale);
  }
}

/** The usual amount, without a sign. A double holds so few digits exactly, and is read much faster than a bigint. */
function shortDecimalOf(text: string): Decimal | undefined {
  if (text.length === 0 || text.length > MAX_SHORT_LENGTH) return undefined;
  let units = 0;
  let scale = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit >= 0 && digit <= 9) units = units * 10 + digit;
    else if (text[index] === "." && scale === 0 && index < text.length - 1) scale = text.length - index - 1;
    else return undefined;
  }
  return new Decimal(BigInt(units), scale);
}
