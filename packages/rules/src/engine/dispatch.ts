import type { LayerId } from "../report.ts";
import type { Place, Test } from "../vocabulary/place.ts";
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

interface Candidate {
  takes: Test;
  rules: readonly PackRule[];
}

/** For each pattern that may take an element of some name, the places that may, in order. */
export type Plan = readonly (readonly Candidate[])[];

/** UBL has some 1,600 names. Extensions can invent any number, which must not fill the memory. */
const MAX_PLANS = 4096;

/** An element then meets only the rules that can apply to its name. */
export function planner(patterns: readonly Pattern[], rules: readonly PackRule[]): (name: string) => Plan {
  const ruledPatterns = patterns.map(({ layer, places }) => {
    const rulesAt = new Map(places.map((place): [Place, PackRule[]] => [place, []]));
    for (const rule of rules) if (rule.layer === layer) rulesAt.get(rule.place)?.push(rule);
    return [...rulesAt].map(([place, rulesHere]) => ({ place, rules: rulesHere }));
  });

  function planOf(name: string): Plan {
    return ruledPatterns
      .map((places) => {
        const candidates: Candidate[] = [];
        for (const each of places) {
          for (const takes of each.place.testsFor(name)) candidates.push({ takes, rules: each.rules });
        }
        return candidates;
      })
      .filter((candidates) => candidates.length > 0);
  }

  const plans = new Map<string, Plan>();
  return (name) => {
    let plan = plans.get(name);
    if (!plan) {
      plan = planOf(name);
      if (plans.size >= MAX_PLANS) plans.clear();
      plans.set(name, plan);
    }
    return plan;
  };
}
