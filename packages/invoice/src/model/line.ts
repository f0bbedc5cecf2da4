import { difference, hasTooManyDigits } from "../decimal.ts";
import { ALLOWANCE, allowanceChargeFields, CHARGE } from "./amounts.ts";
import {
  aedAmount,
  amount,
  code,
  date,
  group,
  list,
  NOT_APPLICABLE,
  number,
  onCreditNotes,
  required,
  text,
  type UblPath,
  underVat,
} from "./field.ts";

const CATEGORY = "cac:Item/cac:ClassifiedTaxCategory";
const CLASSIFICATION = "cac:Item/cac:CommodityClassification";
const GTIN = "cac:Item/cac:StandardItemIdentification/cbc:ID";
const SERVICE_CODE = "cac:Item/cac:AdditionalItemIdentification/cbc:ID";
const DISCOUNT = `cac:Price/${ALLOWANCE}`;
const OBJECT = "cac:DocumentReference[cbc:DocumentTypeCode=130]/cbc:ID";
const IN_AED = "cac:ItemPriceExtension/cbc:Amount";
const VAT_IN_AED = "cac:ItemPriceExtension/cac:TaxTotal/cbc:TaxAmount";

function quantityPath(rest: string): UblPath {
  return { invoice: `cbc:InvoicedQuantity${rest}`, creditNote: `cbc:CreditedQuantity${rest}` };
}

function grossLessNet({ itemGrossPrice, itemNetPrice }: Readonly<Record<string, unknown>>): string | undefined {
  if (typeof itemGrossPrice !== "string" || typeof itemNetPrice !== "string") return undefined;
  // A document from outside is read before anything limits its numbers.
  return [itemGrossPrice, itemNetPrice].some(hasTooManyDigits) ? undefined : difference(itemGrossPrice, itemNetPrice);
}

function classificationFields(at: string) {
  const hsCode = `${at}cbc:ItemClassificationCode`;
  return {
    goodsTypeCode: code("BTAE-09", `${at}cbc:NatureCode`, "The kind of goods under the reverse charge."),
    itemTypeCode: code("BTAE-13", `${at}cbc:CommodityCode`, "`G` goods, `S` services or `B` both."),
    itemHsCode: code("IBT-158", hsCode, "Harmonized System code; needed for item types `G` and `B`.", {
      fixed: { [`${hsCode}/@listID`]: "HS" },
    }),
    itemHsCodeVersion: text("", `${hsCode}/@listVersionID`, "The edition of the Harmonized System."),
  };
}

const itemFields = {
  itemDescription: text("IBT-154", "cac:Item/cbc:Description", "What was supplied; the rule pack needs it."),
  itemName: required(text("IBT-153", "cac:Item/cbc:Name", "The item's name.")),
  itemBuyerId: text("IBT-156", "cac:Item/cac:BuyersItemIdentification/cbc:ID", "The buyer's code for the item."),
  itemSellerId: text("IBT-155", "cac:Item/cac:SellersItemIdentification/cbc:ID", "The seller's code for the item."),
  itemGtin: code("IBT-157", GTIN, "Standard item identifier; needed under the reverse charge."),
  itemGtinScheme: code("", `${GTIN}/@schemeID`, "Its ISO 6523 scheme.", { implied: "0160" }),
  itemServiceCode: code("BTAE-17", SERVICE_CODE, "Service accounting code; needed for item types `S` and `B`.", {
    fixed: { [`${SERVICE_CODE}/@schemeID`]: "SAC" },
  }),
  itemOriginCountryCode: code("IBT-159", "cac:Item/cac:OriginCountry/cbc:IdentificationCode", "Country of origin."),
  ...classificationFields(`${CLASSIFICATION}/`),
  itemAdditionalClassifications: list("IBT-158", CLASSIFICATION, "Further classifications.", classificationFields("")),
  itemTaxCategoryCode: code("IBT-151", `${CATEGORY}/cbc:ID`, "`S`, `Z`, `E`, `O`, `AE` or `N`.", underVat(CATEGORY)),
  itemTaxRate: number("IBT-152", `${CATEGORY}/cbc:Percent`, "VAT rate, in percent; left out for `E` and `O`."),
  itemTaxPerUnitAmount: amount("IBT-166", `${CATEGORY}/cbc:PerUnitAmount`, "Tax for each unit."),
  itemTaxExemptionReasonCode: code("IBT-186", `${CATEGORY}/cbc:TaxExemptionReasonCode`, "Needed for category `E`."),
  itemTaxExemptionReason: text("IBT-185", `${CATEGORY}/cbc:TaxExemptionReason`, "The exemption, in words."),
  itemAttributes: list("IBG-32", "cac:Item/cac:AdditionalItemProperty", "Properties such as colour or size.", {
    name: required(text("IBT-160", "cbc:Name", "The property.")),
    value: text("IBT-161", "cbc:Value", "Its value."),
  }),
  itemBatchNumber: text("BTAE-24", "cac:Item/cac:ItemInstance/cac:LotIdentification/cbc:LotNumberID", "Batch number."),
};

