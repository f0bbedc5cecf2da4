import type { RulePackId } from "@falaj/invoice";
import { type Finding, type LayerId, type Report, reportOf } from "@falaj/rules";
import { inLayer, type RuleRunner, ruleEngine } from "@falaj/rules/engine";
import { withFacts } from "@falaj/rules/vocabulary";
import { isInvoiceDocument } from "@falaj/ubl";
import type { XmlElement } from "@falaj/xml";
import type { PackDefinition } from "./definition.ts";
import { areAllAmong, withNewMarked } from "./new-findings.ts";
import { checkSchema } from "./schema/index.ts";

export interface RuleDescription {
  id: string;
  layer: LayerId;
  subject: string;
  message: string;
  /** The field that a finding usually names, with `[]` for each index. */
  field: string;
}

export interface RulePack {
  readonly id: RulePackId;
  readonly catalogue: readonly RuleDescription[];
  validateTree(root: XmlElement): Report;
}

/**
 * The rules name a missing field better than the schema can, so they run even where it fails. But only the
 * schema's limits on repetition keep their time linear, so then the text may be no longer than this.
 */
const MAX_BROKEN_LENGTH = 200_000;

/** The identifiers of the UAE's own rules end in -ae, or start with aligned-. */
function layerOf(id: string): LayerId {
  return id.endsWith("-ae") || id.startsWith("aligned-") ? "pint-ae" : "pint";
}

function engineOf({ patterns, rules }: PackDefinition): RuleRunner {
  return ruleEngine(
    patterns,
    rules.map((rule) => inLayer(layerOf(rule.id), rule)),
  );
}

export function buildPack(packId: RulePackId, definition: PackDefinition, former?: PackDefinition): RulePack {
  const checkRules = engineOf(definition);
  let checkFormerRules: typeof checkRules | undefined;

  function findingsOfRules(root: XmlElement): Finding[] {
    const { findings, failed } = checkRules(root);
    if (!former || findings.length === 0) return findings;
    checkFormerRules ??= engineOf(former);
    // Few findings are new, and the elements that failed show that without a second walk.
    if (areAllAmong(findings, checkFormerRules(root, failed).findings)) return findings;
    return withNewMarked(findings, checkFormerRules(root).findings, packId);
  }

  return {
    id: packId,
    catalogue: definition.rules.map(({ id, subject, message, field }) => ({
      id,
      layer: layerOf(id),
      subject,
      message,
      field,
    })),
    validateTree(root): Report {
      const schemaFindings = checkSchema(root);
      const isTooBroken = schemaFindings.length > 0 && root.end - root.start > MAX_BROKEN_LENGTH;
      if (!isInvoiceDocument(root) || isTooBroken) return reportOf(packId, ["xsd"], schemaFindings);
      return reportOf(
        packId,
        ["xsd", "pint", "pint-ae"],
        [...schemaFindings, ...withFacts(() => findingsOfRules(root))],
      );
    },
  };
}
