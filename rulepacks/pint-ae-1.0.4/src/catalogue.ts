import { EVALUATION_RULE, type LayerId, SCHEMA_RULE } from "@falaj/rules";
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

/** What a report can hold beside the pack's rules. */
export const engineCatalogue = [
  {
    id: SCHEMA_RULE,
    layer: "xsd",
    subject: "Document",
    message: "The XML is unreadable, or breaks the UBL 2.1 schema. Change the element that the finding names.",
    field: null,
  },
  {
    id: EVALUATION_RULE,
    layer: null,
    subject: "Document",
    message:
      "The official pack would stop at a value that one of its rules cannot read, such as a second legal name. Change the value that the finding names.",
    field: null,
  },
] as const;
