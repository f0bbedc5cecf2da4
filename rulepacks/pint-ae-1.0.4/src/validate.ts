import { type Report, reportOf, unreadableReport } from "@falaj/rules";
import { ruleEngine } from "@falaj/rules/engine";
import { isInvoiceDocument } from "@falaj/ubl";
import { readPayload } from "@falaj/ubl/sbdh";
import type { XmlElement } from "@falaj/xml";
import { packRules, rulePackId } from "./catalogue.ts";
import { patterns } from "./precedence.ts";
import { checkSchema } from "./schema/index.ts";

/**
 * The rules name a missing field better than the schema can, so they run even where it fails. But only the
 * schema's limits on repetition keep their time linear, so then the text may be no longer than this.
 */
const MAX_BROKEN_LENGTH = 200_000;

const checkRules = ruleEngine(patterns, packRules);

/** Judges a UBL Invoice or CreditNote, bare or in an SBDH. What cannot be read gets an invalid report. */
export async function validateUbl(xml: string | Uint8Array): Promise<Report> {
  const payload = readPayload(xml);
  return payload.kind === "payload"
    ? validateTree(payload.root)
    : unreadableReport(rulePackId, payload.reason, payload.line);
}

export function validateTree(root: XmlElement): Report {
  const schemaFindings = checkSchema(root);
  const isTooBroken = schemaFindings.length > 0 && root.end - root.start > MAX_BROKEN_LENGTH;
  if (!isInvoiceDocument(root) || isTooBroken) return reportOf(rulePackId, ["xsd"], schemaFindings);
  const findings = [...schemaFindings, ...checkRules(root)];
  return reportOf(rulePackId, ["xsd", "pint", "pint-ae"], findings);
}
