const ARABIC_LETTER_FORMS: Record<string, string> = { ٱ: "ا", ى: "ي", ی: "ي", ة: "ه", ہ: "ه", ک: "ك" };

const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Accents, vowel signs and the hamza that decomposition sets free; the tatweel; invisible direction marks. */
const ORNAMENTS = /[\p{M}\p{Cf}\u0640]/gu;

/** Text as search compares it: two spellings that a reader takes for the same fold to the same. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ORNAMENTS, "")
    .replace(/[ٱىیةہک]/g, (letter) => ARABIC_LETTER_FORMS[letter] ?? letter)
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
