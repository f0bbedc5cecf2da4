import type { Violation } from "@falaj/invoice";
import { fieldOf } from "@falaj/ubl";
import type { XmlElement } from "@falaj/xml";

/** `lines[2].netAmount`, then `lines[2]`, `lines` and the invoice itself. */
function outwardsFrom(field: string): string[] {
  const cuts = Array.from(field.matchAll(/[.[]/g), ({ index }) => field.slice(0, index));
  return [field, ...cuts.reverse(), ""];
}

/** Gives each violation the line of the XML where its field stands or, if it is missing, where it belongs. */
export function withSourceLines(violations: readonly Violation[], root: XmlElement): Violation[] {
  const wanted = new Set(violations.flatMap(({ path }) => outwardsFrom(path)));
  const holders = new Map<string, XmlElement>();
  const visit = (element: XmlElement): void => {
    const field = fieldOf(element);
    if (!wanted.has(field)) return;
    // A value's own element is nearer than the wrapper that it opens.
    const known = holders.get(field);
    if (!known || known.children[0] === element) holders.set(field, element);
    element.children.forEach(visit);
  };
  visit(root);
  return violations.map((found) => {
    const nearest = outwardsFrom(found.path).find((field) => holders.has(field)) ?? "";
    return { ...found, detail: { ...found.detail, line: holders.get(nearest)?.line } };
  });
}
