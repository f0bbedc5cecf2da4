import type { Checked, CheckFacts } from "@falaj/contracts/validator";
import {
  checkEnvelope,
  checkInvoice,
  contentHash,
  type EmbeddedFile,
  embeddedFilesOf,
  newestRulePackId,
  type OwnVerdict,
  type SentInvoice,
  sbdhOf,
  warningsOf,
} from "@falaj/invoice";
import { validateTree } from "@falaj/pint-ae";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";

/** All that can be said without the scanner and the rule engine, and so on any thread. */
export interface Inspection {
  readonly checked: Checked;
  readonly files: EmbeddedFile[];
}

export function inspectEnvelope({ envelope, facts }: { envelope: unknown; facts: CheckFacts }): Inspection {
  const sent = (envelope as { invoice?: unknown } | null | undefined)?.invoice;
  return inspect(sent, checkEnvelope(envelope, facts.pairsOnRecord), facts);
}

export function inspectInvoice({ invoice, facts }: { invoice: unknown; facts: CheckFacts }): Inspection {
  return inspect(invoice, checkInvoice(invoice, facts.pairsOnRecord), facts);
}

function inspect(sent: unknown, verdict: OwnVerdict, { holidays }: CheckFacts): Inspection {
  if (verdict.kind === "invalid") {
    return { checked: { kind: "refused", violations: verdict.violations, warnings: [] }, files: [] };
  }
  const { invoice } = verdict;
  // The pack judges the tree itself: nothing that was just written is parsed again.
  const tree = writeInvoice(invoice, newestRulePackId);
  const checked: Checked = {
    kind: "judged",
    invoice: sent as SentInvoice,
    contentHash: contentHash(sent),
    sbdh: sbdhOf(invoice),
    ubl: serializeXml(tree),
    report: validateTree(tree),
    warnings: warningsOf(invoice, holidays, newestRulePackId),
  };
  return { checked, files: embeddedFilesOf(invoice) };
}
