import type { Pattern } from "@falaj/rules/engine";
import type { Place, Rule } from "@falaj/rules/vocabulary";

export interface PackDefinition {
  readonly rules: readonly Rule[];
  readonly patterns: readonly Pattern[];
}

/** One way in which a pack differs from the one before it. */
export type Change = (pack: PackDefinition) => PackDefinition;

export function revised(pack: PackDefinition, changes: readonly Change[]): PackDefinition {
  return changes.reduce((soFar, change) => change(soFar), pack);
}

type Parts = Partial<Omit<Rule, "id">>;

/** The parts that are not given stay as they were. `when: undefined` lifts a condition. */
export function changed(id: string, parts: Parts | ((former: Rule) => Parts)): Change {
  return (pack) => {
    const former = ruleOf(pack, id);
    const rule = { ...former, ...(typeof parts === "function" ? parts(former) : parts) };
    return { ...pack, rules: pack.rules.map((each) => (each === former ? rule : each)) };
  };
}

/** The new rule follows another, in whose subject and place it stands. */
export function added(id: string, { after }: { after: string }, check: Omit<Rule, "id" | "subject" | "place">): Change {
  return (pack) => {
    const neighbour = ruleOf(pack, after);
    const rule = { id, subject: neighbour.subject, place: neighbour.place, ...check };
    return { ...pack, rules: pack.rules.flatMap((each) => (each === neighbour ? [each, rule] : each)) };
  };
}

export function removed(id: string): Change {
  return (pack) => {
    const gone = ruleOf(pack, id);
    return { ...pack, rules: pack.rules.filter((each) => each !== gone) };
  };
}

/** The place's rules apply to other elements than they did. */
export function moved(from: Place, to: Place): Change {
  return ({ rules, patterns }) => ({
    rules: rules.map((rule) => (rule.place === from ? { ...rule, place: to } : rule)),
    patterns: patterns.map((each) => ({ ...each, places: each.places.map((place) => (place === from ? to : place)) })),
  });
}

/** The place takes its elements before any other of its pattern can. */
export function takesFirst(place: Place): Change {
  const first = (places: readonly Place[]): readonly Place[] =>
    places.includes(place) ? [place, ...places.filter((other) => other !== place)] : places;
  return ({ rules, patterns }) => ({
    rules,
    patterns: patterns.map((each) => ({ ...each, places: first(each.places) })),
  });
}

function ruleOf({ rules }: PackDefinition, id: string): Rule {
  const found = rules.find((rule) => rule.id === id);
  if (!found) throw new Error(`The former pack has no rule ${id}.`);
  return found;
}
