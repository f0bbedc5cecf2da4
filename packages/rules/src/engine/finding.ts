import { pathOf, type XmlElement } from "@falaj/xml";
import { EVALUATION_RULE, type Finding, type FindingDetail, shortened } from "../report.ts";
import type { EvaluationError } from "../vocabulary/evaluation-error.ts";
import type { Figures } from "../vocabulary/rule.ts";
import type { PackRule } from "./dispatch.ts";
import { closestField, fieldToChange } from "./field.ts";

export function findingOf(rule: PackRule, element: XmlElement, root: XmlElement): Finding {
  const advice = rule.causes?.find(({ when }) => when(element, root)) ?? rule;
  const culprit = advice.culprit?.(element, root) ?? element;
  const figures = presentable(advice.figures?.(element, root) ?? {});
  return {
    rule: rule.id,
    severity: "fatal",
    layer: rule.layer,
    path: pathOf(element, root),
    message: advice.message + comparisonOf(figures),
    detail: { field: fieldToChange(advice, culprit, root), ...lineOf(culprit), ...figures },
  };
}

export function findingOfError(error: EvaluationError, rule: PackRule, root: XmlElement): Finding {
  const { element } = error;
  return {
    rule: EVALUATION_RULE,
    severity: "fatal",
    layer: rule.layer,
    path: pathOf(element, root),
    message: `${error.message}, so that rule ${rule.id} can be checked.`,
    detail: {
      field: closestField(rule.field, element, root),
      ...lineOf(element),
      ...presentable({ actual: element.text || undefined }),
    },
  };
}

function lineOf({ line }: XmlElement): FindingDetail {
  return line === undefined ? {} : { line };
}

function presentable({ expected, actual }: Figures): FindingDetail {
  return {
    ...(expected !== undefined && { expected: shortened(expected) }),
    ...(actual !== undefined && { actual: shortened(actual) }),
  };
}

function comparisonOf({ expected, actual }: FindingDetail): string {
  // Figures are shown trimmed, so two that look alike differ in what stands around one.
  if (expected !== undefined && expected === actual) return ` Remove the white space around ${actual}.`;
  if (expected !== undefined) return ` Expected ${expected}, found ${actual ?? "nothing"}.`;
  return actual === undefined ? "" : ` Found "${actual}".`;
}
