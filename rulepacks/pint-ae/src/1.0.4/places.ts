import {
  above,
  anyOf,
  attributePresent,
  fact,
  first,
  has,
  is,
  isInside,
  type Place,
  place,
  placeOfAny,
  some,
  type Test,
  trim,
} from "@falaj/rules/vocabulary";
import { isBlank, type XmlElement } from "@falaj/xml";
import { currencyOf, everywhere, isAllowance, isCharge, isUnderVat, LINE_NAMES } from "./facts.ts";

export const SELLER = "cac:AccountingSupplierParty/cac:Party";
export const BUYER = "cac:AccountingCustomerParty/cac:Party";

const inLine = (path: string): string[] => LINE_NAMES.map((line) => `${line}/${path}`);
const hasScheme = attributePresent("schemeID");

/** A parent may have any number of such children, and its values any length, so it is asked only once. */
function parentIs(test: (parent: XmlElement) => boolean): Test {
  const passes = fact(test);
  return (element) => passes(above(element));
}

const inAllowance = parentIs(isAllowance);
const inCharge = parentIs(isCharge);

export const invoice = place(["ubl:Invoice", "cn:CreditNote"], (element, root) => element === root);
export const typeCode = place(["cbc:InvoiceTypeCode", "cbc:CreditNoteTypeCode"]);
export const creditNoteReason = place("cac:DiscrepancyResponse/cbc:ResponseCode");
export const emptyElement = placeOfAny(
  () => true,
  (element) => element.children.length === 0 && isBlank(element.text),
);

// Dates

export const date = place(
  ["IssueDate", "DueDate", "TaxPointDate", "StartDate", "EndDate", "ActualDeliveryDate"].map((name) => `cbc:${name}`),
);
export const time = placeOfAny((name) => name.startsWith("cbc:") && name.endsWith("Time"));
export const period = place("cac:InvoicePeriod");
export const linePeriod = place(inLine("cac:InvoicePeriod"));
export const billingFrequency = place("cac:InvoicePeriod/cbc:DescriptionCode");

// References

export const precedingInvoice = place("cac:BillingReference");
export const supportingDocument = place("cac:AdditionalDocumentReference");
export const binaryObject = placeOfAny((name) => name.endsWith("BinaryObject"));
export const typedAttachment = place("cbc:EmbeddedDocumentBinaryObject", attributePresent("mimeCode"));
export const lineDespatch = place(inLine("cac:DespatchLineReference"));
export const lineDespatchId = place(inLine("cac:DespatchLineReference/cac:DocumentReference/cbc:ID"));
export const invoicedObjectId = place(
  ["cac:AdditionalDocumentReference/cbc:ID", "cac:DocumentReference/cbc:ID"],
  (id, root) => hasScheme(id, root) && is(id, "../cbc:DocumentTypeCode", "130"),
);

// Parties

export const seller = place(SELLER);
export const sellerEndpoint = place(`${SELLER}/cbc:EndpointID`);
export const sellerAddress = place(`${SELLER}/cac:PostalAddress`);
export const buyer = place(BUYER);
export const buyerEndpoint = place(`${BUYER}/cbc:EndpointID`);
export const buyerAddress = place(`${BUYER}/cac:PostalAddress`);
export const payee = place("cac:PayeeParty");
export const taxRepresentative = place("cac:TaxRepresentativeParty");
export const taxRepresentativeAddress = place("cac:TaxRepresentativeParty/cac:PostalAddress");
export const postalAddress = place("cac:PostalAddress");
export const countryCode = place("cac:Country/cbc:IdentificationCode");

/** For rules on an attribute: the official pack visits elements only, so they never run. */
export const neverVisited = place([]);

// Identifiers

