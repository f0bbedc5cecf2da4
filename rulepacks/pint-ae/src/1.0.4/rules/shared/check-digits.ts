import { EvaluationError, normalizeSpace, parseDouble, trim, unbrokenText } from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";

// The forms of foreign identifiers, as loosely or as strictly as the official pack takes them.

const ABN_WEIGHTS = [10, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19];
const TWO_DIGITS = String.raw`(?:[\d +-]\d|\d )`;
const PERSONAL_TAX_CODE = new RegExp(String.raw`^[A-Za-z]{6}${TWO_DIGITS}[A-Za-z]${TWO_DIGITS}.{3}\d[A-Za-z]$`, "su");

function sumOfDigits(digits: string, weigh: (digit: number, position: number) => number): number {
  return [...digits].reduce((sum, digit, position) => sum + weigh(Number(digit), position), 0);
}

/** The last digit completes the weighted sum of the others, counted from the right, to a multiple of the modulus. */
function hasCheckDigit(digits: string, modulus: number, weightAt: (fromRight: number) => number): boolean {
  const body = digits.slice(0, -1);
  const sum = sumOfDigits(body, (digit, position) => digit * weightAt(body.length - 1 - position));
  return (sum + Number(digits.at(-1))) % modulus === 0;
}

export function isGln({ text }: XmlElement): boolean {
  const id = trim(text);
  return /^\d+$/.test(id) && hasCheckDigit(id, 10, (fromRight) => (fromRight % 2 === 0 ? 3 : 1));
}

export function isSwedishNumber({ text }: XmlElement): boolean {
  return trim(text).length === 10 && parseDouble(text) !== undefined;
}

export function isNorwegianNumber({ text }: XmlElement): boolean {
  const id = trim(text);
  return /^\d{9}$/.test(id) && Number(id) > 0 && hasCheckDigit(id, 11, (fromRight) => (fromRight % 6) + 2);
}

export function isDanishNumber(id: XmlElement): boolean {
  return /^DK\d{8}$/.test(unbrokenText(id));
}

export function isBelgianNumber({ text }: XmlElement): boolean {
  const id = trim(text);
  return /^\d{10}$/.test(id) && Number(id.slice(8)) === 97 - (Number(id.slice(0, 8)) % 97);
}

export function isItalianOfficeCode({ text }: XmlElement): boolean {
  return /^[A-Za-z\d]{6}$/.test(trim(text));
}

export function isItalianTaxCode({ text }: XmlElement): boolean {
  const id = normalizeSpace(text);
  return /^[\d+-]\d{10}$/.test(id) || PERSONAL_TAX_CODE.test(id);
}

export function isItalianVatNumber(element: XmlElement): boolean {
  const id = normalizeSpace(element.text);
  if (!/^(IT|it)/.test(id)) return true;
  const digits = id.slice(2);
  if (/^[ +-]\d{10}$|^ [+-]\d{9}$/.test(digits)) {
    throw new EvaluationError(element, "has a sign or a space before its digits. Write IT and 11 digits");
  }
  const luhn = (digit: number, position: number): number =>
    position % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  return /^\d{11}$/.test(digits) && sumOfDigits(digits, luhn) % 10 === 0;
}

export function isAustralianNumber({ text }: XmlElement): boolean {
  const id = trim(text);
  const weigh = (digit: number, position: number): number =>
    (position === 0 ? digit - 1 : digit) * (ABN_WEIGHTS[position] ?? 0);
  return /^\d{11}$/.test(id) && sumOfDigits(id, weigh) % 89 === 0;
}
