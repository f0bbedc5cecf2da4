const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g;

/** Arabic-Indic, Persian and full-width digits all end in the digit's own four bits. */
export function westernDigits(text: string): string {
  return text.replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) & 0xf));
}

/** A word without its case, spacing, punctuation or Arabic spelling variants: `Buyer TRN` is `buyer_trn`. */
export function wordKey(text: string): string {
  const key = westernDigits(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#]|\u0640/gu, "")
    .replaceAll("ة", "ه")
    .replaceAll("ى", "ي");
  return key || text.trim();
}

/** Looks a code up by any of its names, given as `{ code: "name|name" }`, or by the code itself. */
export function vocabulary(names: Readonly<Record<string, string>>): (word: string) => string | undefined {
  const codes = new Map<string, string>();
  for (const [code, words] of Object.entries(names)) {
    for (const word of [code, ...words.split("|")]) codes.set(wordKey(word), code);
  }
  return (word) => codes.get(wordKey(word));
}
