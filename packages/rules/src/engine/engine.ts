import type { XmlElement } from "@falaj/xml";
import { type Finding, type LayerId, MAX_FINDINGS } from "../report.ts";
import { EvaluationError } from "../vocabulary/evaluation-error.ts";
import { type PackRule, type Pattern, type Plan, Planner } from "./dispatch.ts";
import { findingOf, findingOfError } from "./finding.ts";

export interface RuleOutcome {
  /** By layer, and within a layer in the document's order. */
  readonly findings: Finding[];
  /** The elements at which a rule failed. */
  readonly failed: ReadonlySet<XmlElement>;
}

/** Runs all layers in one walk, or on the given elements alone. Call it inside `withFacts`. */
export type RuleRunner = (root: XmlElement, only?: Iterable<XmlElement>) => RuleOutcome;

export function ruleEngine(patterns: readonly Pattern[], rules: readonly PackRule[]): RuleRunner {
  const planner = new Planner(patterns, rules);
  const layers = [...new Set(patterns.map(({ layer }) => layer))];
  return (root, only) => {
    const run = new Run(root, planner);
    if (only) for (const element of only) run.apply(planner.planOf(element, root), element);
    else run.visit(planner.planOf(root, root), root);
    return { findings: layers.flatMap((layer) => run.findings.get(layer) ?? []), failed: run.failed };
  };
}

class Run {
  readonly findings = new Map<LayerId, Finding[]>();
  readonly failed = new Set<XmlElement>();
  /** A layer stops at an evaluation error, as the official pack does, and once it has filled a report. */
  private readonly stopped: LayerId[] = [];
  private readonly root: XmlElement;
  private readonly planner: Planner;

  constructor(root: XmlElement, planner: Planner) {
    this.root = root;
    this.planner = planner;
  }

  visit(plan: Plan, element: XmlElement): void {
    this.apply(plan, element);
    const { children } = element;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as XmlElement;
      this.visit(this.planner.planBelow(plan, child.name), child);
    }
  }

  apply({ choices }: Plan, element: XmlElement): void {
    for (let index = 0; index < choices.length; index++) {
      let candidate = choices[index];
      while (candidate?.where && !candidate.where(element, this.root)) candidate = candidate.otherwise;
      if (candidate) for (const rule of candidate.rules) this.check(rule, element);
    }
  }

  private check(rule: PackRule, element: XmlElement): void {
    const { root, stopped } = this;
    if (stopped.length > 0 && stopped.includes(rule.layer)) return;
    try {
      if ((rule.when && !rule.when(element, root)) || rule.holds(element, root)) return;
      this.record(findingOf(rule, element, root));
      this.failed.add(element);
    } catch (error) {
      if (!(error instanceof EvaluationError)) throw error;
      this.record(findingOfError(error, rule, root));
      stopped.push(rule.layer);
    }
  }

  private record(finding: Finding): void {
    const findings = this.findings.get(finding.layer) ?? [];
    this.findings.set(finding.layer, findings);
    if (findings.push(finding) === MAX_FINDINGS) this.stopped.push(finding.layer);
  }
}
