import type { RulePackId } from "@falaj/invoice";
import { rulePack } from "@falaj/rulepacks";
import { isInvoiceDocument } from "@falaj/ubl";
import type { Mls } from "@falaj/ubl/mls";
import { addressesOf, participantOf, type Sbdh, TAX_REPORT, textAt } from "@falaj/ubl/sbdh";
import type { XmlElement } from "@falaj/xml";

/** Each check gives what a real receiver would find wrong. Nothing means that it accepts. */
type Problems = string[];

const failing = (checks: Record<string, boolean>): Problems => Object.keys(checks).filter((demand) => !checks[demand]);

/** An invoice passes if any of the packs accepts it, and otherwise has the first one's findings. */
export function problemsOfInvoice({ sender, receiver, payload }: Sbdh, packs: readonly RulePackId[]): Problems {
  const stated = addressesOf(payload);
  const reports = packs.map((id) => rulePack(id).validateTree(payload));
  const findings = reports.some(({ valid }) => valid) ? [] : (reports[0]?.findings ?? []);
  return [
    ...failing({
      "The envelope's sender must be the document's issuer.": stated.sender === sender,
      "The envelope's receiver must be the document's other party.": stated.receiver === receiver,
    }),
    ...findings.map(({ rule, message }) => `${rule}: ${message}`),
  ];
}

export function problemsOfTaxReport({ sender, receiver, payload }: Sbdh, taxAuthorityId: string): Problems {
  const isOneOf = (name: string, ...codes: string[]): boolean => codes.includes(textAt(payload, name) ?? "");
  const source = sourceDocumentOf(payload);
  const summary = payload.child("pxs:ReportedTransaction")?.child("pxs:ReportedDocument");
  const agrees = (name: string): boolean => textAt(summary, name) === textAt(source, name);
  return failing({
    "A report must go to the tax authority.": receiver === taxAuthorityId,
    "ReportingParty must be the envelope's sender.": participantOf(payload.child("pxs:ReportingParty")) === sender,
    "ReceivingParty must be the envelope's receiver.": participantOf(payload.child("pxs:ReceivingParty")) === receiver,
    "CustomizationID must be that of the UAE.": isOneOf("cbc:CustomizationID", TAX_REPORT.customizationId),
    "DocumentTypeCode must be S, R, W or F.": isOneOf("pxs:DocumentTypeCode", "S", "R", "W", "F"),
    "DocumentScope must be D, IP or INP.": isOneOf("pxs:DocumentScope", "D", "IP", "INP"),
    "ReporterRole must be 01 or 02.": isOneOf("pxs:ReporterRole", "01", "02"),
    "SourceDocument must hold an invoice or a credit note.": source !== undefined && isInvoiceDocument(source),
    "SourceDocument must hold no embedded file.": source === undefined || !holdsFile(source),
    "ReportedDocument must agree with SourceDocument.": summary
      ? ["cbc:ID", "cbc:UUID", "cbc:IssueDate", "cbc:DocumentCurrencyCode"].every(agrees)
      : isOneOf("pxs:DocumentTypeCode", "F"),
  });
}

export function problemsOfMls({ sender, receiver }: Sbdh, mls: Mls): Problems {
  const hasFailure = mls.issues.some(({ reason }) => ["SV", "BV", "FD"].includes(reason));
  return failing({
    "An MLS must name the parties of its envelope.": mls.sender === sender && mls.receiver === receiver,
    "An MLS must go from provider to provider.": sender.startsWith("0242:") && receiver.startsWith("0242:"),
    "A rejection needs a description.": mls.code !== "RE" || mls.description !== undefined,
    "A rejection, and nothing else, must list a failure.": hasFailure === (mls.code === "RE"),
  });
}

export function sourceDocumentOf(report: XmlElement): XmlElement | undefined {
  return report.child("pxs:ReportedTransaction")?.child("pxs:SourceDocument")?.child("ext:ExtensionContent")
    ?.children[0];
}

function holdsFile({ name, children }: XmlElement): boolean {
  return name === "cbc:EmbeddedDocumentBinaryObject" || children.some(holdsFile);
}
