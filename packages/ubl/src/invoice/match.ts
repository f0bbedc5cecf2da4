import type { XmlElement } from "@falaj/xml";
import { ROOT_NAMES } from "./element-order.ts";
import { type Mapping, rootMapping } from "./mapping.ts";
import type { Test } from "./steps.ts";
import { fixedValue, saysTheSame } from "./values.ts";

export function isInvoiceDocument(element: XmlElement): boolean {
  return element.name === ROOT_NAMES.invoice || element.name === ROOT_NAMES.creditNote;
}

export function mappingOfRoot(root: XmlElement): Mapping {
  return rootMapping(root.name === ROOT_NAMES.creditNote ? "creditNote" : "invoice");
}

export function currencyOf(root: XmlElement): string {
  return root.child("cbc:DocumentCurrencyCode")?.text.trim() ?? "";
}

function textAt(from: XmlElement, path: string): string | undefined {
  let current: XmlElement | undefined = from;
  for (const step of path.split("/")) {
    if (step.startsWith("@")) return current?.attributes[step.slice(1)];
    current = current?.child(step);
  }
  return current?.text;
}

function passes(element: XmlElement, { path, value, negated }: Test, currency: string): boolean {
  const text = textAt(element, path);
  return text !== undefined && saysTheSame(text, fixedValue(value, currency)) !== negated;
}

/**
 * The mapping of each child, in order; undefined where the model has no place for it. A mapping with a test comes
 * before one without, a child that lacks what is tested takes the first, and only a list takes more than one element.
 */
export function matchChildren(parent: Mapping, element: XmlElement, currency: string): (Mapping | undefined)[] {
  const taken: Mapping[] = [];
  return element.children.map((child) => {
    const free = parent.children.filter((mapping) => mapping.name === child.name && !taken.includes(mapping));
    const match =
      free.find(({ test }) => test && passes(child, test, currency)) ??
      free.find(({ test }) => !test) ??
      free.find(({ test }) => test && textAt(child, test.path) === undefined);
    if (match && !match.list) taken.push(match);
    return match;
  });
}
