import { describeCharacterAt, indexOfForbiddenCharacter, isBlank } from "../characters.ts";
import { type Attributes, XmlElement, type XmlNode } from "../element.ts";
import { Source } from "../source.ts";
import { skipAside, skipAsides, skipDeclaration } from "./asides.ts";
import { decodeXml } from "./decode.ts";
import { Namespaces } from "./namespaces.ts";
import type { QualifiedName } from "./qualified-name.ts";
import { Scanner } from "./scanner.ts";
import { readAttributeValue, readCdata, textSince } from "./values.ts";

const DEEPEST = 64;
const [LESS_THAN, GREATER_THAN, SLASH, EXCLAMATION, QUESTION] = [0x3c, 0x3e, 0x2f, 0x21, 0x3f];

interface WrittenAttribute {
  readonly name: QualifiedName;
  readonly value: string;
}

/** Reads a well-formed document into a tree and returns its root. Anything else throws an `XmlError`. */
export function parseXml(input: string | Uint8Array): XmlElement {
  return new Parser(new Source(decodeXml(input))).document();
}

class Parser {
  readonly #scanner: Scanner;
  readonly #namespaces: Namespaces;

  constructor(source: Source) {
    this.#scanner = new Scanner(source);
    this.#namespaces = new Namespaces(this.#scanner);
  }

  document(): XmlElement {
    const scanner: Scanner = this.#scanner;
    const forbidden = indexOfForbiddenCharacter(scanner.text);
    if (forbidden >= 0) {
      scanner.fail(`XML cannot carry the character ${describeCharacterAt(scanner.text, forbidden)}.`, forbidden);
    }
    skipDeclaration(scanner);
    skipAsides(scanner);
    if (scanner.peek() !== LESS_THAN) scanner.fail(`an XML element is expected, not ${scanner.excerpt()}.`);
    const root = this.#element(undefined, 1);
    skipAsides(scanner);
    if (!scanner.atEnd) scanner.fail(`the document has ended, but ${scanner.excerpt()} follows it.`);
    return root;
  }

  #element(parent: XmlElement | undefined, depth: number): XmlElement {
    const scanner: Scanner = this.#scanner;
    const start = scanner.position++;
    if (depth > DEEPEST) scanner.fail(`elements may be nested at most ${DEEPEST} deep.`, start, "too-deep");
    const tag = scanner.readName();
    const element =
      scanner.peek() === GREATER_THAN ? new XmlElement(this.#namespaces.resolve(tag)) : this.#withAttributes(tag);
    element.parent = parent;
    element.source = scanner.source;
    element.start = start;
    if (scanner.peek() === GREATER_THAN) {
      scanner.position++;
      this.#content(element, tag, depth);
      this.#endTag(element, tag);
    } else if (!scanner.skip("/>")) {
      scanner.fail(`the tag <${tag.spelling} must go on with a space or >, not ${scanner.excerpt()}.`);
    }
    element.end = scanner.position;
    if (element.declarations) this.#namespaces.leave(element.declarations);
    return element;
  }

  #withAttributes(tag: QualifiedName): XmlElement {
    const scanner: Scanner = this.#scanner;
    const written: WrittenAttribute[] = [];
    let declarations: Map<string, string> | undefined;
    while (scanner.skipSpace() && scanner.peek() !== GREATER_THAN && scanner.peek() !== SLASH) {
      const attribute = this.#attribute();
      const { spelling, prefix, localName } = attribute.name;
      if (spelling === "xmlns" || prefix === "xmlns") {
        const declared = prefix && localName;
        declarations ??= new Map();
        if (declarations.has(declared)) scanner.fail(`${spelling} is declared twice.`);
        declarations.set(declared, attribute.value);
      } else written.push(attribute);
    }
    if (declarations) this.#namespaces.enter(declarations);
    const element = new XmlElement(this.#namespaces.resolve(tag));
    element.declarations = declarations;
    if (written.length > 0) element.attributes = this.#resolveAttributes(written);
    return element;
  }

  #attribute(): WrittenAttribute {
    const scanner: Scanner = this.#scanner;
    const name = scanner.readName();
    scanner.skipSpace();
    if (!scanner.skip("=")) scanner.fail(`the attribute ${name.spelling} needs = and a value.`);
    scanner.skipSpace();
    return { name, value: readAttributeValue(scanner) };
  }

  #resolveAttributes(written: readonly WrittenAttribute[]): Attributes {
    const attributes: Record<string, string> = {};
    for (const { name, value } of written) {
      const key = name.prefix === "" ? name.localName : this.#namespaces.resolve(name);
      if (Object.hasOwn(attributes, key)) this.#scanner.fail(`the attribute ${name.spelling} is given twice.`);
      if (key === "__proto__") Object.defineProperty(attributes, key, { value, enumerable: true });
      else attributes[key] = value;
    }
    return attributes;
  }

  /** Nearly every element holds one plain value or only indented children. `#anyContent` takes over from the rest. */
  #content(element: XmlElement, tag: QualifiedName, depth: number): void {
    const scanner: Scanner = this.#scanner;
    const keepsSpace = element.name.startsWith("{");
    let children: XmlElement[] | undefined;
    let textStart = scanner.position;
    scanner.skipSpace();
    while (!keepsSpace && this.#atStartTag()) {
      const child = this.#element(element, depth + 1);
      if (children) children.push(child);
      else children = [child];
      textStart = scanner.position;
      scanner.skipSpace();
    }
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
        if (!skipAside(scanner)) nodes.push(this.#element(element, depth + 1));
      }
      text += this.#textFrom(scanner.position, element, tag);
    }
  }

  #textFrom(start: number, element: XmlElement, tag: QualifiedName): string {
    const scanner: Scanner = this.#scanner;
    const end = scanner.text.indexOf("<", scanner.position);
    if (end < 0) {
      scanner.fail(`the file ends before <${tag.spelling}> of line ${element.line} is closed.`, scanner.text.length);
    }
    scanner.position = end;
    return textSince(scanner, start);
  }

  #endTag(element: XmlElement, tag: QualifiedName): void {
    const scanner: Scanner = this.#scanner;
    scanner.position += "</".length;
    if (scanner.skip(tag.spelling)) {
      scanner.skipSpace();
      if (scanner.skip(">")) return;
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
  const children = nodes.filter((node) => typeof node !== "string");
  const text = nodes.filter((node) => typeof node === "string").join("");
  const onlyIndentation = children.length > 0 && isBlank(text);
  element.children = children;
  if (!onlyIndentation) element.text = text;
  if (onlyIndentation ? keepsSpace : nodes.length > 1) element.mixed = nodes;
}
