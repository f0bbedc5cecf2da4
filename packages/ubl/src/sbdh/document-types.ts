import { profileOf } from "@falaj/invoice";
import { localNameOf, namespaceOf } from "@falaj/xml";

/** What an envelope says of its payload. A receiver registers for these identifiers. */
export interface DocumentType {
  /** The payload's root, as a tree names it. */
  readonly root: "ubl:Invoice" | "cn:CreditNote" | "pxs:TaxData" | "mls:ApplicationResponse" | `{${string}}${string}`;
  readonly version: string;
  readonly scheme: "peppol-doctype-wildcard" | "busdox-docid-qns";
  readonly customizationId: string;
  readonly processId: string;
  /** Its envelope asks for no MLS. */
  readonly unanswered?: true;
}

export const TAX_REPORT: DocumentType = {
  root: "pxs:TaxData",
  version: "1.0",
  scheme: "busdox-docid-qns",
  customizationId: "urn:peppol:taxdata:ae-1",
  processId: "urn:peppol:taxreporting",
};

export const MLS: DocumentType = {
  root: "mls:ApplicationResponse",
  version: "2.1",
  scheme: "busdox-docid-qns",
  customizationId: "urn:peppol:edec:mls:1.0",
  processId: "urn:peppol:edec:mls",
  unanswered: true,
};

/** Takes a canonical invoice, or just its header. */
export function documentTypeOf(invoice: {
  readonly documentKind: string;
  readonly billingMode?: string | null;
  readonly specificationIdentifier?: string | null;
  readonly businessProcessType?: string | null;
}): DocumentType {
  const profile = profileOf(invoice.billingMode === "self-billing" ? "self-billing" : "standard");
  return {
    root: invoice.documentKind.endsWith("credit-note") ? "cn:CreditNote" : "ubl:Invoice",
    version: "2.1",
    scheme: "peppol-doctype-wildcard",
    customizationId: invoice.specificationIdentifier?.trim() || profile.specificationIdentifier,
    processId: invoice.businessProcessType?.trim() || profile.businessProcessType,
  };
}

/** The Peppol document type identifier, without its scheme. */
export function documentTypeId({ root, customizationId, version }: DocumentType): string {
  return `${namespaceOf(root)}::${localNameOf(root)}##${customizationId}::${version}`;
}

/** Invoices and credit notes, issued by the seller or by the buyer. */
export const INVOICE_TYPES: readonly DocumentType[] = ["standard", "self-billing"].flatMap((billingMode) =>
  ["tax-invoice", "tax-credit-note"].map((documentKind) => documentTypeOf({ documentKind, billingMode })),
);
