import { code, date, group, list, required, text } from "./field.ts";

export const addressFields = {
  addressLine1: text("IBT-035, 050", "cbc:StreetName", "Street and number."),
  addressLine2: text("IBT-036, 051", "cbc:AdditionalStreetName", "Second address line."),
  city: text("IBT-037, 052", "cbc:CityName", "City."),
  postalCode: text("IBT-038, 053", "cbc:PostalZone", "Postal code."),
  countrySubdivision: text(
    "IBT-039, 054",
    "cbc:CountrySubentity",
    "Region. In the UAE: AUH, DXB, SHJ, AJM, UAQ, RAK or FUJ.",
  ),
  addressLine3: text("IBT-162, 163", "cac:AddressLine/cbc:Line", "Third address line."),
  countryCode: code("IBT-040, 055", "cac:Country/cbc:IdentificationCode", "ISO 3166 alpha-2 country code."),
};

const identifierFields = {
  identifier: text("IBT-029, 046, 060", "cac:PartyIdentification/cbc:ID", "Any other identifier of the party."),
  identifierScheme: code("", "cac:PartyIdentification/cbc:ID/@schemeID", "ISO 6523 scheme of `identifier`."),
  additionalIdentifiers: list("IBT-029, 090", "cac:PartyIdentification", "Further identifiers.", {
    value: required(text("", "cbc:ID", "The identifier.")),
    scheme: code("", "cbc:ID/@schemeID", "Its ISO 6523 scheme, or `SEPA` for a creditor identifier."),
  }),
};

const vatFields = {
  taxRegistrationId: code("IBT-031, 048, 063", "cac:PartyTaxScheme/cbc:CompanyID", "The 15-digit TRN."),
  taxSchemeCode: code("", "cac:PartyTaxScheme/cac:TaxScheme/cbc:ID", "The tax of the TRN. Default `VAT`.", {
    qualifier: true,
  }),
};

const LEGAL_ID = "cac:PartyLegalEntity/cbc:CompanyID";

const legalIdFields = {
  legalRegistrationId: text("IBT-030, 047, 061", LEGAL_ID, "Trade licence, Emirates ID, passport or Cabinet decision."),
  legalRegistrationIdScheme: code("", `${LEGAL_ID}/@schemeID`, "ISO 6523 scheme of `legalRegistrationId`."),
};

export const partyFields = {
  name: required(text("IBT-027, 044", "cac:PartyLegalEntity/cbc:RegistrationName", "Legal name.")),
  tradingName: text("IBT-028, 045", "cac:PartyName/cbc:Name", "The name that the party trades under."),
  endpoint: required(
    group("IBT-034, 049", "cbc:EndpointID", "The party's address on the network.", {
      scheme: required(code("", "@schemeID", "`0235` in the UAE.")),
      value: required(code("", "", "Under `0235`, the 10-digit TIN.")),
    }),
  ),
  ...identifierFields,
  ...vatFields,
  ...legalIdFields,
  legalRegistrationIdType: code("BTAE-15, 16", `${LEGAL_ID}/@schemeAgencyID`, "`TL`, `EID`, `PAS` or `CD`."),
  legalRegistrationAuthority: text(
    "BTAE-11, 12, 18, 19",
    `${LEGAL_ID}/@schemeAgencyName`,
    "The licensing authority for type `TL`; the issuing country's code for `PAS`.",
  ),
  legalForm: text("IBT-033", "cac:PartyLegalEntity/cbc:CompanyLegalForm", "Additional legal information."),
  address: required(group("IBG-05, 08", "cac:PostalAddress", "Postal address.", addressFields)),
  contact: group("IBG-06, 09", "cac:Contact", "Whom to contact.", {
    name: text("IBT-041, 056", "cbc:Name", "Person or department."),
    telephone: text("IBT-042, 057", "cbc:Telephone", "Telephone number."),
    email: text("IBT-043, 058", "cbc:ElectronicMail", "Email address."),
  }),
};

const OTHER_TAX = "cac:PartyTaxScheme[cac:TaxScheme/cbc:ID!=VAT]";

export const sellerFields = {
  ...partyFields,
  taxIdentificationNumber: code("IBT-032", `${OTHER_TAX}/cbc:CompanyID`, "The seller's TIN, beside or without a TRN."),
  taxIdentificationSchemeCode: code("", `${OTHER_TAX}/cac:TaxScheme/cbc:ID`, "The scheme of that number.", {
    implied: "TIN",
    qualifier: true,
  }),
};

export const payeeFields = {
  name: text("IBT-059", "cac:PartyName/cbc:Name", "The payee's name."),
  ...identifierFields,
  ...legalIdFields,
};

export const taxRepresentativeFields = {
  name: text("IBT-062", "cac:PartyName/cbc:Name", "The representative's name."),
  address: group("IBG-12", "cac:PostalAddress", "Postal address.", addressFields),
  ...vatFields,
};

export const deliveryFields = {
  actualDeliveryDate: date("IBT-072", "cbc:ActualDeliveryDate", "When the supply was made or completed."),
  locationId: text("IBT-071", "cac:DeliveryLocation/cbc:ID", "Identifier of the place of delivery."),
  locationIdScheme: code("", "cac:DeliveryLocation/cbc:ID/@schemeID", "ISO 6523 scheme of `locationId`."),
  address: group("IBG-15", "cac:DeliveryLocation/cac:Address", "Needed for exports and e-commerce.", addressFields),
  partyId: text("BTAE-23", "cac:DeliveryParty/cac:PartyIdentification/cbc:ID", "TRN or TIN of whoever takes delivery."),
  partyName: text("IBT-070", "cac:DeliveryParty/cac:PartyName/cbc:Name", "Name of whoever takes delivery."),
  incoterms: code("BTAE-22", "cac:DeliveryTerms/cbc:ID", "Incoterms code, such as `CIF`.", {
    fixed: { "cac:DeliveryTerms/cbc:ID/@schemeID": "Incoterms" },
  }),
};
