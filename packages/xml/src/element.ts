import type { Source } from "./source.ts";

export type Attributes = Readonly<Record<string, string>>;
export type XmlNode = XmlElement | string;

export const NO_ATTRIBUTES: Attributes = Object.freeze({});
/** Cut from a list of objects: V8 would take a bare `[]` for one of numbers, and slow every loop that meets both. */
const NO_CHILDREN: readonly XmlElement[] = [{} as XmlElement].slice(1);

/** Parsed and built trees are made of this one shape. Only `parseXml` and `element` write to it. */
export class XmlElement {
  /** `cbc:ID` in a namespace of `NAMESPACES`, `{urn:example}Other` in any other, `plain` in none. */
  readonly name: string;
  /** Keyed like `name`. Namespace declarations are not among them. */
  attributes: Attributes = NO_ATTRIBUTES;
  children: readonly XmlElement[] = NO_CHILDREN;
  /** The element's own text, untrimmed. The indentation between children does not count. */
  text = "";
  parent: XmlElement | undefined = undefined;
  /**
   * Text nodes and children in order, only where `text` and `children` do not tell all: when text
   * stands between children, or a comment or processing instruction splits a value.
   */
  mixed: readonly XmlNode[] | undefined = undefined;
  /** The namespaces that the start tag declared, by the document's own prefixes ("" for the default). */
  declarations: ReadonlyMap<string, string> | undefined = undefined;
  /** A parsed element stands in `source.text` from `start` up to `end`. */
  source: Source | undefined = undefined;
  start = 0;
  end = 0;

  constructor(name: string) {
    this.name = name;
  }

  /** The line of the start tag, if the element was parsed. */
  get line(): number | undefined {
    return this.source?.lineAt(this.start);
  }

  child(name: string): XmlElement | undefined {
    for (const child of this.children) if (child.name === name) return child;
    return undefined;
  }

  childrenNamed(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name);
  }
}

/**
 * Builds an element from its text or its children. Absent children and attributes are left out, and
 * a child that belongs to another tree is copied.
 */
export function element(
  name: string,
  content: string | readonly (XmlElement | undefined | false)[] = "",
  attributes?: Readonly<Record<string, string | undefined>>,
): XmlElement {
  const built = new XmlElement(name);
  if (attributes) built.attributes = withoutAbsent(attributes);
  if (typeof content === "string") {
    built.text = content;
    return built;
  }
  const present = content.every(Boolean) ? content : content.filter(Boolean);
  built.children = (present as XmlElement[]).map((child) => adopt(built, child.parent ? copyOf(child) : child));
  return built;
}

function withoutAbsent(attributes: Readonly<Record<string, string | undefined>>): Attributes {
  for (const name in attributes) {
    if (attributes[name] !== undefined) continue;
    return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined)) as Attributes;
  }
  return attributes as Attributes;
}

function adopt(parent: XmlElement, child: XmlElement): XmlElement {
  child.parent = parent;
  return child;
}

function copyOf(original: XmlElement): XmlElement {
  const copy = Object.assign(new XmlElement(original.name), original);
  const nodes = (original.mixed ?? original.children).map((node) =>
    typeof node === "string" ? node : adopt(copy, copyOf(node)),
  );
  copy.children = nodes.filter((node) => typeof node !== "string");
  copy.mixed = original.mixed && nodes;
  return copy;
}

/** What XPath's `text()` selects: more than one string when a comment or processing instruction splits a value. */
export function textNodesOf(element: XmlElement): string[] {
  if (element.mixed) return element.mixed.filter((node) => typeof node === "string");
  return element.text === "" ? [] : [element.text];
}
