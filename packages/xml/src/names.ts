const UBL = "urn:oasis:names:specification:ubl:schema:xsd";

/** Names in these namespaces carry these prefixes in a tree, whatever prefixes the document used. */
export const NAMESPACES = {
  ubl: `${UBL}:Invoice-2`,
  cn: `${UBL}:CreditNote-2`,
  mls: `${UBL}:ApplicationResponse-2`,
  cac: `${UBL}:CommonAggregateComponents-2`,
  cbc: `${UBL}:CommonBasicComponents-2`,
  ext: `${UBL}:CommonExtensionComponents-2`,
  sh: "http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader",
  pxs: "urn:peppol:schema:taxdata:1.0",
  xsi: "http://www.w3.org/2001/XMLSchema-instance",
  xml: "http://www.w3.org/XML/1998/namespace",
} as const;

const URI_OF = new Map<string, string>(Object.entries(NAMESPACES));
const PREFIX_OF = new Map([...URI_OF].map(([prefix, uri]) => [uri, prefix]));

export function fixedPrefixOf(namespace: string): string | undefined {
  return PREFIX_OF.get(namespace);
}

/** A name as a tree holds it: `cbc:ID`, `{urn:example}Other`, or `plain` when it has no namespace. */
export function nameIn(namespace: string, localName: string): string {
  if (namespace === "") return localName;
  const prefix = PREFIX_OF.get(namespace);
  return prefix === undefined ? `{${namespace}}${localName}` : `${prefix}:${localName}`;
}

/** In a namespace that has no fixed prefix. */
export function isForeign(name: string): boolean {
  return name[0] === "{";
}

export function localNameOf(name: string): string {
  return name.slice(name.lastIndexOf(isForeign(name) ? "}" : ":") + 1);
}

export function namespaceOf(name: string): string {
  if (isForeign(name)) return name.slice(1, name.lastIndexOf("}"));
  const colon = name.indexOf(":");
  if (colon < 0) return "";
  const namespace = URI_OF.get(name.slice(0, colon));
  if (namespace === undefined) throw new Error(`${name} has no fixed prefix. Write it as {namespace}name.`);
  return namespace;
}

/**
 * V8 keeps one copy of each property key and of each literal. That copy compares by address, and
 * unlike a slice it does not keep the whole document alive.
 */
export function intern(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0] as string;
}
