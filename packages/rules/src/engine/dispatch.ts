import type { XmlElement } from "@falaj/xml";
import type { LayerId } from "../report.ts";
import type { Match, Place, Test } from "../vocabulary/place.ts";
import type { Rule } from "../vocabulary/rule.ts";

/** Of a pattern's places, an element answers only to the first that takes it. */
export interface Pattern {
  layer: LayerId;
  places: readonly Place[];
}

export interface PackRule extends Rule {
  layer: LayerId;
}

/** Gives every rule the same properties in the same order, which V8 then reads several times as fast. */
export function inLayer(layer: LayerId, rule: Rule): PackRule {
  const { id, subject, place, when, holds, field, ownField, subfield, message, culprit, figures, causes } = rule;
  return { id, layer, subject, place, when, holds, field, ownField, subfield, message, culprit, figures, causes };
}

/** A place that takes an element if `where` is absent or holds. The pattern's next one gets it otherwise. */
interface Candidate {
  readonly where: Test | undefined;
  readonly rules: readonly PackRule[];
  readonly otherwise: Candidate | undefined;
}

/** What to do at the elements that lie on one path from the root. */
export interface Plan {
  readonly path: readonly string[];
  /** One for each pattern that has rules for them. */
  readonly choices: readonly Candidate[];
  readonly below: Map<string, Plan>;
}

type RuledMatch = Match & { readonly rules: readonly PackRule[] };

/** An invoice has a few hundred paths. Extensions can invent any number, which must not fill the memory. */
const MAX_PLANS = 4096;

/** Settles once what names alone can tell, so that an element meets only the rules that can apply to its path. */
export class Planner {
  readonly #patterns: readonly (readonly { place: Place; rules: readonly PackRule[] }[])[];
  readonly #matches = new Map<string, RuledMatch[][]>();
  readonly #top: Plan = { path: [], choices: [], below: new Map() };
  #plans = 0;

  constructor(patterns: readonly Pattern[], rules: readonly PackRule[]) {
    this.#patterns = patterns.map(({ layer, places }) => {
      const rulesAt = new Map(places.map((place): [Place, PackRule[]] => [place, []]));
      for (const rule of rules) if (rule.layer === layer) rulesAt.get(rule.place)?.push(rule);
      return [...rulesAt].map(([place, rulesHere]) => ({ place, rules: rulesHere }));
    });
  }

  planOf(element: XmlElement, root: XmlElement): Plan {
    if (element !== root && element.parent) return this.planBelow(this.planOf(element.parent, root), element.name);
    if (this.#plans >= MAX_PLANS) {
      this.#top.below.clear();
      this.#plans = 0;
    }
    return this.planBelow(this.#top, element.name);
  }

  planBelow(parent: Plan, name: string): Plan {
    return parent.below.get(name) ?? this.#newPlan(parent, name);
  }

  #newPlan(parent: Plan, name: string): Plan {
    const choices = this.#matchesOf(name).flatMap(
      (matches) => choiceAmong(matches.filter((match) => standsUnder(match, parent.path))) ?? [],
    );
    const plan = { path: [...parent.path, name], choices, below: new Map() };
    if (this.#plans++ < MAX_PLANS) parent.below.set(name, plan);
    return plan;
  }

  #matchesOf(name: string): RuledMatch[][] {
    let matches = this.#matches.get(name);
    if (!matches) {
      matches = this.#patterns.map((places) => {
        const ruled: RuledMatch[] = [];
        for (const { place, rules } of places) {
          for (const { parents, where } of place.matchesOf(name)) ruled.push({ parents, where, rules });
        }
        return ruled;
      });
      if (this.#matches.size >= MAX_PLANS) this.#matches.clear();
      this.#matches.set(name, matches);
    }
    return matches;
  }
}

function standsUnder({ parents }: Match, ancestors: readonly string[]): boolean {
  const start = ancestors.length - parents.length;
  return (
    start >= 0 &&
    parents.every((name, index) => (name === "*" ? start + index === 0 : ancestors[start + index] === name))
  );
}

function choiceAmong([first, ...rest]: readonly RuledMatch[]): Candidate | undefined {
  if (!first) return undefined;
  const { where, rules } = first;
  const otherwise = where && choiceAmong(rest);
  return rules.length > 0 || otherwise ? { where, rules, otherwise } : undefined;
}
