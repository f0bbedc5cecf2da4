import { type Attributes, NO_ATTRIBUTES, XmlElement } from "../element.ts";
import { EQUALS, GREATER_THAN, SLASH } from "./codes.ts";
import type { Namespaces } from "./namespaces.ts";
import type { QualifiedName } from "./qualified-name.ts";
import type { Scanner } from "./scanner.ts";
import { readAttributeValue } from "./values.ts";

interface WrittenAttribute {
  readonly name: QualifiedName;
  readonly value: string;
}

/** Reads the rest of a start tag, up to its `>` or `/>`. */
export class AttributeReader {
  readonly #scanner: Scanner;
  readonly #namespaces: Namespaces;
  /** An invoice says `currencyID="AED"` thousands of times. It is read once for each tag, and one record serves them all. */
  readonly #lastOf = new Map<QualifiedName, { start: number; end: number; attributes: Attributes }>();

  constructor(scanner: Scanner, namespaces: Namespaces) {
    this.#scanner = scanner;
    this.#namespaces = namespaces;
  }

  /** The element's name waits for its attributes, which may declare its prefix. The caller leaves that scope. */
  elementOf(tag: QualifiedName): XmlElement {
    const scanner: Scanner = this.#scanner;
    const last = this.#lastOf.get(tag);
    if (!last || !scanner.skipRepetition(last.start, last.end)) return this.#read(tag);
    scanner.countNode();
    const element = new XmlElement(this.#namespaces.resolve(tag));
    element.attributes = last.attributes;
    return element;
  }

  #read(tag: QualifiedName): XmlElement {
    const scanner: Scanner = this.#scanner;
    const start = scanner.position;
    let written: WrittenAttribute[] | undefined;
    let declarations: Map<string, string> | undefined;
    while (scanner.skipSpace() && scanner.peek() !== GREATER_THAN && scanner.peek() !== SLASH) {
      const attribute = this.#attribute();
      const { spelling, prefix, localName } = attribute.name;
      if (spelling === "xmlns" || prefix === "xmlns") {
        const declared = prefix && localName;
        declarations ??= new Map();
        if (declarations.has(declared)) scanner.fail(`${spelling} is declared twice.`);
        declarations.set(declared, attribute.value);
      } else if (written) written.push(attribute);
      else written = [attribute];
    }
    if (declarations) this.#namespaces.enter(declarations);
    const element = new XmlElement(this.#namespaces.resolve(tag));
    element.declarations = declarations;
    element.attributes = written ? this.#resolved(written) : NO_ATTRIBUTES;
    if (!declarations && written?.length === 1 && written[0]?.name.prefix === "") {
      this.#lastOf.set(tag, { start, end: scanner.position, attributes: element.attributes });
    }
    return element;
  }

  #attribute(): WrittenAttribute {
    const scanner: Scanner = this.#scanner;
    scanner.countNode();
    const name = scanner.readName();
    scanner.skipSpace();
    if (!scanner.skipCharacter(EQUALS)) scanner.fail(`the attribute ${name.spelling} needs = and a value.`);
    scanner.skipSpace();
    return { name, value: readAttributeValue(scanner) };
  }

  #resolved(written: readonly WrittenAttribute[]): Attributes {
    const attributes: Record<string, string> = {};
    for (const { name, value } of written) {
      const key = name.prefix === "" ? name.localName : this.#namespaces.resolve(name);
      if (Object.hasOwn(attributes, key)) this.#scanner.fail(`the attribute ${name.spelling} is given twice.`);
      if (key === "__proto__") Object.defineProperty(attributes, key, { value, enumerable: true });
      else attributes[key] = value;
    }
    return attributes;
  }
}
