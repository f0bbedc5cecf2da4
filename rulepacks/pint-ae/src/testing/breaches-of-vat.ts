import {
  additionalVat,
  adjusted,
  commercial,
  exempt,
  outOfScope,
  plain,
  reverseCharged,
  zeroRated,
} from "./documents.ts";
import { type Breaches, drop, put, twice } from "./edit.ts";
import { ALLOWANCE, BREAKDOWN, BUYER, CHARGE, ITEM, LINE_CATEGORY, LINE_VAT } from "./paths.ts";

const LINE_RATE = `${LINE_CATEGORY}/cbc:Percent`;
const ALLOWANCE_RATE = `${ALLOWANCE}/cac:TaxCategory/cbc:Percent`;
const CHARGE_RATE = `${CHARGE}/cac:TaxCategory/cbc:Percent`;
const CATEGORY = `${BREAKDOWN}/cac:TaxCategory`;
const RATE = `${CATEGORY}/cbc:Percent`;
const TAXABLE = `${BREAKDOWN}/cbc:TaxableAmount`;
const VAT = `${BREAKDOWN}/cbc:TaxAmount`;

export const breachesOfVat: Breaches = {
  "ibr-139-ae": [plain, put(`${LINE_CATEGORY}/cbc:ID`, "K")],
  "ibr-122-ae": [plain, put("cbc:InvoiceTypeCode", "480")],
  "ibr-151-ae": [commercial, put("cbc:InvoiceTypeCode", "380")],
  "ibr-145-ae": [plain, drop(LINE_CATEGORY)],
  "ibr-123-ae": [commercial, twice(LINE_CATEGORY)],
  "ibr-sr-38": [exempt, twice(`${LINE_CATEGORY}/cbc:TaxExemptionReason`, "")],
  "ibr-sr-58": [plain, drop(`${LINE_CATEGORY}/cbc:ID`)],
  "aligned-ibrp-045": [zeroRated, drop(TAXABLE)],
  "aligned-ibrp-046": [plain, drop(VAT)],
  "aligned-ibrp-047": [plain, drop(`${CATEGORY}/cbc:ID`)],
  "aligned-ibrp-048": [plain, drop(RATE)],
  "ibr-119-ae": [outOfScope, put(RATE, "0")],
  "ibr-sr-32": [exempt, twice(`${CATEGORY}/cbc:TaxExemptionReason`, "")],

  "aligned-ibrp-s-01": [plain, drop(BREAKDOWN)],
  "ibr-190-ae": [plain, put(RATE, "15")],
  "aligned-ibrp-s-05": [plain, put(LINE_RATE, "0")],
  "aligned-ibrp-s-06": [adjusted, drop(ALLOWANCE_RATE)],
  "aligned-ibrp-s-07": [adjusted, put(CHARGE_RATE, "0")],
  "aligned-ibrp-s-08": [plain, put(TAXABLE, "200.03")],
  "aligned-ibrp-s-09": [plain, put(VAT, "9.97")],
  "aligned-ibrp-s-10": [plain, put(`${CATEGORY}/cbc:TaxExemptionReasonCode`, "DL8.46.1")],

  "aligned-ibrp-z-01": [zeroRated, twice(BREAKDOWN)],
  "aligned-ibrp-z-05": [zeroRated, put(LINE_RATE, "5")],
  "aligned-ibrp-z-06": [zeroRated, put(ALLOWANCE_RATE, "5")],
  "aligned-ibrp-z-07": [zeroRated, drop(CHARGE_RATE)],
  "aligned-ibrp-z-08": [zeroRated, put(TAXABLE, "200.01")],
  "aligned-ibrp-z-09": [zeroRated, put(VAT, "0.01")],
  "ibr-165-ae": [zeroRated, put(LINE_VAT, "0.01")],
  "ibr-120-ae": [zeroRated, put(RATE, "5")],

  "aligned-ibrp-e-01": [exempt, drop(BREAKDOWN)],
  "aligned-ibrp-e-05": [exempt, put(LINE_RATE, "0")],
  "aligned-ibrp-e-06": [exempt, drop(ALLOWANCE_RATE)],
  "aligned-ibrp-e-07": [exempt, put(CHARGE_RATE, "5")],
  "aligned-ibrp-e-08": [exempt, put(TAXABLE, "200.01")],
  "aligned-ibrp-e-09": [exempt, put(VAT, "0.01")],
  "ibr-167-ae": [exempt, drop(`${LINE_CATEGORY}/cbc:TaxExemptionReasonCode`)],
  "ibr-163-ae": [exempt, put(LINE_VAT, "0.00")],
  "ibr-121-ae": [exempt, put(RATE, "0")],

  "aligned-ibrp-o-01": [outOfScope, drop(BREAKDOWN)],
  "aligned-ibrp-o-05": [outOfScope, put(LINE_RATE, "0")],
  "aligned-ibrp-o-06": [outOfScope, put(ALLOWANCE_RATE, "0")],
  "aligned-ibrp-o-07": [outOfScope, put(CHARGE_RATE, "0")],
  "aligned-ibrp-o-08": [outOfScope, put(TAXABLE, "199.99")],
  "aligned-ibrp-o-09": [outOfScope, put(VAT, "0.01")],
  "aligned-ibrp-o-11-ae": [outOfScope, put(RATE, "0")],

  "aligned-ibrp-ae-01-ae": [reverseCharged, drop(BREAKDOWN)],
  "aligned-ibrp-ae-05-ae": [reverseCharged, drop(LINE_RATE)],
  "aligned-ibrp-ae-06": [reverseCharged, put(ALLOWANCE_RATE, "5")],
  "aligned-ibrp-ae-07": [reverseCharged, put(CHARGE_RATE, "5")],
  "aligned-ibrp-ae-08-ae": [reverseCharged, put(TAXABLE, "200.01")],
  "aligned-ibrp-ae-09-ae": [reverseCharged, put(VAT, "10.00")],
  "ibr-166-ae": [reverseCharged, drop(`${ITEM}/cac:CommodityClassification`)],
  "ibr-006-ae": [reverseCharged, put(`${ITEM}/cac:CommodityClassification/cbc:NatureCode`, "GOLD")],
  "ibr-162-ae": [reverseCharged, put(LINE_VAT, "10.00")],
  "ibr-103-ae": [reverseCharged, drop(`${BUYER}/cac:PartyTaxScheme`)],
  "ibr-174-ae": [reverseCharged, put(`${ITEM}/cac:StandardItemIdentification/cbc:ID/@schemeID`, "0088")],

  "ibr-105-ae": [additionalVat, twice(BREAKDOWN)],
  "ibr-111-ae": [additionalVat, put(LINE_RATE, "0")],
  "ibr-102-ae": [additionalVat, put(TAXABLE, "199.97")],
  "ibr-108-ae": [additionalVat, put(VAT, "10.00")],
};
