import type { Violation } from "@falaj/invoice";
import { type Words, wordFor } from "./codes.ts";
import { t } from "./language.ts";

/** What a person calls each field of an invoice, a party or a product. */
export const fields = {
  id: t("Number"),
  numberSeries: t("Number series"),
  issueDate: t("Issue date"),
  paymentDueDate: t("Due date"),
  documentKind: t("Type"),
  currencyCode: t("Currency"),
  exchangeRate: t("Exchange rate to AED"),
  orderReference: t("Purchase order"),
  note: t("Note"),
  seller: t("Seller"),
  buyer: t("Buyer"),
  name: t("Name"),
  taxRegistrationId: t("Tax registration number (TRN)"),
  endpoint: t("Network address (TIN)"),
  identifier: t("Other identifier"),
  transactionTypeCode: t("Kind of sale"),
  trn: t("Tax registration number (TRN)"),
  tin: t("Network address (TIN)"),
  reach: t("Where they are"),
  email: t("Email address"),
  beneficiaryId: t("The beneficiary's TRN"),
  principalId: t("The principal's TRN"),
  startDate: t("First day of the period"),
  endDate: t("Last day of the period"),
  attachments: t("Attachment"),
  addressLine1: t("Street"),
  city: t("City"),
  countrySubdivision: t("Emirate or region"),
  countryCode: t("Country"),
  legalRegistrationId: t("Licence or ID number"),
  legalRegistrationIdType: t("Kind of registration"),
  legalRegistrationAuthority: t("Issued by"),
  paymentMeansTypeCode: t("Payment method"),
  payeeFinancialAccountId: t("Bank account (IBAN)"),
  creditNoteReasonCode: t("Reason for the credit"),
  eventDate: t("Date of the event"),
  precedingInvoices: t("Credited invoice"),
  delivery: t("Delivery"),
  lines: t("Line"),
  itemName: t("Item"),
  itemDescription: t("Description"),
  quantity: t("Quantity"),
  unitOfMeasureCode: t("Unit"),
  itemNetPrice: t("Unit price"),
  allowances: t("Discount"),
  charges: t("Charge"),
  amount: t("Amount"),
  vat: t("VAT"),
  percent: t("Percentage"),
  address: t("Address"),
  netAmount: t("Amount"),
  itemTaxCategoryCode: t("VAT treatment"),
  itemTaxExemptionReasonCode: t("Reason for exemption"),
  itemGtin: t("Barcode (GTIN)"),
  goodsTypeCode: t("Type of goods"),
  taxBreakdown: t("VAT breakdown"),
  taxExclusiveAmount: t("Total before VAT"),
  taxTotalAmount: t("VAT"),
  taxInclusiveAmount: t("Total with VAT"),
  amountDueForPayment: t("Amount due"),
} satisfies Words;

/** Names in the API's messages that are no field of a document. */
export const parameters: Words = {
  issueDateFrom: t("Issued from"),
  issueDateTo: t("Issued to"),
  docType: fields.documentKind,
  unitPrice: fields.itemNetPrice,
  pricesIncludeTax: t("Prices include VAT"),
  paymentTermsDays: t("Days to pay"),
};

/** Whether `placeOf` names the very field, and not only what it is part of. */
export function hasWord({ path, detail }: Violation): boolean {
  return Object.hasOwn(fields, /\w*$/.exec(detail?.field ?? path)?.[0] ?? "");
}

/** `lines[2].quantity` is "Line 3, Quantity". Steps that have no word are left out. */
export function placeOf({ path, detail }: Violation): string {
  const steps = (detail?.field ?? path).split(".").flatMap((step) => {
    const [, name = "", index] = /^(\w+)(?:\[(\d+)\])?$/.exec(step) ?? [];
    if (!Object.hasOwn(fields, name)) return [];
    return index ? `${wordFor(fields, name)} ${Number(index) + 1}` : wordFor(fields, name);
  });
  return steps.join(t(", "));
}
