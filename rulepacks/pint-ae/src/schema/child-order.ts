import { intern, namespaceOf } from "@falaj/xml";
import type { ValueForm } from "./value-forms.ts";

/** A type and the places of its children refer to each other, as UBL's types nest without end. */
export interface ContentType {
  readonly name: string;
  readonly base: ContentType | undefined;
  /** A type has a value or children. With neither, its elements are empty. */
  readonly value: ValueForm | undefined;
  readonly children: Place | undefined;
  readonly mixed: boolean;
  readonly attributes: ReadonlyMap<string, ValueForm>;
  readonly requiredAttributes: readonly string[];
}

/** Stands for any element, except those of one namespace and those of none. */
interface Wildcard {
  /** The element must be one that the schemas declare. */
  readonly strict: boolean;
  readonly exceptNamespace: string | undefined;
}

/**
 * Where a child may stand in its parent. The places of a type form an automaton (Glushkov's), which
 * is entered at a place before the first child, so checking costs one look-up for each child.
 */
export class Place {
  readonly name: string;
  readonly next = new Map<string, Place>();
  mayEnd = false;
  wildcard: Wildcard | undefined = undefined;
  /** Set for a local element. A global one has its type in the table. */
  localType: string | undefined = undefined;
  /** Remembers the child's type once it has been looked up. */
  type: ContentType | undefined = undefined;
  /** Lines repeat themselves, so this is tried first. */
  #lastNext: Place | undefined = undefined;

  constructor(name: string) {
    this.name = intern(name);
  }

  after(childName: string): Place | undefined {
    if (this.#lastNext?.name === childName) return this.#lastNext;
    this.#lastNext = this.next.get(childName);
    return this.#lastNext ?? this.#wildcardFor(childName);
  }

  #wildcardFor(childName: string): Place | undefined {
    return [...this.next.values()].find((place) => place.admits(childName));
  }

  admits(childName: string): boolean {
    if (!this.wildcard) return childName === this.name;
    const { exceptNamespace } = this.wildcard;
    return exceptNamespace === undefined || !["", exceptNamespace].includes(namespaceOf(childName));
  }

  /** Every place that can be reached from here, the nearest first. */
  later(): Place[] {
    const reached = new Set(this.next.values());
    for (const from of reached) for (const place of from.next.values()) reached.add(place);
    return [...reached];
  }

  /** The shortest way on from here to a goal, without this place and with that one. */
  wayTo(isGoal: (place: Place) => boolean): Place[] {
    const ways = new Map<Place, Place[]>([[this, []]]);
    for (const [from, way] of ways) {
      for (const place of from.next.values()) {
        if (isGoal(place)) return [...way, place];
        if (!ways.has(place)) ways.set(place, [...way, place]);
      }
    }
    return [];
  }
}

interface Fragment {
  readonly first: readonly Place[];
  readonly last: readonly Place[];
  readonly optional: boolean;
}

/**
 * Reads a content model written as in a DTD, such as `a b? (c | d)+`. `name=type` is a local
 * element. `#lax` and `#strict` are wildcards, and `#lax-ds` one that excepts the namespace of `ds`.
 */
export function compileChildren(expression: string, treeName: (tableName: string) => string): Place {
  const tokens = expression.match(/[()|?*+]|[^\s()|?*+]+/g) ?? [];
  let index = 0;

  function choice(): Fragment {
    const left = sequence();
    if (tokens[index] !== "|") return left;
    index++;
    return either(left, choice());
  }

  function sequence(): Fragment {
    let fragment = counted();
    while (index < tokens.length && tokens[index] !== "|" && tokens[index] !== ")")
      fragment = both(fragment, counted());
    return fragment;
  }

  function counted(): Fragment {
    const fragment = term();
    const count = tokens[index];
    if (count !== "?" && count !== "*" && count !== "+") return fragment;
    index++;
    if (count !== "?") link(fragment.last, fragment.first);
    return count === "+" ? fragment : { ...fragment, optional: true };
  }

  function term(): Fragment {
    const token = tokens[index++] as string;
    if (token === "(") {
      const group = choice();
      index++;
      return group;
    }
    const places = [placeOf(token, treeName)];
    return { first: places, last: places, optional: false };
  }

  const start = new Place("");
  for (const place of both({ first: [start], last: [start], optional: false }, choice()).last) place.mayEnd = true;
  return start;
}

function placeOf(token: string, treeName: (tableName: string) => string): Place {
  if (token.startsWith("#")) {
    const [mode, prefix] = token.split("-");
    const place = new Place(token);
    place.wildcard = { strict: mode === "#strict", exceptNamespace: prefix && namespaceOf(treeName(`${prefix}:any`)) };
    return place;
  }
  const [name = "", localType] = token.split("=");
  const place = new Place(treeName(name));
  place.localType = localType;
  return place;
}

function either(left: Fragment, right: Fragment): Fragment {
  return {
    first: [...left.first, ...right.first],
    last: [...left.last, ...right.last],
    optional: left.optional || right.optional,
  };
}

function both(left: Fragment, right: Fragment): Fragment {
  link(left.last, right.first);
  return {
    first: left.optional ? [...left.first, ...right.first] : left.first,
    last: right.optional ? [...left.last, ...right.last] : right.last,
    optional: left.optional && right.optional,
  };
}

function link(from: readonly Place[], to: readonly Place[]): void {
  for (const earlier of from) for (const later of to) earlier.next.set(later.name, later);
}
