import { indexOfForbiddenCharacter } from "../characters.ts";
import type { Scanner } from "./scanner.ts";

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));
const SPECIAL_IN_TEXT = /&(?:#?\w+;)?|\r\n?|]]>/g;
const SPECIAL_IN_ATTRIBUTE = /&(?:#?\w+;)?|\r\n?|[\t\n<]/g;

/** The character data from `start` to the scanner's position, with references and line ends resolved. */
export function textSince(scanner: Scanner, start: number): string {
  const raw = scanner.text.slice(start, scanner.position);
  if (!/[&\r\]]/.test(raw)) return raw;
  return raw.replace(SPECIAL_IN_TEXT, (found: string, offset: number) => {
    if (found === "]]>") scanner.fail("in text, write ]]> as ]]&gt;.", start + offset);
    return found.startsWith("&") ? resolveReference(scanner, found, start + offset) : "\n";
  });
}

export function readAttributeValue(scanner: Scanner): string {
  const quote = scanner.text.charAt(scanner.position);
  if (quote !== '"' && quote !== "'") scanner.fail(`an attribute's value needs quotes around ${scanner.excerpt()}.`);
  const start = ++scanner.position;
  const raw = scanner.readUntil(quote, "an attribute's value");
  if (!/[&<\t\n\r]/.test(raw)) return raw;
  return raw.replace(SPECIAL_IN_ATTRIBUTE, (found: string, offset: number) => {
    if (found === "<") scanner.fail("an attribute's value holds <. Close its quotes, or write &lt;.", start + offset);
    return found.startsWith("&") ? resolveReference(scanner, found, start + offset) : " ";
  });
}

export function readCdata(scanner: Scanner): string {
  return scanner.readUntil("]]>", "a CDATA section").replace(/\r\n?/g, "\n");
}

function resolveReference(scanner: Scanner, reference: string, offset: number): string {
  if (reference === "&") scanner.fail("write & as &amp;.", offset);
  const name = reference.slice(1, -1);
  const resolved = ENTITIES.get(name) ?? characterNumbered(name);
  return resolved ?? scanner.fail(`${reference.slice(0, 40)} stands for no character that XML allows.`, offset);
}

function characterNumbered(name: string): string | undefined {
  if (!/^#(?:\d+|x[\da-fA-F]+)$/.test(name)) return undefined;
  const code = Number(`0${name.slice(1)}`);
  if (code > 0x10ffff) return undefined;
  const character = String.fromCodePoint(code);
  return indexOfForbiddenCharacter(character) < 0 ? character : undefined;
}
