import { commercial, detailed, plain } from "./documents.ts";
import { type Breaches, drop, type Edit, put, together, twice } from "./edit.ts";
import { BUYER, SELLER } from "./paths.ts";

const AGENT = "cac:TaxRepresentativeParty";
const LEGAL_ID = "cac:PartyLegalEntity/cbc:CompanyID";
const NAME = "cac:PartyLegalEntity/cbc:RegistrationName";
const COUNTRY = "cac:PostalAddress/cac:Country";
const EXTRA_LINE = "cac:PostalAddress/cac:AddressLine";

const buyerAt = (schemeID: string, id: string): Edit => put(`${BUYER}/cbc:EndpointID`, id, { schemeID });
const sellerTin = (position: number, tin: string): Edit =>
  together(
    put(`${SELLER}/cac:PartyTaxScheme[${position}]/cbc:CompanyID`, tin),
    put(`${SELLER}/cac:PartyTaxScheme[${position}]/cac:TaxScheme/cbc:ID`, "TIN"),
  );

export const breachesOfParties: Breaches = {
  "ibr-006": [plain, drop(`${SELLER}/${NAME}`)],
  "ibr-099": [plain, twice(`${SELLER}/cac:PartyName`, "cbc:Name")],
  "ibr-100": [plain, put(`${SELLER}/cac:PartyLegalEntity[2]/cbc:CompanyID`)],
  "ibr-101": [
    plain,
    put(`${SELLER}/cac:PartyLegalEntity/cbc:CompanyLegalForm`),
    put(`${SELLER}/cac:PartyLegalEntity[2]/cbc:CompanyLegalForm`),
  ],
  "ibr-008": [plain, drop(`${SELLER}/cac:PostalAddress`)],
  "ibr-134-ae": [plain, drop(`${SELLER}/cac:PartyTaxScheme`)],
  "aligned-ibrp-sr-12": [plain, twice(`${SELLER}/cac:PartyTaxScheme`)],
  "ibr-081": [plain, drop(`${SELLER}/cbc:EndpointID`)],
  "ibr-co-26": [commercial, drop(`${SELLER}/cac:PartyTaxScheme`), drop(`${SELLER}/${LEGAL_ID}`)],
  "ibr-sr-42": [plain, sellerTin(2, "1000000001"), sellerTin(3, "1000000001")],
  "ibr-178-ae": [plain, twice(`${SELLER}/cac:PartyTaxScheme`)],
  "ibr-150-ae": [plain, drop(`${SELLER}/${LEGAL_ID}`)],
  "ibr-181-ae": [plain, drop(`${SELLER}/${LEGAL_ID}/@schemeAgencyID`)],
  "ibr-173-ae": [plain, put(`${SELLER}/${LEGAL_ID}/@schemeAgencyID`, "CL")],
  "ibr-172-ae": [plain, drop(`${SELLER}/${LEGAL_ID}/@schemeAgencyName`)],
  "ibr-012-ae": [plain, put(`${SELLER}/${LEGAL_ID}`, "P1", { schemeAgencyID: "PAS", schemeAgencyName: "XI" })],
  "ibr-062": [plain, drop(`${SELLER}/cbc:EndpointID/@schemeID`)],
  "ibr-009": [plain, drop(`${SELLER}/${COUNTRY}`)],
  "ibr-143-ae": [plain, drop(`${SELLER}/cac:PostalAddress/cbc:CityName`)],
  "ibr-sr-53": [plain, twice(`${SELLER}/${EXTRA_LINE}`, "cbc:Line")],

  "ibr-007": [plain, drop(`${BUYER}/${NAME}`)],
  "ibr-112": [plain, twice(`${BUYER}/cac:PartyName`, "cbc:Name")],
  "ibr-103": [plain, put(`${BUYER}/cac:PartyLegalEntity[2]/cbc:CompanyID`)],
  "ibr-104": [plain, twice(`${BUYER}/cac:PartyTaxScheme`)],
  "ibr-sr-16": [plain, twice(`${BUYER}/cac:PartyIdentification`, "cbc:ID")],
  "ibr-010": [plain, drop(`${BUYER}/cac:PostalAddress`)],
  "ibr-136-ae": [commercial, drop(`${BUYER}/${LEGAL_ID}`)],
  "ibr-080": [plain, drop(`${BUYER}/cbc:EndpointID`)],
  "ibr-179-ae": [plain, twice(`${BUYER}/cac:PartyTaxScheme`)],
  "ibr-149-ae": [plain, buyerAt("0235", "2000000002"), drop(`${BUYER}/cac:PartyTaxScheme`)],
  "ibr-135-ae": [plain, buyerAt("0235", "9900000098"), drop(`${BUYER}/cac:PartyTaxScheme`)],
  "ibr-180-ae": [plain, drop(`${BUYER}/${LEGAL_ID}/@schemeAgencyID`)],
  "ibr-183-ae": [plain, buyerAt("0235", "2000000002"), put(`${BUYER}/${LEGAL_ID}/@schemeAgencyID`, "VISA")],
  "ibr-101-ae": [plain, drop(`${BUYER}/${LEGAL_ID}/@schemeAgencyName`)],
  "ibr-010-ae": [plain, put(`${BUYER}/${LEGAL_ID}/@schemeAgencyID`, "PAS")],
  "ibr-063": [plain, drop(`${BUYER}/cbc:EndpointID/@schemeID`)],
  "ibr-011": [plain, drop(`${BUYER}/${COUNTRY}`)],
  "ibr-144-ae": [plain, drop(`${BUYER}/cac:PostalAddress/cbc:CountrySubentity`)],
  "ibr-sr-54": [plain, twice(`${BUYER}/${EXTRA_LINE}`, "cbc:Line")],

  "ibr-017": [detailed, put(`${SELLER}/cac:PartyName/cbc:Name`, "Gulf Factors")],
  "ibr-sr-19": [detailed, twice("cac:PayeeParty/cac:PartyName")],
  "ibr-105": [detailed, twice("cac:PayeeParty/cac:PartyIdentification", "cbc:ID")],
  "ibr-106": [detailed, twice("cac:PayeeParty/cac:PartyLegalEntity", "cbc:CompanyID")],
  "ibr-018": [detailed, drop(`${AGENT}/cac:PartyName`)],
  "ibr-019": [detailed, drop(`${AGENT}/cac:PostalAddress`)],
  "ibr-056": [detailed, drop(`${AGENT}/cac:PartyTaxScheme`)],
  "ibr-sr-23": [detailed, twice(`${AGENT}/cac:Party/cac:PartyTaxScheme`, "cbc:CompanyID")],
  "ibr-020": [detailed, drop(`${AGENT}/${COUNTRY}`)],
  "ibr-sr-55": [detailed, twice(`${AGENT}/${EXTRA_LINE}`, "cbc:Line")],
  "ibr-128-ae": [detailed, put(`${AGENT}/cac:PostalAddress/cbc:CountrySubentity`, "Dubai")],
  "ibr-cl-14": [plain, put(`${BUYER}/${COUNTRY}/cbc:IdentificationCode`, "UAE")],

  "ibr-132-ae": [plain, put(`${SELLER}/cac:PartyTaxScheme/cbc:CompanyID`, "100000000100004")],
  "ibr-148-ae": [plain, sellerTin(2, "100000000")],
  "ibr-sr-57": [commercial, drop(`${SELLER}/cac:PartyTaxScheme/cbc:CompanyID`)],
  "ibr-133-ae": [plain, put(`${SELLER}/cac:PartyTaxScheme/cac:TaxScheme/cbc:ID`, "vat")],
  "ibr-cl-25": [plain, buyerAt("0001", "1000000002")],
  "ibr-cl-10": [plain, put(`${BUYER}/cac:PartyIdentification/cbc:ID`, "C-7", { schemeID: "SEPA" })],
  "ibr-cl-11": [plain, put(`${BUYER}/${LEGAL_ID}/@schemeID`, "TL")],
  "ibr-068": [plain, buyerAt("0088", "6291041500214")],
  "ibr-127": [plain, buyerAt("0007", "556677-889")],
  "ibr-069": [plain, buyerAt("0192", "123456789")],
  "ibr-070": [plain, buyerAt("0184", "12345678")],
  "ibr-113": [plain, buyerAt("0208", "0123456789")],
  "ibr-114": [plain, buyerAt("0201", "UF12")],
  "ibr-115": [plain, buyerAt("0210", "1234567890")],
  "ibr-116": [plain, buyerAt("0211", "IT12345678901")],
  "ibr-120": [plain, buyerAt("0151", "12345678901")],
};
