import type { XmlElement } from "@falaj/xml";

/** A question about an element of the document whose root is given. */
export type Test = (element: XmlElement, root: XmlElement) => boolean;

/** One way for an element to be at a place: it has these parents, the outermost first, and passes the test. */
export interface Match {
  readonly parents: readonly string[];
  readonly where: Test | undefined;
}

/** The elements that some rules apply to: what Schematron calls a context. */
export interface Place {
  /** Asked once for each name. */
  matchesOf(name: string): Match[];
}

/**
 * Each pattern ends in the element's name, and may name its parents: `cac:Price/cac:AllowanceCharge`.
 * One that starts with `/*` starts at the root. `where` must not throw: to XPath, an error there is no match.
 */
export function place(patterns: string | readonly string[], where?: Test): Place {
  const paths = [patterns].flat().map((pattern) => pattern.replace(/^\//, "").split("/"));
  const matches = new Map<string, Match[]>();
  for (const parents of paths) {
    const name = parents.pop() ?? "";
    matches.set(name, [...(matches.get(name) ?? []), { parents, where }]);
  }
  return { matchesOf: (name) => matches.get(name) ?? [] };
}

export function placeOfAny(isNamed: (name: string) => boolean, where?: Test): Place {
  return { matchesOf: (name) => (isNamed(name) ? [{ parents: [], where }] : []) };
}

export function anyOf(...places: Place[]): Place {
  return { matchesOf: (name) => places.flatMap((each) => each.matchesOf(name)) };
}
