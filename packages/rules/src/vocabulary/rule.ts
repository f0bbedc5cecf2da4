import { isBlank, type XmlElement } from "@falaj/xml";
import type { Decimal } from "./decimal.ts";
import type { Place, Test } from "./place.ts";
import { textAt, trim } from "./read.ts";
import { first, has, having, type Path, second } from "./select.ts";

export interface Figures {
  expected?: string | undefined;
  actual?: string | undefined;
}

/** What a finding says, and where it points. */
export interface Advice {
  /**
   * The canonical field to change, with `[]` for each index. A finding completes it from where the
   * element stands, so `allowances[].amount` may become `lines[2].allowances[0].amount`.
   */
  field: string;
  /**
   * For a rule that meets many fields: a finding names the field of the element itself, or of what
   * lies on this path from it, and `field` is only the usual one.
   */
  ownField?: true | Path;
  /** For a rule about several parts of `field`: the part that a finding names. */
  subfield?: (element: XmlElement) => string | undefined;
  /** Says what to change. */
  message: string;
  /** The element at fault, where that is not the one that the rule looks from. Asked only on failure. */
  culprit?: (element: XmlElement, root: XmlElement) => XmlElement | undefined;
  /** Asked only on failure. */
  figures?: (element: XmlElement, root: XmlElement) => Figures;
}

export interface Cause extends Advice {
  when: Test;
}

export interface Check extends Advice {
  /** The rule applies only then. */
  when?: Test;
  holds: Test;
  /** Other mistakes that break the rule. A finding gives the advice of the first that was made, in place of the rule's. */
  causes?: readonly Cause[];
}

export interface Rule extends Check {
  id: string;
  subject: string;
  place: Place;
}

type UnplacedRule = Omit<Rule, "subject" | "place">;
export type PlacedRule = Omit<Rule, "subject">;

export function rule(id: string, check: Check): UnplacedRule {
  return { id, ...check };
}

export function on(place: Place, ...rules: UnplacedRule[]): PlacedRule[] {
  return rules.map((unplaced) => ({ ...unplaced, place }));
}

export function subject(name: string, ...groups: PlacedRule[][]): Rule[] {
  return groups.flat().map((placed) => ({ ...placed, subject: name }));
}

/** At least one of the paths leads to something, if only an empty element. */
export function present(...paths: Path[]): Test {
  return paths.map(having).reduce((one, other) => (element) => one(element) || other(element));
}

export function allPresent(...paths: Path[]): Test {
  return paths.map(having).reduce((one, other) => (element) => one(element) && other(element));
}

export function absent(path: Path): Test {
  return (element) => !has(element, path);
}

export function filled(path: Path): Test {
  return (element) => !isBlank(textAt(element, path));
}

export function attributePresent(name: string): Test {
  return (element) => element.attributes[name] !== undefined;
}

export function not(test: Test): Test {
  return (element, root) => !test(element, root);
}

/** The whole of a rule that allows one `what` at most. */
export function atMostOne(path: Path, field: string, what: string): Check {
  return {
    holds: (element) => second(element, path) === undefined,
    culprit: (element) => second(element, path),
    field,
    message: `Give only one ${what}.`,
  };
}

/** The cause of an arithmetic rule's failure when a value that it computes with is not there. */
export function lacking(isGiven: Test, field: string, what: string): Cause {
  return { when: not(isGiven), field, message: `Give ${what}. The amounts cannot be checked without it.` };
}

export function codes(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** The element's text, or the named attribute, is in the list. White space around it does not count. */
export function codeFrom(list: ReadonlySet<string>, attribute?: string): Pick<Check, "holds" | "figures"> {
  const codeOf = (element: XmlElement): string => (attribute ? (element.attributes[attribute] ?? "") : element.text);
  return {
    holds: (element) => list.has(trim(codeOf(element))),
    figures: (element) => ({ actual: codeOf(element) }),
  };
}

/** The figures of an arithmetic rule: what it worked out, and what stands on the path. */
export function against(
  path: Path,
  expected: (element: XmlElement, root: XmlElement) => Decimal | string | undefined,
): Pick<Check, "figures"> {
  return {
    figures: (element, root) => {
      const actual = first(element, path);
      return { expected: expected(element, root)?.toString(), actual: actual && trim(actual.text) };
    },
  };
}
