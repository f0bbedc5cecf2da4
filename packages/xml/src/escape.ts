import { describeCharacterAt, indexOfForbiddenCharacter } from "./characters.ts";
import { replaceEach } from "./replace.ts";

const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
  "\n": "&#10;",
  "\r": "&#13;",
};

// A reader would turn a literal CR into LF, and in an attribute any line end or tab into a space.
export const escapeText = escaperOf(/[&<>\r]/);
export const escapeAttribute = escaperOf(/[&<>"\t\n\r]/);

function escaperOf(special: RegExp): (text: string) => string {
  const everySpecial = new RegExp(special, "g");
  const needsThought = new RegExp(`${special.source}|[^ -\\uD7FF]`);
  return (text) => {
    if (!needsThought.test(text)) return text;
    const forbidden = indexOfForbiddenCharacter(text);
    if (forbidden >= 0) throw new RangeError(`XML cannot carry the character ${describeCharacterAt(text, forbidden)}.`);
    return replaceEach(text, everySpecial, (found) => ESCAPES[found] as string);
  };
}

export function namespaceDeclaration(prefix: string, namespace: string): string {
  return ` xmlns${prefix && `:${prefix}`}="${escapeAttribute(namespace)}"`;
}
