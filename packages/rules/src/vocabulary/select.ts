import { intern, type XmlElement } from "@falaj/xml";
import { EvaluationError } from "./evaluation-error.ts";
import { fact } from "./fact.ts";

/** Child names, or `..` for the parent, joined by slashes. It may end in an attribute: `../cbc:EndpointID/@schemeID`. */
export type Path = string;

interface Step {
  readonly name: string;
  readonly isUp: boolean;
  readonly next: Step | undefined;
  /** The attribute that the whole path ends in. */
  readonly attribute: string | undefined;
}

type Visitor<Given> = (element: XmlElement, attribute: string | undefined, given: Given) => boolean;

const NONE: readonly XmlElement[] = [];
const MAX_CHILDREN_TO_SCAN = 48;
const compiled = new Map<Path, Step>();

function stepsOf(path: Path): Step {
  let steps = compiled.get(path);
  if (!steps) {
    const [elements = "", attribute] = path.split("/@");
    steps = chain(elements.split("/"), attribute && intern(attribute));
    compiled.set(path, steps);
  }
  return steps;
}

function chain([name = "", ...rest]: string[], attribute: string | undefined): Step {
  return {
    name: intern(name),
    isUp: name === "..",
    next: rest.length > 0 ? chain(rest, attribute) : undefined,
    attribute,
  };
}

function groupBy<Key>(elements: Iterable<XmlElement>, keyOf: (element: XmlElement) => Key): Map<Key, XmlElement[]> {
  const groups = new Map<Key, XmlElement[]>();
  for (const element of elements) {
    const key = keyOf(element);
    const group = groups.get(key);
    if (group) group.push(element);
    else groups.set(key, [element]);
  }
  return groups;
}

/** So that a look-up among 10,000 lines costs no more than one among ten. */
const childrenByName = fact((parent) => groupBy(parent.children, (child) => child.name));

function childrenToScan(parent: XmlElement, name: string): readonly XmlElement[] {
  const { children } = parent;
  return children.length > MAX_CHILDREN_TO_SCAN ? (childrenByName(parent).get(name) ?? NONE) : children;
}

/** The first element on the path, other than `skipped`. Most questions are this one, so it calls no visitor. */
function find(from: XmlElement, step: Step, skipped: XmlElement | undefined): XmlElement | undefined {
  const { name, next, attribute } = step;
  if (step.isUp) return from.parent && next && find(from.parent, next, skipped);
  const children = childrenToScan(from, name);
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as XmlElement;
    if (child.name !== name) continue;
    if (next) {
      const found = find(child, next, skipped);
      if (found) return found;
    } else if (child !== skipped && valueAt(child, attribute) !== undefined) return child;
  }
  return undefined;
}

/** `one`, in a single pass. */
function findOnly(from: XmlElement, step: Step, earlier: XmlElement | undefined): XmlElement | undefined {
  const { name, next, attribute } = step;
  if (step.isUp) return from.parent && next ? findOnly(from.parent, next, earlier) : earlier;
  const children = childrenToScan(from, name);
  let found = earlier;
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as XmlElement;
    if (child.name !== name) continue;
    if (next) found = findOnly(child, next, found);
    else if (child !== found && valueAt(child, attribute) !== undefined) {
      if (found) throw new EvaluationError(child, "is a second value where only one can be read. Keep one");
      found = child;
    }
  }
  return found;
}

/** The first element on the path that the visitor accepts. `given` spares the callers a closure. */
function search<Given>(from: XmlElement, step: Step, visit: Visitor<Given>, given: Given): XmlElement | undefined {
  const { name, next, attribute } = step;
  if (step.isUp) return from.parent && next && search(from.parent, next, visit, given);
  const children = childrenToScan(from, name);
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as XmlElement;
    if (child.name !== name) continue;
    if (next) {
      const found = search(child, next, visit, given);
      if (found) return found;
    } else if (visit(child, attribute, given)) return child;
  }
  return undefined;
}

function valueAt(element: XmlElement, attribute: string | undefined): string | undefined {
  return attribute === undefined ? element.text : element.attributes[attribute];
}

const equals: Visitor<string> = (element, attribute, wanted) => valueAt(element, attribute) === wanted;
const passes: Visitor<(element: XmlElement) => boolean> = (element, _, test) => test(element);
const collect: Visitor<XmlElement[]> = (element, attribute, found) => {
  if (valueAt(element, attribute) !== undefined) found.push(element);
  return false;
};

export function first(from: XmlElement, path: Path): XmlElement | undefined {
  return find(from, stepsOf(path), undefined);
}

export function second(from: XmlElement, path: Path): XmlElement | undefined {
  const steps = stepsOf(path);
  const earlier = find(from, steps, undefined);
  return earlier && find(from, steps, earlier);
}

export function all(from: XmlElement, path: Path): XmlElement[] {
  const found: XmlElement[] = [];
  search(from, stepsOf(path), collect, found);
  return found;
}

/** For rules that read a single value. A second one is an evaluation error. */
export function one(from: XmlElement, path: Path): XmlElement | undefined {
  return findOnly(from, stepsOf(path), undefined);
}

export function has(from: XmlElement, path: Path): boolean {
  return first(from, path) !== undefined;
}

/** `has`, for a rule that asks it of every line. */
export function having(path: Path): (from: XmlElement) => boolean {
  const steps = stepsOf(path);
  return (from) => find(from, steps, undefined) !== undefined;
}

export function some(from: XmlElement, path: Path, test: (element: XmlElement) => boolean): boolean {
  return search(from, stepsOf(path), passes, test) !== undefined;
}

/** The texts or attribute values on the path, as they were written. */
export function values(from: XmlElement, path: Path): string[] {
  const { attribute } = stepsOf(path);
  return all(from, path).map((element) => valueAt(element, attribute) ?? "");
}

/** XPath's `=`: some value on the path is exactly this. White space counts. */
export function is(from: XmlElement, path: Path, wanted: string): boolean {
  return search(from, stepsOf(path), equals, wanted) !== undefined;
}

export function isOneOf(from: XmlElement, path: Path, wanted: readonly string[]): boolean {
  return wanted.some((value) => is(from, path, value));
}

/** XPath's `!=`: some value on the path differs. It is false where there is no value. */
export function isOtherThan(from: XmlElement, path: Path, unwanted: string): boolean {
  return values(from, path).some((value) => value !== unwanted);
}

/** The parent, or the element that many levels up. The rule's place guarantees that there is one. */
export function above(element: XmlElement, levels = 1): XmlElement {
  const parent = element.parent ?? element;
  return levels > 1 ? above(parent, levels - 1) : parent;
}

export function isInside(element: XmlElement, ancestorName: string): boolean {
  for (let ancestor = element.parent; ancestor; ancestor = ancestor.parent) {
    if (ancestor.name === ancestorName) return true;
  }
  return false;
}

/** XPath's `//` for the given names, all gathered in one walk of the document. */
export function descendantsNamed<Name extends string>(
  names: readonly Name[],
): (root: XmlElement, name: Name) => readonly XmlElement[] {
  const index = fact((root) => {
    const found = new Map<string, XmlElement[]>(names.map((name) => [name, []]));
    gather(root, found);
    return found;
  });
  return (root, name) => index(root).get(name) ?? NONE;
}

function gather(parent: XmlElement, found: ReadonlyMap<string, XmlElement[]>): void {
  const { children } = parent;
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as XmlElement;
    found.get(child.name)?.push(child);
    if (child.children.length > 0) gather(child, found);
  }
}
