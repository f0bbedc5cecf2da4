import { isSpace } from "../characters.ts";
import type { Source } from "../source.ts";
import { XmlError, type XmlErrorKind } from "../xml-error.ts";
import { QualifiedName } from "./qualified-name.ts";

const ENDS_A_NAME = new Uint8Array(128);
for (const character of " \t\r\n/>=?<\"'") ENDS_A_NAME[character.charCodeAt(0)] = 1;

/** A position in a document, and the smallest steps forward from it. */
export class Scanner {
  readonly source: Source;
  readonly text: string;
  position = 0;

  constructor(source: Source) {
    this.source = source;
    this.text = source.text;
  }

  get atEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** The code of a character ahead, or 0 past the end. */
  peek(ahead = 0): number {
    const index = this.position + ahead;
    return index < this.text.length ? this.text.charCodeAt(index) : 0;
  }

  /** Steps over `expected` if it comes next. */
  skip(expected: string): boolean {
    if (!this.text.startsWith(expected, this.position)) return false;
    this.position += expected.length;
    return true;
  }

  skipSpace(): boolean {
    const { text, position: start } = this;
    let index = start;
    while (index < text.length && isSpace(text.charCodeAt(index))) index++;
    this.position = index;
    return index > start;
  }

  /** Reads up to `terminator` and steps over it. */
  readUntil(terminator: string, what: string): string {
    const end = this.text.indexOf(terminator, this.position);
    if (end < 0) this.fail(`${what} is never closed with ${terminator}.`);
    const content = this.text.slice(this.position, end);
    this.position = end + terminator.length;
    return content;
  }

  readName(): QualifiedName {
    const { text, position: start } = this;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code < 128 && ENDS_A_NAME[code] === 1) break;
    }
    const name = QualifiedName.of(text.slice(start, end));
    if (!name) this.fail(`a name is expected, but ${this.excerpt()} is not one. In text, write < as &lt;.`);
    this.position = end;
    return name;
  }

  /** What comes next, for a message. */
  excerpt(): string {
    return this.atEnd ? "the end of the file" : JSON.stringify(this.text.slice(this.position, this.position + 20));
  }

  fail(reason: string, offset = this.position, kind: XmlErrorKind = "malformed"): never {
    throw new XmlError(kind, this.source.lineAt(offset), reason);
  }
}
