import { commercial, creditNote, detailed, inDollars, plain } from "./documents.ts";
import { type Breaches, drop, type Edit, put, together, twice } from "./edit.ts";
import { LINE, SELLER, TOTALS } from "./paths.ts";

const REFERENCE = "cac:AdditionalDocumentReference";
const FILE = `${REFERENCE}/cac:Attachment/cbc:EmbeddedDocumentBinaryObject`;
const DESPATCH = `${LINE}/cac:DespatchLineReference`;
const MEANS = "cac:PaymentMeans";
const ADDRESS = "cac:Delivery/cac:DeliveryLocation/cac:Address";

const flags = (code: string): Edit => put("cbc:ProfileExecutionID", code);
const invoicedObject = (at: string): Edit => together(put(`${at}/cbc:ID`), put(`${at}/cbc:DocumentTypeCode`, "130"));

export const breachesOfDocument: Breaches = {
  "ibr-001": [plain, drop("cbc:CustomizationID")],
  "ibr-sr-63": [plain, put("cbc:CustomizationID", "urn:peppol:pint:billing-1@ae-1*")],
  "aligned-ibrp-001-ae": [plain, put("cbc:CustomizationID", "urn:peppol:pint:billing-1@sg-1")],
  "ibr-076": [plain, drop("cbc:ProfileID")],
  "aligned-ibrp-002-ae": [plain, put("cbc:ProfileID", "urn:peppol:bis:ordering")],
  "ibr-002": [plain, put("cbc:ID", " ")],
  "ibr-193-ae": [plain, drop("cbc:UUID")],
  "ibr-004": [plain, drop("cbc:InvoiceTypeCode")],
  "ibr-sr-51": [plain, twice("cbc:Note", "")],
  "ibr-016": [plain, drop(LINE)],
  "ibr-cl-01": [plain, put("cbc:InvoiceTypeCode", "383")],
  "ibr-079": [plain, put("cbc:Note", "")],

  "ibr-154-ae": [plain, flags("0000000")],
  "ibr-157-ae": [commercial, flags("01000000")],
  "ibr-007-ae": [plain, flags("10000000")],
  "ibr-116-ae": [plain, flags("00100000")],
  "ibr-138-ae": [plain, flags("00010000")],
  "ibr-137-ae": [plain, flags("00000100")],
  "ibr-176-ae": [
    plain,
    flags("00000100"),
    put("cac:SellerSupplierParty/cac:Party/cac:PartyIdentification/cbc:ID", "100000000100003"),
  ],
  "ibr-177-ae": [commercial, flags("00000100"), drop(`${SELLER}/cac:PartyTaxScheme`)],
  "ibr-142-ae": [plain, flags("00000010")],
  "ibr-152-ae": [plain, flags("00000001")],

  "ibr-158-ae": [creditNote, drop("cac:DiscrepancyResponse")],
  "ibr-055-ae": [creditNote, put("cac:DiscrepancyResponse/cbc:ResponseCode", "VD")],
  "ibr-124-ae": [creditNote, put("cbc:TaxPointDate", "2026-11-01")],
  "ibr-001-ae": [creditNote, put("cac:DiscrepancyResponse/cbc:ResponseCode", "DL8.61.1.F")],
  "ibr-055": [creditNote, drop("cac:BillingReference/cac:InvoiceDocumentReference")],
  "ibr-sr-07": [creditNote, drop("cac:BillingReference/cac:InvoiceDocumentReference")],
  "ibr-sr-06": [creditNote, twice("cac:BillingReference/cac:InvoiceDocumentReference")],

  "ibr-003": [plain, drop("cbc:IssueDate")],
  "ibr-141-ae": [plain, put("cbc:TaxPointDate", plain.issueDate)],
  "ibr-097": [plain, twice("cac:InvoicePeriod", "cbc:StartDate", "2026-10-01")],
  "ibr-sr-49": [plain, twice("cac:InvoicePeriod/cbc:DescriptionCode", "", "MTH")],
  "ibr-160-ae": [plain, put("cac:InvoicePeriod/cbc:DescriptionCode", "OTH")],
  "ibr-073": [plain, put("cbc:IssueDate", "2026-11-16+04:00")],
  "ibr-119": [plain, put("cbc:IssueTime", "14:30")],
  "ibr-co-19": [plain, put("cac:InvoicePeriod/cbc:Description")],
  "ibr-029": [detailed, put("cac:InvoicePeriod/cbc:EndDate", "2026-09-30")],
  "ibr-005-ae": [plain, put("cac:InvoicePeriod/cbc:DescriptionCode", "MONTHLY")],
  "ibr-110": [detailed, twice(`${LINE}/cac:InvoicePeriod`)],
  "ibr-co-20": [plain, put(`${LINE}/cac:InvoicePeriod/cbc:Description`)],
  "ibr-030": [detailed, put(`${LINE}/cac:InvoicePeriod/cbc:EndDate`, "2026-10-04")],
  "ibr-085": [detailed, put(`${LINE}/cac:InvoicePeriod/cbc:StartDate`, "2026-09-30")],
  "ibr-086": [detailed, put(`${LINE}/cac:InvoicePeriod/cbc:EndDate`, "2026-11-01")],

  "ibr-094": [plain, twice("cac:ContractDocumentReference", "cbc:ID")],
  "ibr-095": [plain, twice("cac:ReceiptDocumentReference", "cbc:ID")],
  "ibr-096": [plain, twice("cac:DespatchDocumentReference", "cbc:ID")],
  "ibr-sr-52": [plain, twice("cac:OriginatorDocumentReference", "cbc:ID")],
  "ibr-sr-39": [plain, twice("cac:ProjectReference", "cbc:ID")],
  "ibr-090": [creditNote, put(`${REFERENCE}/cbc:ID`), twice(REFERENCE, "cbc:DocumentTypeCode", "50")],
  "ibr-078": [plain, invoicedObject(REFERENCE), twice(REFERENCE)],
  "ibr-071": [detailed, invoicedObject(REFERENCE)],
  "ibr-072": [plain, invoicedObject(REFERENCE), put(`${REFERENCE}/cbc:DocumentDescription`)],
  "ibr-cl-07": [plain, invoicedObject(REFERENCE), put(`${REFERENCE}/cbc:ID/@schemeID`, "METER")],
  "ibr-052": [detailed, put(`${REFERENCE}/cbc:ID`, " ")],
  "ibr-sr-33": [detailed, twice(`${REFERENCE}/cbc:DocumentDescription`, "")],
  "ibr-074": [detailed, drop(`${FILE}/@mimeCode`)],
  "ibr-075": [detailed, drop(`${FILE}/@filename`)],
  "ibr-cl-24": [detailed, put(`${FILE}/@mimeCode`, "text/CSV")],
  "ibr-089": [plain, invoicedObject(`${LINE}/cac:DocumentReference`), twice(`${LINE}/cac:DocumentReference`)],
  "ibr-109": [plain, twice(`${LINE}/cac:OrderLineReference`, "cbc:LineID")],
  "ibr-sr-62": [plain, put(`${DESPATCH}/cbc:LineID`), twice(`${DESPATCH}/cac:DocumentReference`, "cbc:ID")],
  "ibr-092": [
    plain,
    put(`${DESPATCH}/cbc:LineID`),
    put(`${DESPATCH}/cac:DocumentReference/cbc:ID`),
    put("cac:DespatchDocumentReference/cbc:ID"),
  ],

  "ibr-107": [detailed, twice("cac:Delivery")],
  "ibr-108": [plain, twice("cac:Delivery/cac:DeliveryParty/cac:PartyName", "cbc:Name")],
  "ibr-057": [detailed, drop(`${ADDRESS}/cac:Country`)],
  "ibr-sr-56": [detailed, twice(`${ADDRESS}/cac:AddressLine`, "cbc:Line")],
  "ibr-cl-26": [detailed, put("cac:Delivery/cac:DeliveryLocation/cbc:ID", "Gate 4", { schemeID: "GATE" })],
  "ibr-196-ae": [detailed, drop("cac:Delivery/cac:DeliveryTerms/cbc:ID")],

  "ibr-127-ae": [plain, drop("cbc:DueDate")],
  "ibr-191-ae": [plain, drop(MEANS)],
  "ibr-066": [
    plain,
    put(`${MEANS}/cac:CardAccount/cbc:NetworkID`),
    twice(MEANS, "cac:CardAccount/cbc:PrimaryAccountNumberID"),
  ],
  "ibr-067": [plain, twice(MEANS, "cac:PaymentMandate/cbc:ID")],
  "ibr-049": [plain, drop(`${MEANS}/cbc:PaymentMeansCode`)],
  "ibr-sr-27": [plain, twice(`${MEANS}/cbc:PaymentMeansCode`)],
  "ibr-sr-46": [plain, put(`${MEANS}/cbc:PaymentMeansCode/@name`), twice(`${MEANS}/cbc:PaymentMeansCode`)],
  "ibr-sr-28": [plain, twice(`${MEANS}/cac:PaymentMandate`, "cbc:ID")],
  "ibr-192-ae": [plain, drop(`${MEANS}/cac:PayeeFinancialAccount`)],
  "ibr-cl-16": [plain, put(`${MEANS}/cbc:PaymentMeansCode`, "CASH")],
  "ibr-sr-59": [
    plain,
    twice(`${MEANS}/cac:PayeeFinancialAccount/cac:FinancialInstitutionBranch/cac:Address/cac:AddressLine`, "cbc:Line"),
  ],
  "ibr-sr-05": [plain, twice("cac:PaymentTerms/cbc:Note", "")],
  "ibr-sr-60": [plain, twice("cac:PaymentTerms/cbc:PaymentMeansID", "")],
  "ibr-093": [plain, twice("cac:PrepaidPayment", "cbc:PaidAmount", "5.00")],

  "ibr-005": [plain, drop("cbc:DocumentCurrencyCode")],
  "ibr-140-ae": [inDollars, put("cbc:TaxCurrencyCode", "EUR")],
  "ibr-053": [inDollars, drop("cac:TaxTotal[2]"), drop(`${LINE}/cac:ItemPriceExtension/cac:TaxTotal`)],
  "ibr-084": [inDollars, put("cac:TaxTotal[2]/cbc:TaxAmount", "-36.73")],
  "ibr-159-ae": [inDollars, drop("cac:TaxExchangeRate")],
  "ibr-153-ae": [inDollars, put("cac:TaxExchangeRate/cbc:SourceCurrencyCode", "EUR")],
  "ibr-175-ae": [inDollars, drop(REFERENCE)],
  "ibr-002-ae": [inDollars, put("cac:TaxExchangeRate/cbc:CalculationRate", "3.6725001")],
  "ibr-cl-04": [plain, put("cbc:DocumentCurrencyCode", "DHS")],
  "ibr-cl-05": [inDollars, put("cbc:TaxCurrencyCode", "DHS")],
  "ibr-077": [plain, put("cbc:TaxCurrencyCode", "AED")],
  "ibr-cl-03": [plain, put("cbc:DocumentCurrencyCode", "DHS"), put(`${TOTALS}/cbc:PayableAmount/@currencyID`, "DHS")],
  "ibr-126": [plain, put(`${LINE}/cbc:LineExtensionAmount/@currencyID`, "USD")],
};
