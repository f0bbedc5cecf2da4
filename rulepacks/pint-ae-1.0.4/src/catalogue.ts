import type { LayerId } from "@falaj/rules";
import { inLayer, type PackRule } from "@falaj/rules/engine";
import { rules } from "./rules/index.ts";

export const rulePackId = "pint-ae-1.0.4";

export interface RuleDescription {
  id: string;
  layer: LayerId;
  subject: string;
  message: string;
  /** The field that a finding usually names, with `[]` for each index. */
  field: string;
}

/** The identifiers of the UAE's own rules end in -ae, or start with aligned-. */
function layerOf(id: string): LayerId {
  return id.endsWith("-ae") || id.startsWith("aligned-") ? "pint-ae" : "pint";
}

export const packRules: readonly PackRule[] = rules.map((rule) => inLayer(layerOf(rule.id), rule));

export const ruleCatalogue: readonly RuleDescription[] = packRules.map(({ id, layer, subject, message, field }) => ({
  id,
  layer,
  subject,
  message,
  field,
}));
