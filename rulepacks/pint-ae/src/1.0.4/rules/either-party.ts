import {
  atMostOne,
  attributePresent,
  codeFrom,
  filled,
  has,
  is,
  on,
  one,
  type PlacedRule,
  present,
  rule,
} from "@falaj/rules/vocabulary";
import { countries } from "../code-lists/iso.ts";
import * as at from "../places.ts";
import {
  COUNTRY,
  fullAddress,
  hasUaeEndpoint,
  LEGAL_ID,
  LEGAL_ID_TYPE,
  LEGAL_NAME,
  THIRD_ADDRESS_LINE,
} from "./shared/party.ts";

type Role = "seller" | "buyer";

const PARTIES = {
  seller: { path: at.SELLER, party: at.seller, endpoint: at.sellerEndpoint, address: at.sellerAddress },
  buyer: { path: at.BUYER, party: at.buyer, endpoint: at.buyerEndpoint, address: at.buyerAddress },
};

const LEGAL_AUTHORITY = `${LEGAL_ID}/@schemeAgencyName`;
const NO_PASSPORTS = ["1A", "XI"];

export function isPassportCountry(country = ""): boolean {
  return countries.has(country) && !NO_PASSPORTS.includes(country);
}

/** The rules that the pack states twice, in the same terms: once for the seller and once for the buyer. */
export function rulesOfEitherParty(role: Role): PlacedRule[] {
  const { path, party, endpoint, address } = PARTIES[role];
  const id = (ids: Record<Role, string>): string => ids[role];
  const passportRule = id({ seller: "ibr-012-ae", buyer: "ibr-010-ae" });
  return [
    on(
      at.invoice,
      rule(id({ seller: "ibr-006", buyer: "ibr-007" }), {
        holds: filled(`${path}/${LEGAL_NAME}`),
        field: `${role}.name`,
        message: `Give the ${role}'s legal name.`,
      }),
      rule(
        id({ seller: "ibr-098", buyer: "ibr-102" }),
        atMostOne(`${path}/${LEGAL_NAME}`, `${role}.name`, `legal name of the ${role}`),
      ),
      rule(
        id({ seller: "ibr-099", buyer: "ibr-112" }),
        atMostOne(`${path}/cac:PartyName/cbc:Name`, `${role}.tradingName`, `trading name of the ${role}`),
      ),
      rule(
        id({ seller: "ibr-100", buyer: "ibr-103" }),
        atMostOne(`${path}/${LEGAL_ID}`, `${role}.legalRegistrationId`, `legal registration of the ${role}`),
      ),
      rule(id({ seller: "ibr-008", buyer: "ibr-010" }), {
        holds: present(`${path}/cac:PostalAddress`),
        field: `${role}.address`,
        message: `Give the ${role}'s postal address.`,
      }),
    ),
    on(
      party,
      rule(id({ seller: "ibr-081", buyer: "ibr-080" }), {
        holds: present("cbc:EndpointID"),
        field: `${role}.endpoint`,
        message: `Give the ${role}'s address on the network.`,
      }),
      rule(id({ seller: "ibr-181-ae", buyer: "ibr-180-ae" }), {
        when: (element) => hasUaeEndpoint(element) && has(element, LEGAL_ID),
        holds: present(LEGAL_ID_TYPE),
        field: `${role}.legalRegistrationIdType`,
        message: `Say what type of legal registration the ${role} has: TL, EID, PAS or CD.`,
      }),
      rule(id({ seller: "ibr-172-ae", buyer: "ibr-101-ae" }), {
        when: (element) => is(element, LEGAL_ID_TYPE, "TL"),
        holds: present(LEGAL_AUTHORITY),
        field: `${role}.legalRegistrationAuthority`,
        message: `Name the authority that issued the ${role}'s trade licence, in legalRegistrationAuthority.`,
      }),
      rule(passportRule, {
        when: (element) => is(element, LEGAL_ID_TYPE, "PAS"),
        holds: (element) => isPassportCountry(one(element, LEGAL_AUTHORITY)?.attributes.schemeAgencyName),
        field: `${role}.legalRegistrationAuthority`,
        message: `Give the two-letter code of the country that issued the ${role}'s passport.`,
      }),
    ),
    on(
      at.neverVisited,
      rule(id({ seller: "ibr-013-ae", buyer: "ibr-011-ae" }), {
        ...codeFrom(countries, "schemeAgencyName"),
        field: `${role}.legalRegistrationAuthority`,
        message: `Use an ISO 3166 code for the country of the ${role}'s passport. In practice, ${passportRule} reports this.`,
      }),
    ),
    on(
      endpoint,
      rule(id({ seller: "ibr-062", buyer: "ibr-063" }), {
        holds: attributePresent("schemeID"),
        field: `${role}.endpoint.scheme`,
        message: `Give the scheme of the ${role}'s network address: 0235 in the UAE.`,
      }),
    ),
    on(
      address,
      rule(id({ seller: "ibr-009", buyer: "ibr-011" }), {
        holds: filled(COUNTRY),
        field: `${role}.address.countryCode`,
        message: `Give the ${role}'s country code.`,
      }),
      rule(id({ seller: "ibr-143-ae", buyer: "ibr-144-ae" }), {
        ...fullAddress(),
        field: `${role}.address`,
        message: `Give the ${role}'s street, city and emirate or region.`,
      }),
      rule(
        id({ seller: "ibr-sr-53", buyer: "ibr-sr-54" }),
        atMostOne(THIRD_ADDRESS_LINE, `${role}.address.addressLine3`, `extra line in the ${role}'s address`),
      ),
    ),
  ].flat();
}
