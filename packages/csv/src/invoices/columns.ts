import type { ByColumn, Column, Columns } from "../layout/column.ts";
import type { CellsRow } from "../layout/read-rows.ts";

/** A piece. */
export const DEFAULT_UNIT = "H87";

const DECLARED = {
  invoice_id: {
    kind: "id",
    required: true,
    fields: ["id", "uuid"],
    description: "The invoice's number. Rows with the same number make one invoice.",
  },
  issue_date: { kind: "date", required: true, fields: ["issueDate"], description: "The date of issue." },
  due_date: {
    kind: "date",
    fields: ["paymentDueDate"],
    description: "The date on which payment is due. If blank, from the partner's or the profile's payment terms.",
  },
  document_kind: {
    kind: "documentKind",
    blank: "tax-invoice",
    fields: ["documentKind", "typeCode"],
    description: "tax-invoice, tax-credit-note, commercial-invoice or commercial-credit-note.",
  },
  currency: {
    kind: "code",
    blank: "AED",
    fields: ["currencyCode"],
    description: "The three-letter code of the currency.",
  },
  exchange_rate: {
    kind: "rate",
    fields: ["exchangeRate"],
    description: "Dirhams for one unit of a foreign currency.",
  },
  transaction_type: {
    kind: "flags",
    blank: "00000000",
    fields: ["transactionTypeCode"],
    description:
      "Eight flags: free zone, deemed supply, margin scheme, summary, continuous supply, disclosed agent, e-commerce, export.",
  },
  payment_means_code: {
    kind: "compact",
    fields: ["paymentMeansTypeCode"],
    description: "How the buyer pays, such as 30 for a bank transfer. If blank, the profile's.",
  },
  payee_account: {
    kind: "compact",
    fields: ["payeeFinancialAccountId"],
    description: "The account to pay into. If blank, the profile's.",
  },
  note: { kind: "text", fields: ["note"], description: "A note on the invoice." },
  order_reference: { kind: "id", fields: ["orderReference"], description: "The number of the buyer's order." },
  period_start: {
    kind: "date",
    fields: ["invoicingPeriod.startDate", "invoicingPeriod"],
    description: "The first day of the period that is invoiced.",
  },
  period_end: { kind: "date", fields: ["invoicingPeriod.endDate"], description: "The last day of that period." },
  supply_date: {
    kind: "date",
    fields: ["taxPointDate", "delivery.actualDeliveryDate"],
    description: "The date of supply. If it is before the issue date, it is the tax point.",
  },
  principal_id: {
    kind: "compact",
    fields: ["principalId"],
    description: "The principal's TRN, when you bill as a disclosed agent.",
  },
  seller_tin: {
    kind: "compact",
    isCheck: true,
    description: "The seller's TIN or TRN. An invoice of another company than the profile's is refused.",
  },
  beneficiary_id: { kind: "id", fields: ["beneficiaryId"], description: "The beneficiary of a free-zone supply." },
  delivery_address: {
    kind: "text",
    fields: ["delivery"],
    description: "The street delivered to. Exports and e-commerce need a delivery address.",
  },
  delivery_city: { kind: "text", fields: ["delivery.address.city"], description: "The city delivered to." },
  delivery_region: {
    kind: "region",
    fields: ["delivery.address.countrySubdivision"],
    description: "The emirate or region delivered to.",
  },
  delivery_country: {
    kind: "country",
    fields: ["delivery.address.countryCode"],
    description: "The country delivered to. If blank, the buyer's.",
  },
  delivered_to_buyer: {
    kind: "boolean",
    blank: "false",
    description: "Whether the buyer's address is the delivery address, where the file gives none.",
  },
  buyer_code: { kind: "id", description: "The code of a saved partner, which fills the buyer's blank cells." },
  buyer_name: {
    kind: "text",
    required: true,
    fields: ["buyer"],
    description:
      "The buyer's legal name. A saved partner with this name or alias, in any case, fills the buyer's blank cells.",
  },
  buyer_trn: {
    kind: "compact",
    fields: ["buyer.taxRegistrationId"],
    description: "The buyer's 15-digit tax registration number.",
  },
  buyer_tin: {
    kind: "compact",
    fields: ["buyer.endpoint", "sbdh.receiver"],
    description:
      "The buyer's 10-digit address on the network, or scheme:value for a buyer abroad. If blank, the TRN's first ten digits.",
  },
  buyer_identifier: {
    kind: "id",
    fields: ["buyer.identifier"],
    description: "Identifies a buyer at a predefined address who has no TRN.",
  },
  buyer_address: { kind: "text", required: true, fields: ["buyer.address"], description: "The buyer's street." },
  buyer_city: { kind: "text", required: true, fields: ["buyer.address.city"], description: "The buyer's city." },
  buyer_emirate: {
    kind: "region",
    required: true,
    fields: ["buyer.address.countrySubdivision"],
    description: "The buyer's emirate, by code or by its English or Arabic name. Abroad, the region.",
  },
  buyer_country: {
    kind: "country",
    fields: ["buyer.address.countryCode"],
    description: "The buyer's country, by code or name. If blank, AE.",
  },
  buyer_email: { kind: "text", fields: ["buyer.contact"], description: "The buyer's email address." },
  buyer_legal_id: {
    kind: "id",
    fields: ["buyer.legalRegistrationId"],
    description:
      "The number of the buyer's trade licence or other registration. A commercial document needs it, and so does a TIN that starts with neither 1 nor 9.",
  },
  buyer_legal_id_type: {
    kind: "code",
    fields: ["buyer.legalRegistrationIdType"],
    description: "TL (trade licence), EID (Emirates ID), PAS (passport) or CD (Cabinet decision).",
  },
  buyer_legal_authority: {
    kind: "text",
    fields: ["buyer.legalRegistrationAuthority"],
    description: "Who issued the trade licence, or the passport's country.",
  },
  item_code: {
    kind: "id",
    line: true,
    fields: ["itemSellerId"],
    description: "The code of a saved product, which fills the line's blank cells.",
  },
  item_name: { kind: "text", required: true, line: true, fields: ["itemName"], description: "What was supplied." },
  item_description: {
    kind: "text",
    line: true,
    fields: ["itemDescription"],
    description: "More about the item. If blank, its name.",
  },
  quantity: {
    kind: "number",
    required: true,
    line: true,
    fields: ["quantity"],
    description: "How many. A return on an invoice has a negative quantity.",
  },
  unit: {
    kind: "unit",
    line: true,
    fields: ["unitOfMeasureCode"],
    description: "A UN/ECE unit code, or a common name such as kg or hours. If blank, H87 (pieces).",
  },
  unit_price: {
    kind: "amount",
    required: true,
    line: true,
    fields: ["itemNetPrice", "itemGrossPrice", "itemPriceBaseQuantity"],
    description: "The price of one unit. It may be blank where line_net is given.",
  },
  line_net: {
    kind: "amount",
    line: true,
    fields: ["netAmount", "lineAmountAed"],
    description:
      "The line's amount in your books, after its discount and without VAT. It stands, and the price gives way.",
  },
  line_vat: {
    kind: "amount",
    line: true,
    isCheck: true,
    description: "The row's VAT in your books. It stands if rounding explains it; otherwise the invoice is refused.",
  },
  line_total: {
    kind: "total",
    line: true,
    isCheck: true,
    description: "The row's amount with VAT in your books, checked in the same way.",
  },
  discount: {
    kind: "discount",
    line: true,
    blank: "0",
    fields: ["allowances"],
    description: "The line's discount: an amount, or a percentage with its % sign.",
  },
  discount_percent: {
    kind: "percent",
    line: true,
    blank: "0",
    fields: ["allowances[0].percent"],
    description: "The line's discount as a percentage.",
  },
  tax_category: {
    kind: "taxCategory",
    required: true,
    line: true,
    fields: ["itemTaxCategoryCode", "vatLineAmountAed"],
    description:
      "S (standard), Z (zero-rated), E (exempt), O (outside scope), AE (reverse charge) or N (margin scheme).",
  },
  tax_rate: {
    kind: "percent",
    line: true,
    fields: ["itemTaxRate"],
    description: "The VAT rate. If blank, the category's: 5 for S.",
  },
  exemption_code: {
    kind: "code",
    line: true,
    fields: ["itemTaxExemptionReasonCode"],
    description: "Why an E line is exempt, such as DL8.46.2.",
  },
  gtin: {
    kind: "compact",
    line: true,
    fields: ["itemGtin"],
    description: "The item's barcode number. A reverse-charge line needs it.",
  },
  hs_code: { kind: "compact", line: true, fields: ["itemHsCode"], description: "The item's customs (HS) code." },
  goods_type: {
    kind: "code",
    line: true,
    fields: ["goodsTypeCode"],
    description: "The kind of goods on a reverse-charge line, such as DL8.48.8.2.",
  },
  prices_include_tax: {
    kind: "boolean",
    blank: "false",
    description: "Whether prices, discounts and shipping include VAT.",
  },
  invoice_discount: {
    kind: "discount",
    blank: "0",
    fields: ["allowances"],
    description: "A discount on the whole invoice: an amount, or a percentage with its % sign.",
  },
  shipping_charge: { kind: "amount", blank: "0", fields: ["charges"], description: "A charge for shipping." },
  charges_tax_category: {
    kind: "taxCategory",
    fields: ["allowances[0].categoryCode", "charges[0].categoryCode"],
    description:
      "The tax category of invoice_discount and shipping_charge. If blank, the lines', where they share one.",
  },
  charges_exemption_code: {
    kind: "code",
    fields: ["allowances[0].exemptionReasonCode", "charges[0].exemptionReasonCode"],
    description: "Why they are exempt, in category E. If blank, the exempt lines' code, where they share one.",
  },
  rounding: {
    kind: "amount",
    blank: "0",
    fields: ["totals.roundingAmount"],
    description: "An amount added to round what is due.",
  },
  prepaid_amount: {
    kind: "amount",
    blank: "0",
    fields: ["totals.prepaidAmount"],
    description: "What the buyer has already paid.",
  },
  invoice_vat: {
    kind: "amount",
    isCheck: true,
    fields: ["totals.taxTotalAmount"],
    description:
      "The VAT in your books, rounded once or line by line. An invoice that computes to another figure is refused.",
  },
  invoice_total: {
    kind: "total",
    isCheck: true,
    fields: ["totals"],
    description:
      "The total with VAT in your books, before or after rounding. An invoice that computes to another figure is refused.",
  },
  credit_note_reason: {
    kind: "code",
    fields: ["creditNoteReasonCode"],
    description: "DL8.61.1.A to DL8.61.1.E, or VD for a volume discount.",
  },
  adjustment_event_date: {
    kind: "date",
    fields: ["adjustment"],
    description: "The date of the event that a credit note corrects.",
  },
  preceding_invoice_id: {
    kind: "id",
    fields: ["precedingInvoices"],
    description: "The number of the invoice that a credit note corrects.",
  },
} as const satisfies Record<string, Column>;

export type ColumnName = keyof typeof DECLARED;

/** The columns of an invoice file. The reader, the templates, the API and the manual all take them from here. */
export const COLUMNS: Columns<ColumnName> = DECLARED;

export const COLUMN_NAMES = Object.keys(DECLARED) as ColumnName[];

/** Cells after reading: blank ones are absent, and each value is in its one normal form. */
export type Values = ByColumn<ColumnName, string>;

export type InvoiceRow = CellsRow<ColumnName>;
