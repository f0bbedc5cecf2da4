import type { XmlElement } from "./element.ts";
import { nameIn } from "./names.ts";

/** The namespaces that a parsed element can see, by the document's own prefixes. */
export function namespacesInScope(element: XmlElement | undefined): Map<string, string> {
  if (!element) return new Map();
  return new Map([...namespacesInScope(element.parent), ...(element.declarations ?? [])]);
}

/** The name that a value such as `xsi:type="b:IDType"` stands for, unless its prefix is not declared. */
export function resolveName(element: XmlElement, value: string): string | undefined {
  const [, prefix = "", localName] = /^[ \t\r\n]*(?:([^\s:]+):)?([^\s:]+)[ \t\r\n]*$/.exec(value) ?? [];
  if (localName === undefined) return undefined;
  for (let scope: XmlElement | undefined = element; scope; scope = scope.parent) {
    const namespace = scope.declarations?.get(prefix);
    if (namespace !== undefined) return nameIn(namespace, localName);
  }
  return prefix === "" ? localName : undefined;
}
