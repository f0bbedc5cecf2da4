import { allPresent, type Check, has, is, one, type Test } from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { countries } from "../../code-lists/iso.ts";

// What the seller's rules and the buyer's rules have in common.

export const TAX_ID = "cac:PartyTaxScheme/cbc:CompanyID";
export const LEGAL_NAME = "cac:PartyLegalEntity/cbc:RegistrationName";
export const LEGAL_ID = "cac:PartyLegalEntity/cbc:CompanyID";
export const LEGAL_ID_TYPE = `${LEGAL_ID}/@schemeAgencyID`;
export const LEGAL_AUTHORITY = `${LEGAL_ID}/@schemeAgencyName`;
export const COUNTRY = "cac:Country/cbc:IdentificationCode";
export const THIRD_ADDRESS_LINE = "cac:AddressLine/cbc:Line";
export const UAE_SCHEME = "0235";

const NO_PASSPORTS = ["1A", "XI"];

const ADDRESS_PARTS = {
  "cbc:StreetName": "addressLine1",
  "cbc:CityName": "city",
  "cbc:CountrySubentity": "countrySubdivision",
};

export function hasUaeEndpoint(party: XmlElement): boolean {
  return is(party, "cbc:EndpointID/@schemeID", UAE_SCHEME);
}

export function registeredBy(type: string): Test {
  return (party) => is(party, LEGAL_ID_TYPE, type);
}

export function namesPassportCountry(party: XmlElement): boolean {
  const country = one(party, LEGAL_AUTHORITY)?.attributes.schemeAgencyName ?? "";
  return countries.has(country) && !NO_PASSPORTS.includes(country);
}

/** A finding names the first part that is missing. */
export function completeAddress(role: "seller" | "buyer"): Check {
  const missingPart = (address: XmlElement): string | undefined =>
    Object.entries(ADDRESS_PARTS).find(([path]) => !has(address, path))?.[1];
  return {
    holds: allPresent(...Object.keys(ADDRESS_PARTS)),
    field: `${role}.address`,
    subfield: missingPart,
    message: `Give the ${role}'s street, city and emirate or region.`,
  };
}
