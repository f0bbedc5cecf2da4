import { allowances, charges, taxBreakdown, totalsFields } from "./amounts.ts";
import {
  choice,
  code,
  DOCUMENT_CURRENCY,
  date,
  group,
  list,
  number,
  onCreditNotes,
  required,
  type Shape,
  text,
  time,
  uuid,
} from "./field.ts";
import { lineFields } from "./line.ts";
import { deliveryFields, partyFields, payeeFields, sellerFields, taxRepresentativeFields } from "./party.ts";
import { paymentFields } from "./payment.ts";
import { referenceFields } from "./references.ts";

export const documentKinds = [
  "tax-invoice",
  "tax-credit-note",
  "commercial-invoice",
  "commercial-credit-note",
] as const;
export const billingModes = ["standard", "self-billing"] as const;

const identityFields = {
  id: required(text("IBT-001", "cbc:ID", "The document's number, unique in the tenant.", { maxLength: 200 })),
  uuid: required(uuid("BTAE-07", "cbc:UUID", "Unique in the tenant, whatever its case.")),
  issueDate: required(date("IBT-002", "cbc:IssueDate", "The day of issue.")),
  issueTime: time("IBT-168", "cbc:IssueTime", "The time of issue, such as `14:30:00+04:00`."),
  documentKind: required(choice(documentKinds, "With `billingMode`, it decides the type code.")),
  billingMode: choice(billingModes, "Default `standard`. When self-billed, the buyer issues."),
  typeCode: code(
    "IBT-003",
    { invoice: "cbc:InvoiceTypeCode", creditNote: "cbc:CreditNoteTypeCode" },
    "Default: from `documentKind` and `billingMode`.",
  ),
  transactionTypeCode: code("BTAE-02", "cbc:ProfileExecutionID", "Eight flags, each 0 or 1. Default `00000000`."),
  specificationIdentifier: code("IBT-024", "cbc:CustomizationID", "Default: PINT-AE billing or self-billing."),
  businessProcessType: code("IBT-023", "cbc:ProfileID", "Default: Peppol billing or self-billing."),
  note: text("IBT-022", "cbc:Note", "Free text."),
};

const currencyFields = {
  currencyCode: required(code("IBT-005", "cbc:DocumentCurrencyCode", "ISO 4217 code of the document's currency.")),
  taxCurrencyCode: code("IBT-006", "cbc:TaxCurrencyCode", "Default `AED` on a foreign-currency document."),
  exchangeRate: number("BTAE-04", "cac:TaxExchangeRate/cbc:CalculationRate", "AED for one unit of the currency.", {
    fixed: {
      "cac:TaxExchangeRate/cbc:SourceCurrencyCode": DOCUMENT_CURRENCY,
      "cac:TaxExchangeRate/cbc:TargetCurrencyCode": "AED",
    },
  }),
};

const supplyFields = {
  taxPointDate: date("IBT-007", "cbc:TaxPointDate", "The date of supply, if it is before the issue date."),
  invoicingPeriod: group("IBG-14", "cac:InvoicePeriod", "The period covered; a summary invoice needs it.", {
    startDate: date("IBT-073", "cbc:StartDate", "First day."),
    endDate: date("IBT-074", "cbc:EndDate", "Last day."),
    frequencyCode: code("BTAE-06", "cbc:DescriptionCode", "How often it is billed, such as `MTH`."),
    description: text("", "cbc:Description", "The period, in words."),
  }),
  delivery: group("IBG-13", "cac:Delivery", "When, where and to whom it was delivered.", deliveryFields),
};

const REASON = "cac:DiscrepancyResponse";

const correctionFields = {
  creditNoteReasonCode: code("BTAE-03", onCreditNotes(`${REASON}/cbc:ResponseCode`), "`DL8.61.1.A` to `E`, or `VD`."),
  creditNoteReason: text("", onCreditNotes(`${REASON}/cbc:Description`), "The reason, in words."),
  additionalCreditNoteReasons: list("BTAE-03", onCreditNotes(REASON), "Further reasons.", {
    code: code("", "cbc:ResponseCode", "The reason's code."),
    description: text("", "cbc:Description", "The reason, in words."),
  }),
  adjustment: group("", null, "What led to a credit note.", {
    eventDate: date("", null, "The day of the event, from which the issuing deadline runs."),
  }),
};

const PARTY_ID = "cac:Party/cac:PartyIdentification/cbc:ID";

const partiesFields = {
  seller: required(group("IBG-04", "cac:AccountingSupplierParty/cac:Party", "Who supplies.", sellerFields)),
  buyer: required(group("IBG-07", "cac:AccountingCustomerParty/cac:Party", "Who is supplied.", partyFields)),
  payee: group("IBG-10", "cac:PayeeParty", "Who is paid, if not the seller.", payeeFields),
  taxRepresentative: group("IBG-11", "cac:TaxRepresentativeParty", "The seller's tax agent.", taxRepresentativeFields),
  beneficiaryId: text("BTAE-01", `cac:BuyerCustomerParty/${PARTY_ID}`, "The beneficiary's TRN or TIN, in a free zone."),
  principalId: text("BTAE-14", `cac:SellerSupplierParty/${PARTY_ID}`, "The principal's TRN, when an agent bills."),
};

const LINE = { invoice: "cac:InvoiceLine", creditNote: "cac:CreditNoteLine" };

/** The canonical invoice. Its type, JSON schema, structure check, UBL writer and UBL reader all come from here. */
export const invoiceFields = {
  ...identityFields,
  ...currencyFields,
  ...partiesFields,
  ...supplyFields,
  ...correctionFields,
  ...referenceFields,
  ...paymentFields,
  allowances,
  charges,
  totals: required(group("IBG-22", "", "The document's totals.", totalsFields)),
  taxBreakdown: required(taxBreakdown),
  lines: required(list("IBG-25", LINE, "At most 10,000.", lineFields)),
};

const sbdhFields = {
  sender: required(code("", null, "The issuer, as `<scheme>:<value>`. When self-billed, the buyer.")),
  receiver: required(code("", null, "The other party, as `<scheme>:<value>`.")),
};

export const envelopeFields = {
  sbdh: required(group("", null, "Who sends and who receives.", sbdhFields)),
  invoice: required(group("", "", "The canonical invoice.", invoiceFields)),
  numberSeries: text("", null, "For people only: a prefix, from which an omitted `invoice.id` is numbered.", {
    maxLength: 180,
  }),
};

/** An invoice without blanks: an optional field has a value or is not there. */
export interface Invoice extends Shape<typeof invoiceFields> {}

/** An invoice as it was sent, stored and hashed: an optional field may be null or blank. See `withoutBlanks`. */
export interface SentInvoice extends Shape<typeof invoiceFields, null> {}

export interface Envelope {
  sbdh: Sbdh;
  invoice: Invoice;
  numberSeries?: string;
}

export type Sbdh = Shape<typeof sbdhFields>;
export type DocumentKind = Invoice["documentKind"];
export type BillingMode = NonNullable<Invoice["billingMode"]>;
export type Party = Invoice["buyer"];
export type Address = Party["address"];
export type Line = Invoice["lines"][number];
export type Totals = Invoice["totals"];
export type TaxSubtotal = Invoice["taxBreakdown"][number];
export type AllowanceCharge = NonNullable<Invoice["allowances"]>[number];
export type Attachment = NonNullable<Invoice["attachments"]>[number];
