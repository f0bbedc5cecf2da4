import type { XmlElement } from "./element.ts";
import { isForeign, localNameOf, namespaceOf } from "./names.ts";

// Siblings are counted once, so that a finding on each of 10,000 lines stays linear. The key is their parent,
// because a WeakMap never gives back the room that its keys once took.
const positionsOfChildren = new WeakMap<XmlElement, Map<XmlElement, number>>();

/** The XPath of an element, such as `/ubl:Invoice[1]/cac:InvoiceLine[2]`, from `root` or else from the top of its tree. */
export function pathOf(element: XmlElement, root?: XmlElement): string {
  const { name, parent } = element;
  const step = isForeign(name) ? `*:${localNameOf(name)}[namespace-uri()='${namespaceOf(name)}']` : name;
  if (!parent || element === root) return `/${step}[1]`;
  const positions = positionsOfChildren.get(parent) ?? countChildren(parent);
  return `${pathOf(parent, root)}/${step}[${positions.get(element)}]`;
}

function countChildren(parent: XmlElement): Map<XmlElement, number> {
  const positions = new Map<XmlElement, number>();
  const counts = new Map<string, number>();
  for (const child of parent.children) {
    const position = (counts.get(child.name) ?? 0) + 1;
    counts.set(child.name, position);
    positions.set(child, position);
  }
  positionsOfChildren.set(parent, positions);
  return positions;
}
