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
  const stray = rules.find(
    (rule) => !patterns.some((each) => each.layer === rule.layer && each.places.includes(rule.place)),
  );
  if (stray) throw new Error(`The place of ${stray.id} is in no pattern of the layer ${stray.layer}.`);

  function candidatesOf({ layer, places }: Pattern, name: string): Candidate[] {
    return places.flatMap((place) =>
      place
        .testsFor(name)
        .map((takes) => ({ takes, rules: rules.filter((rule) => rule.place === place && rule.layer === layer) })),
    );
  }

  const plans = new Map<string, Plan>();
  return (name) => {
    let plan = plans.get(name);
    if (!plan) {
      plan = patterns.map((pattern) => candidatesOf(pattern, name)).filter((candidates) => candidates.length > 0);
      if (plans.size >= MAX_PLANS) plans.clear();
      plans.set(name, plan);
    }
    return plan;
  };
}
