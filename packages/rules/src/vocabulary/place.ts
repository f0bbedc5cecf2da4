import { intern, type XmlElement } from "@falaj/xml";

/** A question about an element of the document whose root is given. */
export type Test = (element: XmlElement, root: XmlElement) => boolean;

/** The elements that some rules apply to: what Schematron calls a context. */
export interface Place {
  /** The tests that put an element of this name here, if it passes any. Asked once for each name. */
  testsFor(name: string): Test[];
}

const anywhere: Test = () => true;

/**
 * Each pattern ends in the element's name, and may name its parents: `cac:Price/cac:AllowanceCharge`.
 * One that starts with `/*` starts at the root. `where` must not throw: to XPath, an error there is no match.
 */
export function place(patterns: string | readonly string[], where: Test = anywhere): Place {
  const paths = [patterns].flat().map((pattern) => pattern.replace(/^\//, "").split("/"));
  const tests = new Map<string, Test[]>();
  for (const path of paths) {
    const name = path.pop() ?? "";
    tests.set(name, [...(tests.get(name) ?? []), under(path, where)]);
  }
  return { testsFor: (name) => tests.get(name) ?? [] };
}

export function placeOfAny(isNamed: (name: string) => boolean, where: Test = anywhere): Place {
  return { testsFor: (name) => (isNamed(name) ? [where] : []) };
}

export function anyOf(...places: Place[]): Place {
  return { testsFor: (name) => places.flatMap((each) => each.testsFor(name)) };
}

function under(parents: readonly string[], where: Test): Test {
  if (parents.length === 0) return where;
  const upwards = parents.map(intern).reverse();
  return (element, root) => {
    let ancestor: XmlElement | undefined = element;
    for (const name of upwards) {
      ancestor = ancestor.parent;
      if (!ancestor || (name === "*" ? ancestor !== root : ancestor.name !== name)) return false;
    }
    return where(element, root);
  };
}
