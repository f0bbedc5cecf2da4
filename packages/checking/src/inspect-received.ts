import type { EmbeddedFile, Invoice, RulePackId } from "@falaj/invoice";
import { rulePack, validateUbl } from "@falaj/rulepacks";
import type { Report } from "@falaj/rules";
import { isInvoiceDocument, readInvoice } from "@falaj/ubl";
import { readPayload } from "@falaj/ubl/sbdh";
import { filesInDocument } from "./embedded-files.ts";

export interface InspectedReceived {
  readonly invoice: Invoice | null;
  readonly report: Report;
  readonly files: EmbeddedFile[];
}

/** A supplier's document answers to the official rules alone, never to Falaj's own. */
export async function inspectReceived({
  bytes,
  rulePackId,
}: {
  bytes: Uint8Array;
  rulePackId: RulePackId;
}): Promise<InspectedReceived> {
  const payload = readPayload(bytes);
  if (payload.kind === "unreadable" || !isInvoiceDocument(payload.root)) {
    return { invoice: null, report: await validateUbl(bytes, { rulePack: rulePackId }), files: [] };
  }
  const { root } = payload;
  return {
    invoice: readInvoice(root).invoice,
    report: rulePack(rulePackId).validateTree(root),
    files: filesInDocument(root),
  };
}
