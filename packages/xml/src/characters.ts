// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML forbids
const FORBIDDEN = /[\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** Where the first character stands that XML cannot carry, even as a reference, or -1. */
export function indexOfForbiddenCharacter(text: string): number {
  const index = text.search(FORBIDDEN);
  return index >= 0 || text.isWellFormed() ? index : text.search(LONE_SURROGATE);
}

export function describeCharacterAt(text: string, index: number): string {
  return `U+${text.charCodeAt(index).toString(16).toUpperCase().padStart(4, "0")}`;
}

export function isSpace(code: number): boolean {
  return code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0d;
}

/** Only XML's four whitespace characters count; a no-break space does not. */
export function isBlank(text: string): boolean {
  for (let index = 0; index < text.length; index++) if (!isSpace(text.charCodeAt(index))) return false;
  return true;
}
