export type Syntax = "invoice" | "creditNote";

export const ROOT_NAMES: Record<Syntax, string> = { invoice: "ubl:Invoice", creditNote: "cn:CreditNote" };

const OPENING = "CustomizationID ProfileID ProfileExecutionID ID UUID IssueDate IssueTime";
const CURRENCIES = "DocumentCurrencyCode TaxCurrencyCode AccountingCost BuyerReference InvoicePeriod";
const ORDERS = "OrderReference BillingReference DespatchDocumentReference ReceiptDocumentReference";
const PARTIES = `AccountingSupplierParty AccountingCustomerParty PayeeParty BuyerCustomerParty SellerSupplierParty
  TaxRepresentativeParty Delivery PaymentMeans PaymentTerms`;
const PARTY = "EndpointID PartyIdentification PartyName PostalAddress PartyTaxScheme PartyLegalEntity Contact";
const TAX_CATEGORY = "ID Percent PerUnitAmount TaxExemptionReasonCode TaxExemptionReason TaxScheme";

/** UBL's order of children, by local name, wherever it is not the order in which the model declares them. */
const ORDER: Record<string, string> = {
  Invoice: `${OPENING} DueDate InvoiceTypeCode Note TaxPointDate ${CURRENCIES} ${ORDERS} StatementDocumentReference
    OriginatorDocumentReference ContractDocumentReference AdditionalDocumentReference ProjectReference ${PARTIES}
    PrepaidPayment AllowanceCharge TaxExchangeRate TaxTotal LegalMonetaryTotal InvoiceLine`,
  CreditNote: `${OPENING} TaxPointDate CreditNoteTypeCode Note ${CURRENCIES} DiscrepancyResponse ${ORDERS}
    ContractDocumentReference AdditionalDocumentReference StatementDocumentReference OriginatorDocumentReference
    ${PARTIES} TaxExchangeRate AllowanceCharge TaxTotal LegalMonetaryTotal CreditNoteLine`,
  CreditNoteLine: `ID Note CreditedQuantity LineExtensionAmount AccountingCost InvoicePeriod OrderLineReference
    DiscrepancyResponse DespatchLineReference DocumentReference TaxTotal AllowanceCharge Item Price ItemPriceExtension`,
  Party: PARTY,
  PayeeParty: PARTY,
  PartyTaxScheme: "CompanyID TaxScheme",
  AdditionalDocumentReference: "ID DocumentTypeCode DocumentDescription Attachment",
  DocumentReference: "ID DocumentTypeCode",
  PaymentMeans: "ID PaymentMeansCode PaymentDueDate PaymentID CardAccount PayeeFinancialAccount PaymentMandate",
  TaxExchangeRate: "SourceCurrencyCode TargetCurrencyCode CalculationRate",
  TaxCategory: TAX_CATEGORY,
  ClassifiedTaxCategory: TAX_CATEGORY,
};

export function orderOfChildren(localName: string): string[] | undefined {
  return ORDER[localName]?.split(/\s+/);
}
