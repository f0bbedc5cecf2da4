import { against, type Check, Decimal, decimalAt, type Path } from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";

// The arithmetic that several subjects share.

export function sumOf(elements: readonly XmlElement[], path: Path): Decimal {
  return Decimal.sum(elements.map((element) => decimalAt(element, path)));
}

/** The amount on the path is exactly what `expected` works out. It fails if either is missing. */
export function equalTo(
  path: Path,
  expected: (element: XmlElement, invoice: XmlElement) => Decimal | undefined,
): Pick<Check, "holds" | "figures"> {
  return {
    holds: (element, invoice) => expected(element, invoice)?.equals(decimalAt(element, path)) ?? false,
    ...against(path, expected),
  };
}

/** Some rules compute in doubles, where 1.005 is a little less, and so rounds down. */
export function roundDouble(value: number): number {
  return Math.round(value * 100) / 100;
}

export function formatDouble(value: number): string | undefined {
  return Number.isFinite(value) ? roundDouble(value).toFixed(2) : undefined;
}

/** Two fils either way, for the rules that allow any difference at all. */
export const TOLERANCE = new Decimal(2n, 2);
