/** The body of `POST /invoices` is a spreadsheet's invoice under other names, so both give the same UUID. */
import type { NewInvoice } from "@falaj/contracts/invoices";
import { COLUMNS, type ColumnName } from "../invoices/columns.ts";

type Paths<Group> = {
  [Name in keyof Group & string]-?: NonNullable<Group[Name]> extends object
    ? `${Name}.${Paths<NonNullable<Group[Name]>>}`
    : Name;
}[keyof Group & string];

export const INVOICE_FIELDS: Readonly<Record<Paths<Omit<NewInvoice, "lines">>, ColumnName>> = {
  number: "invoice_id",
  "buyer.code": "buyer_code",
  "buyer.name": "buyer_name",
  "buyer.trn": "buyer_trn",
  "buyer.tin": "buyer_tin",
  "buyer.identifier": "buyer_identifier",
  "buyer.email": "buyer_email",
  "buyer.legalRegistrationId": "buyer_legal_id",
  "buyer.legalRegistrationIdType": "buyer_legal_id_type",
  "buyer.legalRegistrationAuthority": "buyer_legal_authority",
  "buyer.address.addressLine1": "buyer_address",
  "buyer.address.city": "buyer_city",
  "buyer.address.countrySubdivision": "buyer_emirate",
  "buyer.address.countryCode": "buyer_country",
  issueDate: "issue_date",
  dueDate: "due_date",
  supplyDate: "supply_date",
  periodStart: "period_start",
  periodEnd: "period_end",
  documentKind: "document_kind",
  currency: "currency",
  exchangeRate: "exchange_rate",
  transactionType: "transaction_type",
  pricesIncludeTax: "prices_include_tax",
  discount: "invoice_discount",
  shippingCharge: "shipping_charge",
  chargesTaxCategory: "charges_tax_category",
  chargesExemptionCode: "charges_exemption_code",
  rounding: "rounding",
  prepaidAmount: "prepaid_amount",
  expectedVat: "invoice_vat",
  expectedTotal: "invoice_total",
  paymentMeansTypeCode: "payment_means_code",
  payeeFinancialAccountId: "payee_account",
  note: "note",
  orderReference: "order_reference",
  "deliveryAddress.addressLine1": "delivery_address",
  "deliveryAddress.city": "delivery_city",
  "deliveryAddress.countrySubdivision": "delivery_region",
  "deliveryAddress.countryCode": "delivery_country",
  beneficiaryId: "beneficiary_id",
  principalId: "principal_id",
  creditNoteReasonCode: "credit_note_reason",
  adjustmentEventDate: "adjustment_event_date",
  precedingInvoiceNumber: "preceding_invoice_id",
};

export const LINE_FIELDS: Readonly<Record<keyof NewInvoice["lines"][number], ColumnName>> = {
  code: "item_code",
  name: "item_name",
  description: "item_description",
  quantity: "quantity",
  unit: "unit",
  unitPrice: "unit_price",
  netAmount: "line_net",
  discount: "discount",
  taxCategory: "tax_category",
  exemptionCode: "exemption_code",
  gtin: "gtin",
  hsCode: "hs_code",
  goodsType: "goods_type",
  expectedVat: "line_vat",
  expectedTotal: "line_total",
};

const NAMES = new Map<string, string>([
  ["tax_rate", "taxCategory"],
  ["discount_percent", "discount"],
  ...[INVOICE_FIELDS, LINE_FIELDS].flatMap((fields) =>
    Object.entries(fields).map(([field, column]) => [column, field] as const),
  ),
]);

export function ownNameOf(column: string): string | undefined {
  return NAMES.get(column);
}

/** The invoice's own values stand in row 0, and its lines from row 1. */
export function fieldAt({ row, column }: { row: number; column: string }): string {
  const name = ownNameOf(column) ?? "number";
  if (!COLUMNS[column as ColumnName].line) return name;
  return row === 0 ? "lines" : `lines[${row - 1}].${name}`;
}
