import type { Checked, FileRefused, Judged } from "@falaj/contracts/validator";
import {
  checkEnvelope,
  checkInvoice,
  contentHash,
  type EmbeddedFile,
  embeddedFileViolations,
  MAX_VIOLATIONS,
  type Sbdh,
  sbdhOf,
  type Violation,
  violation,
  warningsOf,
} from "@falaj/invoice";
import { rulePack } from "@falaj/rulepacks";
import { isInvoiceDocument, readInvoice, type Unmapped } from "@falaj/ubl";
import { readPayload, textAt } from "@falaj/ubl/sbdh";
import { localNameOf, serializeXml, sourceTextOf, XML_DECLARATION, type XmlElement } from "@falaj/xml";
import { filesInDocument } from "./embedded-files.ts";
import type { Criteria } from "./inspect-json.ts";
import { withSourceLines } from "./source-lines.ts";

export interface InspectedUpload {
  readonly kind: "inspected";
  /** What the upload is, unless it has `violations`. */
  readonly judged: Judged;
  /** Of Falaj's own rules. */
  readonly violations: Violation[];
  readonly files: EmbeddedFile[];
}

/** The own rules judge the mapped invoice. The pack judges the document itself, since that is what travels. */
export function inspectUpload({ bytes, facts }: { bytes: Uint8Array; facts: Criteria }): InspectedUpload | FileRefused {
  const payload = readPayload(bytes);
  if (payload.kind === "unreadable") return unparsable(payload.reason, payload.line);
  const { root } = payload;
  if (root.parent && root.parent.children.length > 2) return unparsable("Put exactly one document in the envelope.");
  if (!isInvoiceDocument(root)) {
    const name = localNameOf(root.name).slice(0, 60);
    return unparsable(
      ["Invoice", "CreditNote"].includes(name)
        ? `Put the root element in the namespace urn:oasis:names:specification:ubl:schema:xsd:${name}-2.`
        : `The root element is ${name}. Send one UBL 2.1 Invoice or CreditNote.`,
    );
  }
  const { invoice, unmapped } = readInvoice(root);
  const stated = statedAddresses(root);
  const own = stated
    ? checkEnvelope({ sbdh: stated, invoice }, facts.pairsOnRecord)
    : checkInvoice(invoice, facts.pairsOnRecord);
  const judged: Judged = {
    kind: "judged",
    invoice,
    // What the model cannot hold travels too, so a change to it alone must not pass for a replay.
    contentHash: contentHash(unmapped.length > 0 ? serializeXml(root) : invoice),
    sbdh: sbdhOf(invoice),
    ubl: XML_DECLARATION + sourceTextOf(root),
    report: rulePack(facts.rulePackId).validateTree(root),
    warnings: [
      ...unmapped.map(notMapped),
      ...(own.kind === "valid" ? warningsOf(invoice, facts.holidays, facts.rulePackId) : []),
    ],
  };
  const files = filesInDocument(root);
  const found = own.kind === "valid" ? embeddedFileViolations(files) : own.violations;
  return { kind: "inspected", judged, violations: found.length > 0 ? withSourceLines(found, root) : [], files };
}

const RULES_OF_FORM = ["FIELD_FORMAT", "TYPE_CODE_MISMATCH"];

/** Both verdicts are given, but of a value's form the pack's alone: it saw the XML, and the own rules only its mapping. */
export function refuseUpload({ invoice, report, warnings }: Judged, own: readonly Violation[]): Checked {
  const refused = { kind: "refused", invoiceId: invoice.id || undefined, warnings } as const;
  if (report.valid) return { ...refused, violations: [...own] };
  const findings = report.findings.map(({ rule, path, message, detail }) => ({ rule, path, message, detail }));
  const isSaidByPack = ({ rule, path }: Violation): boolean =>
    report.findings.some(
      ({ layer, detail }) => detail.field === path && (layer === "xsd" || RULES_OF_FORM.includes(rule)),
    );
  const violations = [...own.filter((each) => !isSaidByPack(each)), ...findings].slice(0, MAX_VIOLATIONS);
  return { ...refused, violations, report };
}

/** The upload's own envelope is replaced when it is sent, so it must not say anything else than the new one will. */
function statedAddresses(payload: XmlElement): Sbdh | undefined {
  const header = payload.parent?.child("sh:StandardBusinessDocumentHeader");
  const sender = textAt(header, "sh:Sender", "sh:Identifier");
  const receiver = textAt(header, "sh:Receiver", "sh:Identifier");
  return sender && receiver ? { sender, receiver } : undefined;
}

function unparsable(reason: string, line?: number): FileRefused {
  return { kind: "file-refused", violations: [violation("FILE_PARSE", "", reason, line ? { line } : undefined)] };
}

function notMapped({ path, line }: Unmapped): Violation {
  const message = "This is sent as it came, but Falaj has no field for it, so the JSON and the PDF do not show it.";
  return violation("UBL_CONTENT_NOT_MAPPED", path, message, { line });
}
