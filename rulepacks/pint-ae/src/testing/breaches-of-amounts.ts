import { adjusted, detailed, exempt, plain } from "./documents.ts";
import { type Breaches, drop, put, twice } from "./edit.ts";
import { ALLOWANCE, CHARGE, ITEM, LINE, PRICE, TOTALS } from "./paths.ts";

const REASON = "cbc:AllowanceChargeReason";
const REASON_CODE = "cbc:AllowanceChargeReasonCode";
const PERCENT = "cbc:MultiplierFactorNumeric";
const DISCOUNT = `${PRICE}/cac:AllowanceCharge`;
const ITEM_TYPE = `${ITEM}/cac:CommodityClassification/cbc:CommodityCode`;
const HS_CODE = `${ITEM}/cac:CommodityClassification/cbc:ItemClassificationCode`;
const GTIN = `${ITEM}/cac:StandardItemIdentification/cbc:ID`;

export const breachesOfAmounts: Breaches = {
  "ibr-031": [adjusted, drop(`${ALLOWANCE}/cbc:Amount`)],
  "ibr-041": [detailed, drop(`${LINE}/${ALLOWANCE}/cbc:Amount`)],
  "ibr-033": [adjusted, drop(`${ALLOWANCE}/${REASON}`), drop(`${ALLOWANCE}/${REASON_CODE}`)],
  "ibr-042": [detailed, drop(`${LINE}/${ALLOWANCE}/${REASON}`)],
  "ibr-sr-30": [adjusted, twice(`${ALLOWANCE}/${REASON}`)],
  "aligned-ibrp-057": [adjusted, put(`${ALLOWANCE}/${PERCENT}`, "5")],
  "ibr-131-ae": [adjusted, put(`${ALLOWANCE}/${PERCENT}`, "5"), put(`${ALLOWANCE}/cbc:BaseAmount`, "100.00")],
  "aligned-ibrp-032": [adjusted, drop(`${ALLOWANCE}/cac:TaxCategory`)],
  "ibr-115-ae": [adjusted, put(`${ALLOWANCE}/cac:TaxCategory/cbc:ID`, "N")],
  "ibr-168-ae": [exempt, drop(`${ALLOWANCE}/${REASON_CODE}`)],
  "ibr-cl-19": [adjusted, put(`${ALLOWANCE}/${REASON_CODE}`, "FC")],
  "ibr-082": [adjusted, put(`${ALLOWANCE}/cbc:ChargeIndicator`, "FALSE")],
  "ibr-sr-61": [exempt, twice(`${ALLOWANCE}/cac:TaxCategory/cbc:TaxExemptionReason`, "")],

  "ibr-036": [adjusted, drop(`${CHARGE}/cbc:Amount`)],
  "ibr-043": [detailed, drop(`${LINE}/${CHARGE}/cbc:Amount`)],
  "ibr-038": [adjusted, drop(`${CHARGE}/${REASON}`), drop(`${CHARGE}/${REASON_CODE}`)],
  "ibr-044": [adjusted, drop(`${CHARGE}/${REASON}`), drop(`${CHARGE}/${REASON_CODE}`)],
  "ibr-sr-31": [adjusted, twice(`${CHARGE}/${REASON}`)],
  "aligned-ibrp-058": [adjusted, put(`${CHARGE}/cbc:BaseAmount`, "200.00")],
  "ibr-146-ae": [adjusted, put(`${CHARGE}/${PERCENT}`, "5"), put(`${CHARGE}/cbc:BaseAmount`, "100.00")],
  "aligned-ibrp-037": [adjusted, drop(`${CHARGE}/cac:TaxCategory`)],
  "ibr-114-ae": [adjusted, put(`${CHARGE}/cac:TaxCategory/cbc:ID`, "N")],
  "ibr-169-ae": [exempt, drop(`${CHARGE}/${REASON_CODE}`)],
  "ibr-cl-20": [adjusted, put(`${CHARGE}/${REASON_CODE}`, "95")],

  "ibr-021": [plain, put(`${LINE}/cbc:ID`, " ")],
  "ibr-sr-34": [plain, twice(`${LINE}/cbc:Note`, "")],
  "ibr-022": [plain, drop(`${LINE}/cbc:InvoicedQuantity`)],
  "ibr-023": [plain, drop(`${LINE}/cbc:InvoicedQuantity/@unitCode`)],
  "ibr-024": [plain, drop(`${LINE}/cbc:LineExtensionAmount`)],
  "ibr-026": [plain, drop(PRICE)],
  "ibr-027": [plain, put(`${PRICE}/cbc:PriceAmount`, "-50.00")],
  "ibr-028": [plain, put(`${DISCOUNT}/cbc:BaseAmount`, "-50.00")],
  "ibr-087": [plain, put(`${PRICE}/cbc:BaseQuantity`, "0")],
  "ibr-111": [plain, twice(DISCOUNT)],
  "ibr-147-ae": [plain, put(`${LINE}/cbc:InvoicedQuantity`, "5")],
  "ibr-194-ae": [plain, drop(`${LINE}/cac:ItemPriceExtension`)],
  "ibr-104-ae": [plain, drop(`${LINE}/cac:ItemPriceExtension/cac:TaxTotal`)],
  "ibr-cl-23": [plain, put(`${LINE}/cbc:InvoicedQuantity/@unitCode`, "PCS")],
  "ibr-126-ae": [plain, drop(DISCOUNT)],
  "ibr-088": [plain, put(`${PRICE}/cbc:BaseQuantity/@unitCode`, "KGM")],
  "ibr-083": [plain, put(`${DISCOUNT}/cbc:ChargeIndicator`, "0")],
  "aligned-ibrp-004": [plain, put(`${DISCOUNT}/cbc:Amount`, "0.001")],

  "ibr-025": [plain, drop(`${ITEM}/cbc:Name`)],
  "ibr-sr-50": [plain, twice(`${ITEM}/cbc:Description`)],
  "ibr-125-ae": [plain, drop(`${ITEM}/cbc:Description`)],
  "ibr-184-ae": [plain, put(ITEM_TYPE, "G")],
  "ibr-185-ae": [plain, put(ITEM_TYPE, "S")],
  "ibr-186-ae": [plain, put(ITEM_TYPE, "B"), put(HS_CODE, "848180", { listID: "HS" })],
  "ibr-188-ae": [plain, put(HS_CODE, "848180", { listID: "ZZZ" })],
  "ibr-189-ae": [plain, put(`${ITEM}/cac:AdditionalItemIdentification/cbc:ID`)],
  "ibr-065": [plain, put(HS_CODE, "848180")],
  "ibr-cl-13": [plain, put(HS_CODE, "848180", { listID: "HSN" })],
  "ibr-064": [plain, put(GTIN)],
  "ibr-cl-21": [plain, put(GTIN, "6291041500213", { schemeID: "GTIN" })],
  "ibr-cl-15": [plain, put(`${ITEM}/cac:OriginCountry/cbc:IdentificationCode`, "UK")],
  "ibr-054": [plain, put(`${ITEM}/cac:AdditionalItemProperty/cbc:Name`)],

  "ibr-012": [plain, drop(`${TOTALS}/cbc:LineExtensionAmount`)],
  "ibr-013": [plain, drop(`${TOTALS}/cbc:TaxExclusiveAmount`)],
  "ibr-014": [plain, drop(`${TOTALS}/cbc:TaxInclusiveAmount`)],
  "ibr-015": [plain, drop(`${TOTALS}/cbc:PayableAmount`)],
  "ibr-121": [adjusted, put(`${TOTALS}/cbc:AllowanceTotalAmount`, "10.000")],
  "ibr-122": [adjusted, put(`${TOTALS}/cbc:ChargeTotalAmount`, "10.000")],
  "ibr-123": [plain, put(`${TOTALS}/cbc:TaxExclusiveAmount`, "200.000")],
  "ibr-125": [plain, put(`${TOTALS}/cbc:TaxInclusiveAmount`, "210.000")],
  "ibr-091": [plain, put(`${TOTALS}/cbc:PayableAmount`, "210.00 ")],
  "ibr-124": [plain, put("cac:TaxTotal/cbc:TaxAmount", "10.000")],
  "ibr-co-10": [plain, put(`${TOTALS}/cbc:LineExtensionAmount`, "200.01")],
  "ibr-co-11": [adjusted, drop(`${TOTALS}/cbc:AllowanceTotalAmount`)],
  "ibr-co-12": [plain, put(`${TOTALS}/cbc:ChargeTotalAmount`, "0.01")],
  "ibr-co-13": [adjusted, put(`${TOTALS}/cbc:TaxExclusiveAmount`, "199.99")],
  "ibr-co-14": [plain, put("cac:TaxTotal/cbc:TaxAmount", "10.01")],
  "ibr-co-15": [plain, put(`${TOTALS}/cbc:TaxInclusiveAmount`, "210.01")],
  "ibr-co-16": [plain, put(`${TOTALS}/cbc:PrepaidAmount`, "10.00"), put(`${TOTALS}/cbc:PayableRoundingAmount`, "0.05")],
};