const priceFields = {
  itemNetPrice: amount("IBT-146", "cac:Price/cbc:PriceAmount", "Price after its discount, without VAT."),
  itemPriceBaseQuantity: number("IBT-149", "cac:Price/cbc:BaseQuantity", "How many units the price is for."),
  itemPriceBaseUnitCode: code("IBT-150", "cac:Price/cbc:BaseQuantity/@unitCode", "The same as `unitOfMeasureCode`."),
  itemPriceDiscount: amount("IBT-147", `${DISCOUNT}/cbc:Amount`, "Default: the gross price less the net price.", {
    implied: grossLessNet,
  }),
  itemGrossPrice: amount("IBT-148", `${DISCOUNT}/cbc:BaseAmount`, "Price before its discount, without VAT."),
};

const referenceFields = {
  orderLineReference: text("IBT-132", "cac:OrderLineReference/cbc:LineID", "The order's line.", NOT_APPLICABLE),
  orderReference: text("IBT-183", "cac:OrderLineReference/cac:OrderReference/cbc:ID", "The order of this line."),
  despatchLineReference: text(
    "",
    "cac:DespatchLineReference/cbc:LineID",
    "The despatch advice's line.",
    NOT_APPLICABLE,
  ),
  despatchAdviceReference: text(
    "IBT-184",
    "cac:DespatchLineReference/cac:DocumentReference/cbc:ID",
    "The despatch advice of this line.",
  ),
  invoicedObjectId: text("IBT-128", OBJECT, "What the line is for, such as a meter or a subscription."),
  invoicedObjectScheme: code("", `${OBJECT}/@schemeID`, "UNCL 1153 scheme of `invoicedObjectId`."),
  documentReference: text("IBT-188", "cac:DocumentReference/cbc:ID", "Another document that the line refers to."),
  documentReferenceTypeCode: code("IBT-189", "cac:DocumentReference/cbc:DocumentTypeCode", "That document's type."),
};

export const lineFields = {
  id: text("IBT-126", "cbc:ID", "The line's number."),
  note: text("IBT-127", "cbc:Note", "Free text."),
  quantity: number("IBT-129", quantityPath(""), "How many units; negative for a return."),
  unitOfMeasureCode: code("IBT-130", quantityPath("/@unitCode"), "UN/ECE Recommendation 20 code; `H87` is a piece."),
  netAmount: amount("IBT-131", "cbc:LineExtensionAmount", "Quantity times price, less allowances, plus charges."),
  accountingReference: text("IBT-133", "cbc:AccountingCost", "Where the buyer books the line."),
  invoicingPeriod: group("IBG-26", "cac:InvoicePeriod", "The period that the line covers.", {
    startDate: date("IBT-134", "cbc:StartDate", "First day."),
    endDate: date("IBT-135", "cbc:EndDate", "Last day."),
  }),
  ...referenceFields,
  creditNoteReasonCode: code(
    "",
    onCreditNotes("cac:DiscrepancyResponse/cbc:ResponseCode"),
    "Why this line is credited.",
  ),
  creditNoteReason: text("", onCreditNotes("cac:DiscrepancyResponse/cbc:Description"), "The same, in words."),
  allowances: list("IBG-27", ALLOWANCE, "Discounts on the line.", allowanceChargeFields),
  charges: list("IBG-28", CHARGE, "Charges on the line.", allowanceChargeFields),
  taxAmount: amount("", "cac:TaxTotal/cbc:TaxAmount", "The line's VAT in the document's currency."),
  ...itemFields,
  ...priceFields,
  lineAmountAed: aedAmount("BTAE-10", IN_AED, "The line's net amount plus VAT, in AED."),
  lineAmountCurrencyCode: code("", `${IN_AED}/@currencyID`, "Set where a document states another currency.", {
    implied: "AED",
  }),
  vatLineAmountAed: aedAmount("BTAE-08", VAT_IN_AED, "The line's VAT in AED; left out for category `E`."),
  vatLineAmountCurrencyCode: code("", `${VAT_IN_AED}/@currencyID`, "Set where a document states another currency.", {
    implied: "AED",
  }),
};