export const endpointWithScheme = place("cbc:EndpointID", hasScheme);
export const partyIdWithScheme = place("cac:PartyIdentification/cbc:ID", hasScheme);
export const legalIdWithScheme = place("cac:PartyLegalEntity/cbc:CompanyID", hasScheme);
export const taxRegistration = place("cac:PartyTaxScheme");
export const taxSchemeCode = place("cac:TaxScheme/cbc:ID");
export const trnOfUaeParty = place(
  "cac:Party/cac:PartyTaxScheme/cbc:CompanyID",
  (id) => isUnderVat(above(id)) && is(id, "../../cac:PostalAddress/cac:Country/cbc:IdentificationCode", "AE"),
);
export const sellerTin = place(
  `${SELLER}/cac:PartyTaxScheme/cbc:CompanyID`,
  (id) => has(id, "../cac:TaxScheme") && !isUnderVat(above(id)),
);

function identifierUnder(...schemes: string[]): Place {
  return place(["cbc:EndpointID", "cac:PartyIdentification/cbc:ID", "cbc:CompanyID"], (id) =>
    schemes.includes(id.attributes.schemeID ?? ""),
  );
}

export const foreignIdentifier = {
  gln: identifierUnder("0088"),
  swedish: identifierUnder("0007"),
  norwegian: identifierUnder("0192"),
  danish: identifierUnder("0184"),
  belgian: identifierUnder("0208"),
  italianOffice: identifierUnder("0201"),
  italianTax: identifierUnder("0210", "9907"),
  italianVat: identifierUnder("0211", "9906"),
  australian: identifierUnder("0151"),
};

// Delivery and payment

export const delivery = place("cac:Delivery");
export const deliveryAddress = place("cac:Delivery/cac:DeliveryLocation/cac:Address");
export const deliveryLocationId = place("cac:DeliveryLocation/cbc:ID", hasScheme);
export const deliveryTerms = place("cac:DeliveryTerms");
export const paymentMeans = place("cac:PaymentMeans");
export const paymentMeansCode = place("cac:PaymentMeans/cbc:PaymentMeansCode");
export const bankAddress = place(
  "cac:PaymentMeans/cac:PayeeFinancialAccount/cac:FinancialInstitutionBranch/cac:Address",
);
export const paymentTerms = place("cac:PaymentTerms");
export const firstPrepayment = place(
  "cac:PrepaidPayment",
  (prepayment) => first(prepayment, "../cac:PrepaidPayment") === prepayment,
);

// Amounts

const AMOUNTS = [
  "cbc:Amount",
  "cbc:BaseAmount",
  "cbc:PriceAmount",
  "cbc:LineExtensionAmount",
  "cbc:TaxExclusiveAmount",
  "cbc:TaxInclusiveAmount",
  "cbc:AllowanceTotalAmount",
  "cbc:ChargeTotalAmount",
  "cbc:PrepaidAmount",
  "cbc:PayableRoundingAmount",
  "cbc:PayableAmount",
];

function isInDocumentCurrency(taxTotal: XmlElement, root: XmlElement): boolean {
  const currency = currencyOf(root);
  return currency !== undefined && is(taxTotal, "cbc:TaxAmount/@currencyID", currency);
}

/** A fact, since a total may have any number of breakdowns. */
const totalsBrokenDownInDocumentCurrency = fact(
  (root) =>
    new Set(
      everywhere(root, "cac:TaxTotal").filter(
        (total) => has(total, "cac:TaxSubtotal") && isInDocumentCurrency(total, root),
      ),
    ),
);

export const anyAmount = place([...AMOUNTS, "cbc:TaxAmount", "cbc:TaxableAmount"]);
export const amountInDocumentCurrency = anyOf(
  place(AMOUNTS),
  place("cac:TaxTotal/cbc:TaxAmount", (amount, root) => isInDocumentCurrency(above(amount), root)),
  place(
    ["cac:TaxTotal/cac:TaxSubtotal/cbc:TaxableAmount", "cac:TaxTotal/cac:TaxSubtotal/cbc:TaxAmount"],
    (amount, root) => totalsBrokenDownInDocumentCurrency(root).has(above(amount, 2)),
  ),
);
export const currencyCode = place("cbc:DocumentCurrencyCode");
/** Two patterns look at the tax currency, and a place belongs to one pattern of a layer. */
export const taxCurrency = place("cbc:TaxCurrencyCode");
export const taxCurrencyCode = place("cbc:TaxCurrencyCode");
export const exchangeRate = place("cbc:CalculationRate");
export const totals = place("cac:LegalMonetaryTotal");

