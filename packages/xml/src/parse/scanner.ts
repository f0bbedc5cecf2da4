import { describeCharacterAt, indexOfForbiddenCharacter, isSpace } from "../characters.ts";
import type { Source } from "../source.ts";
import { XmlError, type XmlErrorKind } from "../xml-error.ts";
import { codesOf, GREATER_THAN, LESS_THAN, SLASH } from "./codes.ts";
import { QualifiedName } from "./qualified-name.ts";

const FIRST_SURROGATE = 0xd800;
const INVISIBLE = /[\x7F-\xA0\u2000-\u200F\u2028-\u202F\uFEFF\uFFFE\uFFFF]/g;
const LONGEST_NAME = 1000;
/** Each costs some 100 bytes of memory, however few it takes in the file. 10,000 invoice lines have about 300,000. */
const MOST_NODES = 750_000;
const MOST_WRAPPING_NODES = 1000;

/** Marks ASCII characters by their codes. Control characters other than `except` are always marked. */
export function stopsAt(characters: string, except = ""): Uint8Array {
  const stops = new Uint8Array(128).fill(1, 0, 0x20);
  for (const character of characters) stops[character.charCodeAt(0)] = 1;
  for (const character of except) stops[character.charCodeAt(0)] = 0;
  return stops;
}

const ENDS_A_NAME = stopsAt(" /=?<>\"'");

/** A position in a document, and the smallest steps forward from it. */
export class Scanner {
  readonly source: Source;
  readonly text: string;
  position = 0;
  #nodes = 0;
  readonly #codes: Uint16Array;
  readonly #view: DataView;

  constructor(source: Source) {
    this.source = source;
    this.text = source.text;
    this.#codes = codesOf(source.text);
    this.#view = new DataView(this.#codes.buffer);
  }

  get atEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** The code of this character or the next, or 0 past the end. */
  peek(ahead: 0 | 1 = 0): number {
    return this.#codes[this.position + ahead] as number;
  }

  /** Steps over `expected` if it comes next. */
  skip(expected: string): boolean {
    if (!this.text.startsWith(expected, this.position)) return false;
    this.position += expected.length;
    return true;
  }

  /** Steps over what comes next if it repeats an earlier stretch of the document, and a `>` follows. */
  skipRepetition(start: number, end: number): boolean {
    const codes = this.#codes;
    let index = this.position;
    for (let earlier = start; earlier < end; earlier++) if (codes[earlier] !== codes[index++]) return false;
    if (codes[index] !== GREATER_THAN) return false;
    this.position = index;
    return true;
  }

  skipCharacter(code: number): boolean {
    if (this.peek() !== code) return false;
    this.position++;
    return true;
  }

  skipSpace(): boolean {
    const codes = this.#codes;
    const start = this.position;
    let index = start;
    while (isSpace(codes[index] as number)) index++;
    this.position = index;
    return index > start;
  }

  /** Steps over the characters that need no thought, and returns the code of the first that does. */
  skipPlain(stops: Uint8Array): number {
    const codes = this.#codes;
    for (let index = this.position; ; index++) {
      const code = codes[index] as number;
      if (code < 128 ? stops[code] === 0 : code < FIRST_SURROGATE) continue;
      this.position = index;
      return code;
    }
  }

  skipName(name: QualifiedName): boolean {
    const end = this.position + name.length;
    if (end > this.text.length || !name.standsAt(this.#view, this.position)) return false;
    this.position = end;
    return true;
  }

  /** Reads on past the end tag, but only if it has no space and all before it is plain text. Most elements are so. */
  readPlainValue(tag: QualifiedName, stops: Uint8Array): string | undefined {
    const codes = this.#codes;
    const start = this.position;
    const stop = this.skipPlain(stops);
    const end = this.position;
    const close = end + "</".length + tag.length;
    const isClosed =
      stop === LESS_THAN &&
      codes[end + 1] === SLASH &&
      close < this.text.length &&
      codes[close] === GREATER_THAN &&
      tag.standsAt(this.#view, end + "</".length);
    this.position = isClosed ? close + 1 : start;
    return isClosed ? this.text.slice(start, end) : undefined;
  }

  /** `readName`, but quicker when the guess is right. */
  readNameGuessing(guess: QualifiedName | undefined): QualifiedName {
    const start = this.position;
    if (guess && this.skipName(guess) && (this.peek() === GREATER_THAN || isSpace(this.peek()))) return guess;
    this.position = start;
    return this.readName();
  }

  /** Finds a name by its hash, so that no string is made for one that was seen before. */
  readName(): QualifiedName {
    const codes = this.#codes;
    const start = this.position;
    let end = start;
    let hash = 0;
    for (let code = codes[end] as number; code >= 128 || ENDS_A_NAME[code] === 0; code = codes[++end] as number) {
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    if (end - start > LONGEST_NAME) this.fail(`a name may have at most ${LONGEST_NAME} characters.`);
    const seen = QualifiedName.seen(hash);
    const isSeen = seen !== undefined && seen.length === end - start && seen.standsAt(this.#view, start);
    const name = isSeen ? seen : QualifiedName.learn(hash, this.text.slice(start, end), this.#view, start);
    if (!name) this.fail(`a name is expected, but ${this.excerpt()} is not one. In text, write < as &lt;.`);
    this.position = end;
    return name;
  }

  /** Reads up to `terminator` and steps over it. */
  readUntil(terminator: string, what: string): string {
    const end = this.text.indexOf(terminator, this.position);
    if (end < 0) this.fail(`${what} is never closed with ${terminator}.`);
    const content = this.checkedSlice(this.position, end);
    this.position = end + terminator.length;
    return content;
  }

  checkedSlice(start: number, end: number): string {
    const slice = this.text.slice(start, end);
    const index = indexOfForbiddenCharacter(slice);
    if (index >= 0) this.fail(`XML cannot carry the character ${describeCharacterAt(slice, index)}.`, start + index);
    return slice;
  }

  /** Call it for each element, attribute and comment, so that no document's tree can exhaust the memory. */
  countNode(): void {
    if (++this.#nodes <= MOST_NODES) return;
    const most = MOST_NODES.toLocaleString("en");
    this.fail(`a document may have at most ${most} elements, attributes and comments.`, this.position, "too-large");
  }

  /** Takes the nodes so far off the count, as far as an envelope may need them. */
  discountWrapping(): void {
    this.#nodes = Math.max(this.#nodes - MOST_WRAPPING_NODES, 0);
  }

  /** What comes next, for a message. */
  excerpt(): string {
    if (this.atEnd) return "the end of the file";
    const quoted = JSON.stringify(this.text.slice(this.position, this.position + 20));
    return quoted.replace(INVISIBLE, (character) => `<${describeCharacterAt(character, 0)}>`);
  }

  fail(reason: string, offset = this.position, kind: XmlErrorKind = "malformed"): never {
    throw new XmlError(kind, this.source.lineAt(offset), reason);
  }
}
