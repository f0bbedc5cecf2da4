import { fieldOf } from "@falaj/ubl";
import { pathOf, type XmlElement } from "@falaj/xml";
import { EVALUATION_RULE, type Finding, type FindingDetail } from "../report.ts";
import { type EvaluationError, shortened } from "../vocabulary/evaluation-error.ts";
import type { Figures } from "../vocabulary/rule.ts";
import type { PackRule } from "./dispatch.ts";

export function findingOf(rule: PackRule, element: XmlElement, root: XmlElement): Finding {
  const culprit = rule.culprit?.(element, root) ?? element;
  const figures = presentable(rule.figures?.(element, root) ?? {});
  return {
    rule: rule.id,
    severity: "fatal",
    layer: rule.layer,
    path: pathOf(element, root),
    message: rule.message + comparisonOf(figures),
    detail: { field: fieldToChange(rule, culprit), ...lineOf(culprit), ...figures },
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
      field: fieldOf(element) || completed(rule.field, ""),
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
  if (expected !== undefined) return ` Expected ${expected}, found ${actual ?? "nothing"}.`;
  return actual === undefined ? "" : ` Found "${actual}".`;
}

function fieldToChange({ field, ownField, subfield }: PackRule, element: XmlElement): string {
  const own = fieldOf(element, typeof ownField === "string" ? ownField : "");
  if (ownField && own) return own;
  const part = subfield?.(element);
  return completed(part ? `${field}.${part}` : field, own);
}

/** Takes the indexes of a field such as `allowances[].amount`, and what stands before it, from the element's own. */
function completed(field: string, own: string): string {
  if (!field.includes("[]")) return field;
  const steps = field.split(".");
  const ownSteps = own.split(".").map((step) => ({ step, form: step.replace(/\[\d+\]$/, "[]") }));
  const start = ownSteps.findIndex(({ form }) => form === steps[0]);
  const filled = [
    ...ownSteps.slice(0, Math.max(start, 0)).map(({ step }) => step),
    ...steps.map((step, depth) =>
      start >= 0 && ownSteps[start + depth]?.form === step ? ownSteps[start + depth]?.step : step,
    ),
  ].join(".");
  // The model has no place for the element, such as a tax category inside a price: name what is nearest.
  return filled.includes("[]") ? own || field.slice(0, field.indexOf("[]")) : filled;
}