/** The official pack misspells the credit note's element, so its total is never checked. */
export const invoiceTaxTotal = place("ubl:Invoice/cac:TaxTotal", (total, root) => total.parent === root);

export const allowanceOrCharge = place("cac:AllowanceCharge");
export const allowance = place("cac:AllowanceCharge", isAllowance);
export const allowanceOutsidePrice = place(
  "cac:AllowanceCharge",
  (element) => isAllowance(element) && !isInside(element, "cac:Price"),
);
export const charge = place("cac:AllowanceCharge", isCharge);
export const allowanceReasonCode = place("cac:AllowanceCharge/cbc:AllowanceChargeReasonCode", inAllowance);
export const chargeReasonCode = place("cac:AllowanceCharge/cbc:AllowanceChargeReasonCode", inCharge);
export const allowanceOrChargeCategory = place("cac:AllowanceCharge/cac:TaxCategory");

// Lines

export const line = place(LINE_NAMES);
export const quantityWithUnit = place(
  ["cbc:InvoicedQuantity", "cbc:CreditedQuantity", "cbc:BaseQuantity"],
  attributePresent("unitCode"),
);
export const price = place("cac:Price");
export const priceDiscount = place("cac:Price/cac:AllowanceCharge");
export const baseQuantityWithUnit = place("cac:Price/cbc:BaseQuantity", attributePresent("unitCode"));
export const item = place("cac:Item");
export const itemAttribute = place("cac:AdditionalItemProperty");
export const originCountry = place("cac:OriginCountry/cbc:IdentificationCode");
export const goodsType = place("cbc:NatureCode");
export const lineClassification = place(inLine("cac:Item/cac:CommodityClassification/cbc:ItemClassificationCode"));
export const classificationWithScheme = place(
  "cac:CommodityClassification/cbc:ItemClassificationCode",
  attributePresent("listID"),
);
export const lineStandardItemId = place(inLine("cac:Item/cac:StandardItemIdentification/cbc:ID"));
export const standardItemIdWithScheme = place("cac:StandardItemIdentification/cbc:ID", hasScheme);

// VAT

export const breakdown = place("cac:TaxSubtotal");
export const categoryCode = place(["cac:TaxCategory/cbc:ID", "cac:ClassifiedTaxCategory/cbc:ID"]);
export const invoiceLineCategory = place("cac:InvoiceLine/cac:Item/cac:ClassifiedTaxCategory");

/** The four places in which the tax category with one code can stand. */
export type CategoryPlaces = Record<"line" | "allowance" | "charge" | "breakdown", Place>;

function category(code: string): CategoryPlaces {
  const isCode = (id: XmlElement): boolean => trim(id.text) === code;
  const isThis = (element: XmlElement): boolean => some(element, "cbc:ID", isCode) && isUnderVat(element);
  return {
    line: place(inLine("cac:Item/cac:ClassifiedTaxCategory"), isThis),
    allowance: place(
      "cac:AllowanceCharge/cac:TaxCategory",
      (element, root) => isThis(element) && inAllowance(element, root),
    ),
    charge: place("cac:AllowanceCharge/cac:TaxCategory", (element, root) => isThis(element) && inCharge(element, root)),
    breakdown: place("/*/cac:TaxTotal/cac:TaxSubtotal/cac:TaxCategory", isThis),
  };
}

export const standardRated = category("S");
export const zeroRated = category("Z");
export const exempt = category("E");
export const outOfScope = category("O");
export const reverseCharge = category("AE");
export const additionalVat = category("N");
