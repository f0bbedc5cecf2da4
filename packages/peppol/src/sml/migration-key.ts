import { randomInt } from "node:crypto";

const LONGEST = 24;
const KINDS = [/[A-Z]/g, /[a-z]/g, /[0-9]/g, /[@#$%()[\]{}*^_\-!~|+=]/g];

/** Keys are typed and pasted: no look-alikes, no special that needs escaping, and no `-` to pass for an option. */
const ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789@%_+";

/** What the SML takes: 8 to 24 characters, no space, and two or more of each kind. Other providers' keys vary. */
export function isMigrationKey(text: string): boolean {
  return /^[!-~]{8,24}$/.test(text) && KINDS.every((kind) => (text.match(kind)?.length ?? 0) >= 2);
}

export function newMigrationKey(): string {
  for (;;) {
    const key = Array.from({ length: LONGEST }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
    if (isMigrationKey(key)) return key;
  }
}
