import type { BillingMode, DocumentKind, SentInvoice } from "./model/invoice.ts";

type Typed = Pick<SentInvoice, "documentKind" | "billingMode">;

export interface DocumentType {
  readonly typeCode: string;
  readonly documentKind: DocumentKind;
  readonly billingMode: BillingMode;
}

export const documentTypes: readonly DocumentType[] = [
  { typeCode: "380", documentKind: "tax-invoice", billingMode: "standard" },
  { typeCode: "381", documentKind: "tax-credit-note", billingMode: "standard" },
  { typeCode: "480", documentKind: "commercial-invoice", billingMode: "standard" },
  { typeCode: "81", documentKind: "commercial-credit-note", billingMode: "standard" },
  { typeCode: "389", documentKind: "tax-invoice", billingMode: "self-billing" },
  { typeCode: "261", documentKind: "tax-credit-note", billingMode: "self-billing" },
];

/** The code that the kind and billing mode call for. A self-billed commercial document has none. */
export function typeCodeOf(invoice: Typed): string | undefined {
  const mode = isSelfBilled(invoice) ? "self-billing" : "standard";
  return documentTypes.find((type) => type.documentKind === invoice.documentKind && type.billingMode === mode)
    ?.typeCode;
}

export function isSelfBilled({ billingMode }: Pick<SentInvoice, "billingMode">): boolean {
  return billingMode === "self-billing";
}

export function isCreditNote({ documentKind }: Pick<SentInvoice, "documentKind">): boolean {
  return documentKind === "tax-credit-note" || documentKind === "commercial-credit-note";
}

export function isCommercial({ documentKind }: Pick<SentInvoice, "documentKind">): boolean {
  return documentKind === "commercial-invoice" || documentKind === "commercial-credit-note";
}

/** The specification and the process that a document follows unless it names others. */
export function profileOf(billingMode: BillingMode): { specificationIdentifier: string; businessProcessType: string } {
  const process = billingMode === "self-billing" ? "selfbilling" : "billing";
  return {
    specificationIdentifier: `urn:peppol:pint:${process}-1@ae-1`,
    businessProcessType: `urn:peppol:bis:${process}`,
  };
}
