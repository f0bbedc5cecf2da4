import { predefinedAddresses, type TddVersion } from "@falaj/invoice";
import { element, serializeXml, type XmlElement } from "@falaj/xml";
import { isInvoiceDocument } from "../invoice/match.ts";
import { TAX_REPORT } from "../sbdh/document-types.ts";
import { issueDateAndTime } from "../sbdh/issued-at.ts";
import { BUYER, participantElement, participantOf, SELLER } from "../sbdh/parties.ts";
import { readPayload, textAt } from "../sbdh/read.ts";
import { aedTotalOf, reportedDocumentOf } from "./reported-document.ts";
import { asText, withoutAttachments } from "./source-document.ts";

export interface TaxReport {
  /** The stored invoice or credit note, bare or in its envelope. */
  readonly document: Uint8Array | string;
  /** `failed` reports a received document that was rejected. */
  readonly type: keyof typeof TYPE_CODES;
  /** Asked of a rejected document: whether it breaks the UBL schema. */
  readonly breaksSchema?: (document: XmlElement) => boolean;
  readonly role: keyof typeof ROLE_CODES;
  /** Participants: the taxpayer (`0235:…`), and its provider and the tax authority (`0242:…`). */
  readonly reporter: string;
  readonly provider: string;
  readonly taxAuthority: string;
  /** The instance identifier of the envelope that the document travelled in, if it did. */
  readonly transportHeaderId?: string | undefined;
  readonly issuedAt: Date;
  readonly version: TddVersion;
}

const TYPE_CODES = { submit: "S", resubmit: "R", failed: "F" } as const;
const ROLE_CODES = { issuer: "01", receiver: "02" } as const;

/** Writes the Tax Data Document that reports an invoice or credit note. Its figures are copied, never computed. */
export function writeTdd(report: TaxReport): string {
  const payload = readPayload(report.document);
  if (payload.kind === "unreadable") throw new Error(`The document to report cannot be read. ${payload.reason}`);
  if (!isInvoiceDocument(payload.root)) throw new Error(`A ${payload.root.name} cannot be reported.`);
  const quote = report.type === "failed" && report.breaksSchema?.(payload.root) ? asText : withoutAttachments;
  // The source goes in as it was written, and takes no default namespace from the report.
  const source = `<ext:ExtensionContent xmlns="">${quote(payload.root)}</ext:ExtensionContent>`;
  return serializeXml(taxDataOf(report, payload.root)).replace("<ext:ExtensionContent/>", () => source);
}

function taxDataOf(report: TaxReport, invoice: XmlElement): XmlElement {
  // Nothing in a rejected document can be relied on, and the report of one may leave its summary out.
  const summarised = report.type !== "failed";
  return element(TAX_REPORT.root, [
    element("cbc:CustomizationID", TAX_REPORT.customizationId),
    element("cbc:ProfileID", TAX_REPORT.processId),
    ...issueDateAndTime(report.issuedAt),
    element("pxs:DocumentTypeCode", TYPE_CODES[report.type]),
    element("pxs:DocumentScope", scopeOf(invoice)),
    element("pxs:ReporterRole", ROLE_CODES[report.role]),
    element("pxs:ReportingParty", [participantElement("cbc:EndpointID", report.reporter)]),
    element("pxs:ReceivingParty", [participantElement("cbc:EndpointID", report.taxAuthority)]),
    element("pxs:ReportersRepresentative", [
      element("cac:PartyIdentification", [participantElement("cbc:ID", report.provider)]),
    ]),
    element("pxs:ReportedTransaction", [
      report.transportHeaderId !== undefined && element("pxs:TransportHeaderID", report.transportHeaderId),
      summarised && reportedDocumentOf(invoice, report.version),
      summarised && aedTotalOf(invoice),
      element("pxs:SourceDocument", [element("ext:ExtensionContent")]),
    ]),
  ]);
}

/** Domestic, international over Peppol, or international outside it. */
function scopeOf(invoice: XmlElement): "D" | "IP" | "INP" {
  const parties = [SELLER, BUYER].map((role) => invoice.child(role)?.child("cac:Party"));
  if (parties.some((party) => participantOf(party) === predefinedAddresses.exportOffNetwork)) return "INP";
  return parties.some(isAbroad) ? "IP" : "D";
}

function isAbroad(party: XmlElement | undefined): boolean {
  const participant = participantOf(party);
  if (participant) return !participant.startsWith("0235:");
  return (textAt(party, "cac:PostalAddress", "cac:Country", "cbc:IdentificationCode") ?? "AE") !== "AE";
}
