import { indexOfForbiddenCharacter } from "../characters.ts";
import { replaceEach } from "../replace.ts";
import { APOSTROPHE, LESS_THAN, QUOTE } from "./codes.ts";
import { type Scanner, stopsAt } from "./scanner.ts";

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));
const SPECIAL_IN_TEXT = /&(?:#?\w+;)?|\r\n?|]]>/g;
const SPECIAL_IN_ATTRIBUTE = /&(?:#?\w+;)?|\r\n?|[\t\n<]/g;
export const STOPS_IN_TEXT = stopsAt("<&]", "\t\n");
const STOPS_IN_ATTRIBUTE = stopsAt("<&\"'");

/** Reads on to the next `<`. Returns the text since `start`, with references and line ends resolved. */
export function readText(scanner: Scanner, start: number): string {
  const { text } = scanner;
  scanner.position = start;
  if (scanner.skipPlain(STOPS_IN_TEXT) === LESS_THAN) return text.slice(start, scanner.position);
  const end = text.indexOf("<", scanner.position);
  scanner.position = end < 0 ? text.length : end;
  const raw = scanner.checkedSlice(start, scanner.position);
  return replaceEach(raw, SPECIAL_IN_TEXT, (found, offset) => {
    if (found === "]]>") scanner.fail("in text, write ]]> as ]]&gt;.", start + offset);
    return found.startsWith("&") ? resolveReference(scanner, found, start + offset) : "\n";
  });
}

export function readAttributeValue(scanner: Scanner): string {
  const quote = scanner.peek();
  if (quote !== QUOTE && quote !== APOSTROPHE) scanner.fail(`a value in quotes is expected, not ${scanner.excerpt()}.`);
  const start = ++scanner.position;
  if (scanner.skipPlain(STOPS_IN_ATTRIBUTE) === quote) return scanner.text.slice(start, scanner.position++);
  scanner.position = start;
  const raw = scanner.readUntil(String.fromCharCode(quote), "an attribute's value");
  return replaceEach(raw, SPECIAL_IN_ATTRIBUTE, (found, offset) => {
    if (found === "<") scanner.fail("an attribute's value holds <. Close its quotes, or write &lt;.", start + offset);
    return found.startsWith("&") ? resolveReference(scanner, found, start + offset) : " ";
  });
}

export function readCdata(scanner: Scanner): string {
  return replaceEach(scanner.readUntil("]]>", "a CDATA section"), /\r\n?/g, () => "\n");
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
