import { allPresent, type Check, has, is, type Path } from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";

// What the rules about parties and addresses have in common.

export const TAX_ID = "cac:PartyTaxScheme/cbc:CompanyID";
export const LEGAL_NAME = "cac:PartyLegalEntity/cbc:RegistrationName";
export const LEGAL_ID = "cac:PartyLegalEntity/cbc:CompanyID";
export const LEGAL_ID_TYPE = `${LEGAL_ID}/@schemeAgencyID`;
export const COUNTRY = "cac:Country/cbc:IdentificationCode";
export const THIRD_ADDRESS_LINE = "cac:AddressLine/cbc:Line";
export const UAE_SCHEME = "0235";

const ADDRESS_PARTS = {
  "cbc:StreetName": "addressLine1",
  "cbc:CityName": "city",
  "cbc:CountrySubentity": "countrySubdivision",
};

export function hasUaeEndpoint(party: XmlElement): boolean {
  return is(party, "cbc:EndpointID/@schemeID", UAE_SCHEME);
}

/** The address is the element itself, or lies on the path. If it is there, a finding names the first part it lacks. */
export function fullAddress(path?: Path): Pick<Check, "holds" | "subfield"> {
  const parts = Object.entries(ADDRESS_PARTS).map(([name, field]) => ({ at: path ? `${path}/${name}` : name, field }));
  return {
    holds: allPresent(...parts.map(({ at }) => at)),
    subfield: (element) => (path && !has(element, path) ? undefined : parts.find(({ at }) => !has(element, at))?.field),
  };
}
