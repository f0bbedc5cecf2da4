import { X509Certificate } from "node:crypto";
import { decodeXml, parseXml, XmlError } from "@falaj/xml";
import { DOMParser, type Element, ParseError } from "@xmldom/xmldom";
import { LRUCache } from "lru-cache";

export type { Element };

/** XML that is not as its profile demands. Whoever reads it knows what that means for the sender. */
export class Malformed extends Error {}

/** Peers use a few hundred tags and attributes. The work of canonicalisation grows faster than their number. */
const MOST_MARKS = 2000;
/** The exclusive form may repeat a namespace on every element. */
const LONGEST_NAMESPACE = 256;
const LARGEST_CERTIFICATE = 8192;

const parser = new DOMParser({
  locator: false,
  onError: (_level, message) => {
    // U+FFFD is a character like any other, and our own answers may have to repeat it.
    if (!message.startsWith("Unicode replacement character")) throw new Malformed(message);
  },
  // The default is XML 1.1's, which would change signed text.
  normalizeLineEndings: (text) => text.replace(/\r\n?/g, "\n"),
});

/** Signatures need prefixes and white space as they were written, which our own tree does not keep. */
export function domOf(xml: string): Element {
  return parser.parseFromString(xml, "text/xml").documentElement as Element;
}

/** Our own parser goes first: it is the stricter, and refuses a DOCTYPE and deep nesting. */
export function domOfStranger(bytes: Uint8Array): Element {
  try {
    const xml = decodeXml(bytes);
    if (xml.split(/[<=]/, MOST_MARKS + 1).length > MOST_MARKS) {
      throw new Malformed("The XML has too many elements and attributes.");
    }
    parseXml(xml);
    const root = domOf(xml);
    demandShortNamespaces(root);
    return root;
  } catch (error) {
    if (error instanceof XmlError || error instanceof ParseError) throw new Malformed(error.message);
    throw error;
  }
}

function demandShortNamespaces(element: Element): void {
  for (const { name, value } of element.attributes) {
    if (name.startsWith("xmlns") && value.length > LONGEST_NAMESPACE) throw new Malformed("A namespace is too long.");
  }
  for (const child of elementsIn(element)) demandShortNamespaces(child);
}

export function elementsIn(parent: Element): Element[] {
  const found: Element[] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.ELEMENT_NODE) found.push(node as Element);
  }
  return found;
}

export function isNamed(element: Element, namespace: string, name: string): boolean {
  return element.localName === name && element.namespaceURI === namespace;
}

export function childrenOf(parent: Element | undefined, namespace: string, name: string): Element[] {
  return parent ? elementsIn(parent).filter((child) => isNamed(child, namespace, name)) : [];
}

/** A second one is refused: two readers might each take another. */
export function optionalChild(parent: Element | undefined, namespace: string, name: string): Element | undefined {
  const [first, second] = childrenOf(parent, namespace, name);
  if (second) throw new Malformed(`${parent?.localName} may have only one ${name}.`);
  return first;
}

/** The one element at the end of a path. */
export function childOf(start: Element, namespace: string, ...path: string[]): Element {
  return path.reduce((parent, name) => {
    const child = optionalChild(parent, namespace, name);
    if (!child) throw new Malformed(`${parent.localName} has no ${name}.`);
    return child;
  }, start);
}

export function textOf(element: Element | undefined): string {
  return element?.textContent?.trim() ?? "";
}

export function attributeOf(element: Element | undefined, name: string): string {
  return element?.getAttribute(name) ?? "";
}

export function bytesOf(element: Element): Buffer {
  return Buffer.from(textOf(element), "base64");
}

/** The same few come with every message, and reading one costs more than checking a signature. */
const certificates = new LRUCache<string, X509Certificate>({ max: 1000 });

export function certificateOf(element: Element): X509Certificate {
  // Some SMPs publish the PEM with its first and last line.
  const der = Buffer.from(textOf(element).replace(/-----[A-Z ]+-----/g, ""), "base64");
  // Anybody can fill the cache, and bytes after a certificate's end would pass unnoticed.
  if (der.length > LARGEST_CERTIFICATE) throw new Malformed(`${element.localName} is too large for a certificate.`);
  const key = der.toString("latin1");
  try {
    const certificate = certificates.get(key) ?? new X509Certificate(der);
    if (certificate.publicKey.asymmetricKeyType !== "rsa") throw new TypeError("not RSA");
    certificates.set(key, certificate);
    return certificate;
  } catch {
    throw new Malformed(`${element.localName} holds no certificate with an RSA key.`);
  }
}
