import type { Checked, CheckFacts } from "@falaj/contracts/validator";
import {
  checkEnvelope,
  checkInvoice,
  contentHash,
  type EmbeddedFile,
  embeddedFilesOf,
  type OwnVerdict,
  type RulePackId,
  type SentInvoice,
  sbdhOf,
  warningsOf,
} from "@falaj/invoice";
import { rulePack } from "@falaj/rulepacks";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";

/** What an invoice is judged by. */
export interface Criteria extends CheckFacts {
  readonly rulePackId: RulePackId;
}

/** All that can be said without the scanner and the rule engine, and so on any thread. */
export interface Inspection {
  readonly checked: Checked;
  readonly files: EmbeddedFile[];
}

export function inspectEnvelope({ envelope, facts }: { envelope: unknown; facts: Criteria }): Inspection {
  const sent = (envelope as { invoice?: unknown } | null | undefined)?.invoice;
  return inspect(sent, checkEnvelope(envelope, facts.pairsOnRecord), facts);
}

export function inspectInvoice({ invoice, facts }: { invoice: unknown; facts: Criteria }): Inspection {
  return inspect(invoice, checkInvoice(invoice, facts.pairsOnRecord), facts);
}

function inspect(sent: unknown, verdict: OwnVerdict, { holidays, rulePackId }: Criteria): Inspection {
  if (verdict.kind === "invalid") {
    return { checked: { kind: "refused", violations: verdict.violations, warnings: [] }, files: [] };
  }
  const { invoice } = verdict;
  // The pack judges the tree itself: nothing that was just written is parsed again.
  const tree = writeInvoice(invoice, rulePackId);
  const checked: Checked = {
    kind: "judged",
    invoice: sent as SentInvoice,
    contentHash: contentHash(sent),
    sbdh: sbdhOf(invoice),
    ubl: serializeXml(tree),
    report: rulePack(rulePackId).validateTree(tree),
    warnings: warningsOf(invoice, holidays, rulePackId),
  };
  return { checked, files: embeddedFilesOf(invoice) };
}
