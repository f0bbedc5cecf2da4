import type { Attr, Document } from "@xmldom/xmldom";
import { C14nCanonicalization, ExclusiveCanonicalization } from "xml-crypto";
import { attributeOf, type Element, Malformed, optionalChild } from "./dom.ts";

export const EXCLUSIVE = "http://www.w3.org/2001/10/xml-exc-c14n#";
export const INCLUSIVE = "http://www.w3.org/TR/2001/REC-xml-c14n-20010315";

/** The library's time grows with the square of their number. */
const MOST_PREFIXES = 32;

interface Binding {
  readonly prefix: string;
  readonly namespaceURI: string;
}

const compare = (a: string | null, b: string | null): number =>
  Number((a ?? "") > (b ?? "")) - Number((a ?? "") < (b ?? ""));
// The library sorts prefixes by locale, which puts `S12` after `eb`. The standard sorts by code point.
const nsCompare = (a: Binding, b: Binding): number => compare(a.prefix, b.prefix);
// It also joins an attribute's namespace to its name, where the standard compares first one and then the other.
const attrCompare = (a: Attr, b: Attr): number =>
  compare(a.namespaceURI, b.namespaceURI) || compare(a.localName, b.localName);
const exclusive = Object.assign(new ExclusiveCanonicalization(), { nsCompare, attrCompare });
const inclusive = Object.assign(new C14nCanonicalization(), { nsCompare, attrCompare });

/** `method` is the Transform or CanonicalizationMethod that asks for it, and may list prefixes to keep. */
export function exclusiveForm(element: Element, method?: Element): string {
  const listed = attributeOf(optionalChild(method, EXCLUSIVE, "InclusiveNamespaces"), "PrefixList");
  const prefixes = listed.split(/\s+/).filter(Boolean);
  if (prefixes.length > MOST_PREFIXES) throw new Malformed("PrefixList is too long.");
  // Given an empty list, the library looks for one itself, in any namespace and of any length. No prefix is `#`.
  const options = { inclusiveNamespacesPrefixList: [...prefixes, "#"], ancestorNamespaces: inheritedBy(element) };
  return attempt(() => exclusive.process(element, options));
}

export function inclusiveForm(node: Element | Document): string {
  const inherited = node.nodeType === node.ELEMENT_NODE ? inheritedBy(node as Element) : [];
  // The library declares the element's own prefix by itself, unless it is told that an ancestor has.
  const ancestorNamespaces = inherited.filter(({ prefix }) => prefix !== (node.prefix ?? ""));
  return attempt(() => inclusive.process(node, { ancestorNamespaces }));
}

/** The namespaces in scope that the element does not declare itself. */
function inheritedBy(element: Element): Binding[] {
  const nearest = new Map<string, { namespaceURI: string; isOwn: boolean }>();
  for (let each: Element | null = element; each?.attributes; each = each.parentNode as Element | null) {
    for (const { name, value } of each.attributes) {
      const prefix = name === "xmlns" || name.startsWith("xmlns:") ? name.slice("xmlns:".length) : undefined;
      if (prefix === undefined || nearest.has(prefix)) continue;
      nearest.set(prefix, { namespaceURI: value, isOwn: each === element });
    }
  }
  return [...nearest].flatMap(([prefix, { namespaceURI, isOwn }]) =>
    isOwn || !namespaceURI ? [] : { prefix, namespaceURI },
  );
}

function attempt(canonicalise: () => string): string {
  try {
    return canonicalise();
  } catch {
    throw new Malformed("The signed XML has no canonical form.");
  }
}
