import type { XmlElement } from "@falaj/xml";
import { type Finding, type LayerId, MAX_FINDINGS } from "../report.ts";
import { EvaluationError } from "../vocabulary/evaluation-error.ts";
import { forgetFacts } from "../vocabulary/fact.ts";
import { type PackRule, type Pattern, type Plan, planner } from "./dispatch.ts";
import { findingOf, findingOfError } from "./finding.ts";

/** Runs all layers in one walk. The findings come by layer, and within a layer in the document's order. */
export function ruleEngine(patterns: readonly Pattern[], rules: readonly PackRule[]): (root: XmlElement) => Finding[] {
  const planFor = planner(patterns, rules);
  const layers = [...new Set(patterns.map(({ layer }) => layer))];
  return (root) => {
    const run = new Run(root, planFor);
    try {
      run.visit(root);
    } finally {
      forgetFacts();
    }
    return layers.flatMap((layer) => run.findings.get(layer) ?? []);
  };
}

class Run {
  readonly findings = new Map<LayerId, Finding[]>();
  /** A layer stops at an evaluation error, as the official pack does, and once it has filled a report. */
  private readonly stopped: LayerId[] = [];
  private readonly root: XmlElement;
  private readonly planFor: (name: string) => Plan;

  constructor(root: XmlElement, planFor: (name: string) => Plan) {
    this.root = root;
    this.planFor = planFor;
  }

  visit(element: XmlElement): void {
    for (const candidates of this.planFor(element.name)) {
      for (const { takes, rules } of candidates) {
        if (!takes(element, this.root)) continue;
        for (const rule of rules) this.check(rule, element);
        break;
      }
    }
    for (const child of element.children) this.visit(child);
  }

  private check(rule: PackRule, element: XmlElement): void {
    const { root, stopped } = this;
    if (stopped.length > 0 && stopped.includes(rule.layer)) return;
    try {
      if ((rule.when && !rule.when(element, root)) || rule.holds(element, root)) return;
      this.record(findingOf(rule, element, root));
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
