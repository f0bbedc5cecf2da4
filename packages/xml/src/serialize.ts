import type { XmlElement, XmlNode } from "./element.ts";
import { escapeAttribute, escapeText, namespaceDeclaration } from "./escape.ts";
import { fixedPrefixOf, isForeign, localNameOf, nameIn, namespaceOf } from "./names.ts";
import { resolveName } from "./scope.ts";

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export interface SerializeOptions {
  /** Whether to begin with the XML declaration. It does, unless this is false. */
  readonly declaration?: boolean;
}

/** Writes a tree as indented XML. The root's namespace is the default one, and the root declares all others. */
export function serializeXml(root: XmlElement, { declaration = true }: SerializeOptions = {}): string {
  const xml = new Writer(namespaceOf(root.name)).document(root);
  return declaration ? XML_DECLARATION + xml : xml;
}

class Writer {
  readonly #rootNamespace: string;
  readonly #rootQualifier: string;
  readonly #prefixes = new Map<string, string>();
  readonly #prefixedNames = new Map<string, string>();

  constructor(rootNamespace: string) {
    this.#rootNamespace = rootNamespace;
    this.#rootQualifier = nameIn(rootNamespace, "");
  }

  document(root: XmlElement): string {
    const tag = localNameOf(root.name);
    const rest = this.#afterName(root, tag, "\n", this.#rootNamespace);
    let declarations = this.#rootNamespace && namespaceDeclaration("", this.#rootNamespace);
    for (const [namespace, prefix] of this.#prefixes) {
      if (prefix !== "xml") declarations += namespaceDeclaration(prefix, namespace);
    }
    return `<${tag}${declarations}${rest}`;
  }

  #element(element: XmlElement, newLine: string, defaultNamespace: string): string {
    const { name } = element;
    const inDefault = defaultNamespace !== "" && name.startsWith(this.#rootQualifier);
    const tag = inDefault ? localNameOf(name) : this.#prefixed(name);
    if (inDefault || defaultNamespace === "" || tag.includes(":")) {
      return `<${tag}${this.#afterName(element, tag, newLine, defaultNamespace)}`;
    }
    return `<${tag} xmlns=""${this.#afterName(element, tag, newLine, "")}`;
  }

  #afterName(element: XmlElement, tag: string, newLine: string, defaultNamespace: string): string {
    const attributes = this.#attributes(element);
    const content = this.#content(element, newLine, defaultNamespace);
    return content === "" ? `${attributes}/>` : `${attributes}>${content}</${tag}>`;
  }

  #content({ mixed, children, text }: XmlElement, newLine: string, defaultNamespace: string): string {
    if (mixed) return mixed.map((node, index) => this.#node(node, mixed[index - 1], defaultNamespace)).join("");
    if (children.length === 0) return escapeText(text);
    const indented = newLine && `${newLine}  `;
    let content = "";
    for (const child of children) content += indented + this.#element(child, indented, defaultNamespace);
    return content + newLine;
  }

  #node(node: XmlNode, previous: XmlNode | undefined, defaultNamespace: string): string {
    if (typeof node !== "string") return this.#element(node, "", defaultNamespace);
    // Rules can tell two text nodes from one, so an empty comment keeps them apart.
    return (typeof previous === "string" ? "<!---->" : "") + escapeText(node);
  }

  #attributes(element: XmlElement): string {
    let written = "";
    for (const name in element.attributes) {
      const value = element.attributes[name] as string;
      const type = name === "xsi:type" ? resolveName(element, value) : undefined;
      written += ` ${this.#prefixed(name)}="${escapeAttribute(type ? this.#prefixed(type) : value)}"`;
    }
    return written;
  }

  #prefixed(name: string): string {
    let prefixed = this.#prefixedNames.get(name);
    if (prefixed === undefined) {
      const namespace = namespaceOf(name);
      const prefix = namespace && this.#declare(namespace);
      prefixed = isForeign(name) && prefix !== "" ? `${prefix}:${localNameOf(name)}` : name;
      this.#prefixedNames.set(name, prefixed);
    }
    return prefixed;
  }

  #declare(namespace: string): string {
    const declared = this.#prefixes.get(namespace);
    if (declared !== undefined) return declared;
    const prefix = fixedPrefixOf(namespace) ?? `ns${this.#prefixes.size + 1}`;
    this.#prefixes.set(namespace, prefix);
    return prefix;
  }
}
