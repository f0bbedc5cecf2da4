import { isBlank } from "../characters.ts";
import { XmlElement, type XmlNode } from "../element.ts";
import { isForeign } from "../names.ts";
import { Source } from "../source.ts";
import { skipAside, skipAsides, skipDeclaration } from "./asides.ts";
import { AttributeReader } from "./attributes.ts";
import { EXCLAMATION, GREATER_THAN, LESS_THAN, QUESTION, SLASH } from "./codes.ts";
import { decodeXml } from "./decode.ts";
import { Namespaces } from "./namespaces.ts";
import type { QualifiedName } from "./qualified-name.ts";
import { Scanner } from "./scanner.ts";
import { readCdata, readText, STOPS_IN_TEXT } from "./values.ts";

const DEEPEST = 64;
/** The limits count from the first of these, so that what was read bare can be read in an envelope or a tax report. */
const MEASURED_ROOTS = ["ubl:Invoice", "cn:CreditNote"];

/** Reads a well-formed document into a tree and returns its root. Anything else throws an `XmlError`. */
export function parseXml(input: string | Uint8Array): XmlElement {
  return new Parser(new Source(decodeXml(input))).document();
}

class Parser {
  readonly #scanner: Scanner;
  readonly #namespaces: Namespaces;
  readonly #attributes: AttributeReader;
  /** The children of all open elements. Cutting each list from here leaves it no spare room. */
  readonly #pending: XmlElement[] = [];
  #pendingCount = 0;
  #metMeasuredRoot = false;

  constructor(source: Source) {
    this.#scanner = new Scanner(source);
    this.#namespaces = new Namespaces(this.#scanner);
    this.#attributes = new AttributeReader(this.#scanner, this.#namespaces);
  }

  document(): XmlElement {
    const scanner: Scanner = this.#scanner;
    skipDeclaration(scanner);
    skipAsides(scanner);
    if (scanner.peek() !== LESS_THAN) scanner.fail(`an XML element is expected, not ${scanner.excerpt()}.`);
    const root = this.#element(undefined, this.#startTag(1, undefined), 1);
    skipAsides(scanner);
    if (!scanner.atEnd) scanner.fail(`the document has ended, but ${scanner.excerpt()} follows it.`);
    return root;
  }

  /** Reads the `<` and the name. */
  #startTag(depth: number, guess: QualifiedName | undefined): QualifiedName {
    const scanner: Scanner = this.#scanner;
    const start = scanner.position++;
    if (depth > DEEPEST) scanner.fail(`elements may be nested at most ${DEEPEST} deep.`, start, "too-deep");
    scanner.countNode();
    return scanner.readNameGuessing(guess);
  }

  #element(parent: XmlElement | undefined, tag: QualifiedName, depth: number): XmlElement {
    const scanner: Scanner = this.#scanner;
    const start = scanner.position - tag.length - "<".length;
    const element =
      scanner.peek() === GREATER_THAN ? new XmlElement(this.#namespaces.resolve(tag)) : this.#attributes.elementOf(tag);
    element.parent = parent;
    element.source = scanner.source;
    element.start = start;
    if (scanner.skipCharacter(GREATER_THAN)) {
      const level = this.#restartsLimits(element) ? 1 : depth;
      const value = scanner.readPlainValue(tag, STOPS_IN_TEXT);
      if (value !== undefined) element.text = value;
      else {
        this.#content(element, tag, level);
        this.#endTag(element, tag);
      }
    } else if (!scanner.skip("/>")) {
      scanner.fail(`the tag <${tag.spelling} must go on with a space or >, not ${scanner.excerpt()}.`);
    }
    element.end = scanner.position;
    if (element.declarations) this.#namespaces.leave(element.declarations);
    return element;
  }

  #restartsLimits({ name }: XmlElement): boolean {
    if (this.#metMeasuredRoot || !MEASURED_ROOTS.includes(name)) return false;
    this.#metMeasuredRoot = true;
    this.#scanner.discountWrapping();
    return true;
  }

  /** Nearly every other element holds only indented children. `#anyContent` takes over from the rest. */
  #content(element: XmlElement, tag: QualifiedName, depth: number): void {
    const scanner: Scanner = this.#scanner;
    const keepsSpace = isForeign(element.name);
    const first = this.#pendingCount;
    let textStart = scanner.position;
    scanner.skipSpace();
    let previous: QualifiedName | undefined;
    while (!keepsSpace && this.#atStartTag()) {
      const name = this.#startTag(depth + 1, previous ? previous.lastAfter : tag.lastInside);
      if (previous) previous.lastAfter = name;
      else tag.lastInside = name;
      previous = name;
      const child = this.#element(element, name, depth + 1);
      this.#pending[this.#pendingCount++] = child;
      textStart = scanner.position;
      scanner.skipSpace();
    }
    const children = this.#pendingCount > first ? this.#pending.slice(first, this.#pendingCount) : undefined;
    this.#pendingCount = first;
    if (children && this.#atEndTag()) {
      element.children = children;
      return;
    }
    const text = this.#textFrom(textStart, element, tag);
    if (!children && this.#atEndTag()) element.text = text;
    else setContent(element, this.#anyContent(children ?? [], text, element, tag, depth), keepsSpace);
  }

  #anyContent(nodes: XmlNode[], firstText: string, element: XmlElement, tag: QualifiedName, depth: number): XmlNode[] {
    const scanner: Scanner = this.#scanner;
    let text = firstText;
    for (;;) {
      if (scanner.skip("<![CDATA[")) text += readCdata(scanner);
      else {
        if (text !== "") nodes.push(text);
        text = "";
        if (this.#atEndTag()) return nodes;
        if (!skipAside(scanner)) nodes.push(this.#element(element, this.#startTag(depth + 1, undefined), depth + 1));
      }
      text += this.#textFrom(scanner.position, element, tag);
    }
  }

  #textFrom(start: number, element: XmlElement, tag: QualifiedName): string {
    const scanner: Scanner = this.#scanner;
    const text = readText(scanner, start);
    if (scanner.atEnd) scanner.fail(`the file ends before <${tag.spelling}> of line ${element.line} is closed.`);
    return text;
  }

  #endTag(element: XmlElement, tag: QualifiedName): void {
    const scanner: Scanner = this.#scanner;
    scanner.position += "</".length;
    if (scanner.skipName(tag)) {
      scanner.skipSpace();
      if (scanner.skipCharacter(GREATER_THAN)) return;
    }
    scanner.fail(`</${tag.spelling}> is expected, to close the element that begins on line ${element.line}.`);
  }

  #atStartTag(): boolean {
    if (this.#scanner.peek() !== LESS_THAN) return false;
    const next = this.#scanner.peek(1);
    return next !== SLASH && next !== EXCLAMATION && next !== QUESTION;
  }

  #atEndTag(): boolean {
    return this.#scanner.peek() === LESS_THAN && this.#scanner.peek(1) === SLASH;
  }
}

function setContent(element: XmlElement, nodes: readonly XmlNode[], keepsSpace: boolean): void {
  const children: XmlElement[] = [];
  let hasText = false;
  for (const node of nodes) {
    if (typeof node !== "string") children.push(node);
    else hasText ||= !isBlank(node);
  }
  const onlyIndentation = children.length > 0 && !hasText;
  // A copy has no spare room.
  element.children = children.slice();
  if (!onlyIndentation) element.text = nodes.filter((node) => typeof node === "string").join("");
  if (onlyIndentation ? keepsSpace : nodes.length > 1) element.mixed = nodes;
}
