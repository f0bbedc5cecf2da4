import { fieldOf } from "@falaj/ubl";
import { localNameOf, type XmlElement } from "@falaj/xml";
import type { Advice } from "../vocabulary/rule.ts";

export function fieldToChange({ field, ownField, subfield }: Advice, element: XmlElement, root: XmlElement): string {
  if (ownField) return closestField(field, element, root, ownField === true ? "" : ownField);
  const part = subfield?.(element);
  return completed(part ? `${field}.${part}` : field, fieldOf(element));
}

/** The element's own field, unless the rule's usual one lies within that and so says more. */
export function closestField(usual: string, element: XmlElement, root: XmlElement, below = ""): string {
  const own = fieldOf(element, below);
  if (own === "") return nameOutsideModel(element, root);
  const narrower = completed(usual, own);
  return narrower.startsWith(`${own}.`) ? narrower : own;
}

/** UBL has more than the canonical model. Such content goes by its top element's name, in the style of a field. */
function nameOutsideModel(element: XmlElement, root: XmlElement): string {
  if (element.parent && element.parent !== root) return nameOutsideModel(element.parent, root);
  return localNameOf(element.name).replace(/^(UBL|.)/, (start) => start.toLowerCase());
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
