import { parseXml, type XmlElement } from "@falaj/xml";
import { slotsOf } from "./grammar.ts";

/** An element that can be changed freely. */
export interface Draft {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Draft[];
  /** A comment stands after this many characters of the text. */
  commentAt?: number;
}

export function draft(name: string, text = "", attributes: Record<string, string> = {}): Draft {
  return { name, attributes, text, children: [] };
}

export function draftOf(source: XmlElement | string | Uint8Array): Draft {
  const { name, attributes, text, children } =
    typeof source === "object" && "name" in source ? source : parseXml(source);
  return { name, attributes: { ...attributes }, text, children: children.map(draftOf) };
}

export function copyOf(original: Draft): Draft {
  return { ...original, attributes: { ...original.attributes }, children: original.children.map(copyOf) };
}

export function everyElement(root: Draft): Draft[] {
  const found = [root];
  for (const element of found) found.push(...element.children);
  return found;
}

/** Adds a child where the schema wants it: after its namesakes, or else before them. */
export function addInOrder(parent: Draft, child: Draft, beforeNamesakes = false): Draft {
  const order = slotsOf(parent.name).map(({ name }) => name);
  const rank = order.indexOf(child.name) + (beforeNamesakes ? 0 : 1);
  const next = parent.children.findIndex(({ name }) => order.indexOf(name) >= rank);
  parent.children.splice(next < 0 ? parent.children.length : next, 0, child);
  return child;
}

export function remove(parent: Draft, child: Draft): void {
  parent.children = parent.children.filter((each) => each !== child);
}
