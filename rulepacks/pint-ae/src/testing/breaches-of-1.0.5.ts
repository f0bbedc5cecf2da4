import { creditNote, detailed, exempt, inDollars, plain, reverseChargedUnder104 } from "./documents.ts";
import { type Breaches, drop, put, twice } from "./edit.ts";
import { ALLOWANCE, BUYER, CHARGE, ITEM, LINE, LINE_CATEGORY, SELLER } from "./paths.ts";

const REPRESENTATIVE = "cac:TaxRepresentativeParty";
const EXEMPTION = "cac:TaxCategory/cbc:TaxExemptionReasonCode";
const SECOND_NAME = "cac:PartyLegalEntity[2]/cbc:RegistrationName";
const referringToNoInvoice = [
  drop("cac:BillingReference/cac:InvoiceDocumentReference"),
  put("cac:BillingReference/cac:DebitNoteDocumentReference/cbc:ID"),
];

/** For the rules that 1.0.5 adds, and those that the breach of 1.0.4 no longer breaks. */
export const breachesOf105: Breaches = {
  "aligned-ibrp-ae-06": [reverseChargedUnder104],
  "aligned-ibrp-ae-07": [reverseChargedUnder104],
  "ibr-168-ae": [exempt, drop(`${ALLOWANCE}/${EXEMPTION}`)],
  "ibr-169-ae": [exempt, drop(`${CHARGE}/${EXEMPTION}`)],
  "ibr-123-ae": [plain, twice(LINE_CATEGORY)],
  "ibr-128-ae": [plain, put(`${BUYER}/cac:PostalAddress/cbc:CountrySubentity`, "Dubai")],
  "ibr-149-ae": [
    plain,
    put(`${BUYER}/cbc:EndpointID`, "2000000002"),
    drop(`${BUYER}/cac:PartyLegalEntity/cbc:CompanyID`),
  ],
  "ibr-198-ae": [creditNote, twice("cac:DiscrepancyResponse")],
  "ibr-186-ae": [plain, put(`${ITEM}/cac:CommodityClassification/cbc:CommodityCode`, "B")],
  "ibr-017": [detailed, put(`${SELLER}/cac:PartyLegalEntity/cbc:RegistrationName`, "GULF FACTORS")],
  "ibr-055": [creditNote, ...referringToNoInvoice],
  "ibr-sr-07": [creditNote, ...referringToNoInvoice],
  "ibr-044": [detailed, drop(`${LINE}/${CHARGE}/cbc:AllowanceChargeReason`)],
  "ibr-082": [exempt, put(`${ALLOWANCE}/cbc:ChargeIndicator`, "0")],
  "ibr-098": [plain, put(`${SELLER}/${SECOND_NAME}`)],
  "ibr-102": [plain, put(`${BUYER}/${SECOND_NAME}`)],
  "ibr-sr-22": [detailed, twice(`${REPRESENTATIVE}/cac:PartyName`)],
  "ibr-sr-23": [detailed, twice(`${REPRESENTATIVE}/cac:PartyTaxScheme`)],
  "ibr-sr-64": [detailed, twice(`${REPRESENTATIVE}/cac:PartyTaxScheme`)],
  "ibr-sr-65": [plain, twice("cac:TaxTotal")],
  "ibr-sr-66": [inDollars, twice("cac:TaxTotal[2]")],
  "ibr-sr-67": [plain, twice(`${LINE}/cac:DespatchLineReference`, "cbc:LineID")],
  "ibr-sr-68": [plain, twice(`${LINE}/cac:DocumentReference`, "cbc:ID")],
  "ibr-sr-69": [
    plain,
    put(`${SELLER}/cac:PartyIdentification/cbc:ID`, "x", { schemeID: "SEPA" }),
    twice(`${SELLER}/cac:PartyIdentification`),
  ],
  "ibr-sr-70": [plain, twice(`${SELLER}/cac:PartyTaxScheme`)],
};
