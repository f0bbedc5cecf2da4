import { localNameOf, type XmlElement } from "@falaj/xml";
import { declaredName, OTHER_NAMESPACES, partsOf, readDeclarations, referenceIn, targetPrefixOf } from "./schemas.ts";

type Entry = Record<string, string | string[] | boolean | undefined>;

const PARTICLES = ["sequence", "choice", "element", "any"];
const COUNTS: Record<string, string> = { "1..1": "", "0..1": "?", "0..unbounded": "*", "1..unbounded": "+" };

/** The table that `rulepacks/pint-ae/src/schema/content-model.ts` reads and describes. */
export function deriveContentModel(ublFolder: string): { namespaces: object; types: Record<string, Entry> } {
  const declarations = readDeclarations(ublFolder);
  const ofKind = (pattern: RegExp): XmlElement[] => declarations.filter(({ name }) => pattern.test(localNameOf(name)));
  const types = new Map(ofKind(/Type$/).map((type) => [declaredName(type), entryOf(type)]));
  for (const element of ofKind(/^element$/)) {
    const name = declaredName(element);
    const type = foldOwnType(types, name, referenceIn(element, "type") ?? "xs:anyType");
    const entry = types.get(type) ?? {};
    types.set(type, { ...entry, elements: entry.elements ? `${entry.elements} ${name}` : name });
  }
  return { namespaces: OTHER_NAMESPACES, types: Object.fromEntries(types) };
}

/** UBL gives each of its 900 value elements a type of its own that adds nothing. The table leaves those out. */
function foldOwnType(types: Map<string, Entry>, element: string, type: string): string {
  const { base, ...added } = types.get(type) ?? {};
  const addsNothing = Object.values(added).every((value) => value === undefined);
  if (type !== `${element}Type` || !addsNothing || typeof base !== "string" || !base.startsWith("udt:")) return type;
  types.delete(type);
  return base;
}

function entryOf(type: XmlElement): Entry {
  const [content] = partsOf(type, "simpleContent", "complexContent");
  const [derivation] = partsOf(content ?? type, "extension", "restriction");
  const body = derivation ?? type;
  const [particle] = partsOf(body, ...PARTICLES);
  // XAdES has one `anyAttribute`. It admits only global attributes, and these schemas declare none.
  const attributes = partsOf(body, "attribute").map(attributeOf);
  const values = partsOf(body, "enumeration").map(({ attributes }) => attributes.value ?? "");
  return {
    base: derivation && referenceIn(derivation, "base"),
    children: particle && expressionOf(particle, true),
    mixed: type.attributes.mixed === "true" || undefined,
    attributes: attributes.join(" ") || undefined,
    values: values.length > 0 ? values : undefined,
  };
}

function expressionOf(particle: XmlElement, outermost = false): string {
  const { minOccurs = "1", maxOccurs = "1", namespace, processContents = "strict" } = particle.attributes;
  const count = COUNTS[`${minOccurs}..${maxOccurs}`];
  if (count === undefined) throw new Error(`Line ${particle.line}: the table cannot hold this count.`);
  const kind = localNameOf(particle.name);
  if (kind === "any") {
    return `#${processContents}${namespace === "##other" ? `-${targetPrefixOf(particle)}` : ""}${count}`;
  }
  if (kind === "element") {
    const local = (): string => `${declaredName(particle)}=${referenceIn(particle, "type") ?? "xs:anyType"}`;
    return (referenceIn(particle, "ref") ?? local()) + count;
  }
  const parts = partsOf(particle, ...PARTICLES).map((part) => expressionOf(part));
  const group = parts.join(kind === "choice" ? " | " : " ");
  return outermost && count === "" ? group : `(${group})${count}`;
}

function attributeOf(attribute: XmlElement): string {
  const type = referenceIn(attribute, "type") ?? "xs:string";
  const isText = type === "xs:string" || type === "xs:normalizedString";
  return `${attribute.attributes.name}${isText ? "" : `=${type}`}${attribute.attributes.use === "required" ? "" : "?"}`;
}
