import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { localNameOf, NAMESPACES, nameIn, namespaceOf, parseXml, resolveName, type XmlElement } from "@falaj/xml";

const UBL = "urn:oasis:names:specification:ubl:schema:xsd";

/** The prefixes that the table uses beside the tree's own. */
export const OTHER_NAMESPACES = {
  xs: "http://www.w3.org/2001/XMLSchema",
  cct: "urn:un:unece:uncefact:data:specification:CoreComponentTypeSchemaModule:2",
  udt: `${UBL}:UnqualifiedDataTypes-2`,
  sig: `${UBL}:CommonSignatureComponents-2`,
  sac: `${UBL}:SignatureAggregateComponents-2`,
  sbc: `${UBL}:SignatureBasicComponents-2`,
  ds: "http://www.w3.org/2000/09/xmldsig#",
  xades: "http://uri.etsi.org/01903/v1.3.2#",
  xades141: "http://uri.etsi.org/01903/v1.4.1#",
};

const PREFIXES = new Map(Object.entries({ ...NAMESPACES, ...OTHER_NAMESPACES }).map(([prefix, uri]) => [uri, prefix]));

/** The top-level declarations of Invoice, CreditNote and all that they import. */
export function readDeclarations(ublFolder: string): XmlElement[] {
  const common = readdirSync(join(ublFolder, "common")).sort();
  const files = ["maindoc/UBL-Invoice-2.1.xsd", "maindoc/UBL-CreditNote-2.1.xsd", ...common.map((f) => `common/${f}`)];
  return files.flatMap((file) => {
    // The signature schema has a DOCTYPE that it never uses.
    const text = readFileSync(join(ublFolder, file), "utf8").replace(/<!DOCTYPE[^\]]*]\s*>/, "");
    return parseXml(text).children;
  });
}

export function partsOf(parent: XmlElement | undefined, ...kinds: string[]): XmlElement[] {
  const names = kinds.map((kind) => nameIn(OTHER_NAMESPACES.xs, kind));
  return parent?.children.filter((child) => names.includes(child.name)) ?? [];
}

export function targetPrefixOf(declaration: XmlElement): string {
  return declaration.parent ? targetPrefixOf(declaration.parent) : prefixOf(declaration.attributes.targetNamespace);
}

export function declaredName(declaration: XmlElement): string {
  return `${targetPrefixOf(declaration)}:${declaration.attributes.name}`;
}

/** What an attribute such as `type` or `ref` points to. */
export function referenceIn(declaration: XmlElement, attribute: string): string | undefined {
  const name = resolveName(declaration, declaration.attributes[attribute] ?? "");
  return name && `${prefixOf(namespaceOf(name))}:${localNameOf(name)}`;
}

function prefixOf(namespace = ""): string {
  const prefix = PREFIXES.get(namespace);
  if (!prefix) throw new Error(`The namespace ${namespace} has no prefix in the table.`);
  return prefix;
}
