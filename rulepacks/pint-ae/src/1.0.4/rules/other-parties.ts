import {
  above,
  all,
  atMostOne,
  codeFrom,
  fact,
  filled,
  has,
  is,
  isOneOf,
  not,
  on,
  present,
  rule,
  subject,
  type Test,
  values,
} from "@falaj/rules/vocabulary";
import { countries } from "../code-lists/iso.ts";
import * as at from "../places.ts";
import { COUNTRY, LEGAL_ID, LEGAL_NAME, TAX_ID, THIRD_ADDRESS_LINE } from "./shared/party.ts";

const NAME = "cac:PartyName/cbc:Name";
const IDENTIFIER = "cac:PartyIdentification/cbc:ID";
const EMIRATES = ["AUH", "DXB", "SHJ", "AJM", "UAQ", "RAK", "FUJ"];

function sharedWithSeller(payeePath: string, sellerPath: string): Test {
  const sellerValues = fact(
    (invoice) => new Set(values(invoice, `cac:AccountingSupplierParty/cac:Party/${sellerPath}`)),
  );
  return (payee) => values(payee, payeePath).some((value) => sellerValues(above(payee)).has(value));
}

const hasSellersLegalName = sharedWithSeller(NAME, LEGAL_NAME);
const hasSellersTradingName = sharedWithSeller(NAME, NAME);
const hasSellersIdentifier = sharedWithSeller(IDENTIFIER, IDENTIFIER);

export const otherPartyRules = subject(
  "Payee, tax representative and addresses",
  on(
    at.payee,
    rule("ibr-017", {
      holds: (payee, invoice) =>
        has(payee, NAME) && !hasSellersTradingName(payee, invoice) && !hasSellersIdentifier(payee, invoice),
      field: "payee.name",
      message: "Give the payee a name. If it has the seller's trading name or identifier, leave the payee out.",
    }),
    rule("ibr-sr-19", { when: not(hasSellersLegalName), ...atMostOne(NAME, "payee.name", "name of the payee") }),
    rule("ibr-105", {
      when: not(hasSellersLegalName),
      holds: (payee) =>
        all(payee, IDENTIFIER).filter((id) => id.attributes.schemeID?.toUpperCase() !== "SEPA").length <= 1,
      field: "payee.additionalIdentifiers",
      message: "Give only one identifier of the payee, apart from a SEPA creditor identifier.",
    }),
    rule("ibr-106", {
      when: not(hasSellersLegalName),
      ...atMostOne(LEGAL_ID, "payee.legalRegistrationId", "legal registration of the payee"),
    }),
  ),
  on(
    at.taxRepresentative,
    rule("ibr-018", {
      holds: filled(NAME),
      field: "taxRepresentative.name",
      message: "Give the tax representative's name.",
    }),
    rule("ibr-sr-22", atMostOne(NAME, "taxRepresentative.name", "name of the tax representative")),
    rule("ibr-019", {
      holds: present("cac:PostalAddress"),
      field: "taxRepresentative.address",
      message: "Give the tax representative's postal address.",
    }),
    rule("ibr-056", {
      holds: present(TAX_ID),
      field: "taxRepresentative.taxRegistrationId",
      message: "Give the tax representative's TRN.",
    }),
    // UBL has no Party at this place, so the rule holds for whatever passes the schema.
    rule(
      "ibr-sr-23",
      atMostOne(`cac:Party/${TAX_ID}`, "taxRepresentative.taxRegistrationId", "TRN of the tax representative"),
    ),
  ),
  on(
    at.taxRepresentativeAddress,
    rule("ibr-020", {
      holds: filled(COUNTRY),
      field: "taxRepresentative.address.countryCode",
      message: "Give the tax representative's country code.",
    }),
    rule(
      "ibr-sr-55",
      atMostOne(
        THIRD_ADDRESS_LINE,
        "taxRepresentative.address.addressLine3",
        "extra line in the tax representative's address",
      ),
    ),
  ),
  on(
    at.postalAddress,
    rule("ibr-128-ae", {
      when: (address) => is(address, COUNTRY, "AE"),
      holds: (address) => isOneOf(address, "cbc:CountrySubentity", EMIRATES),
      field: "taxRepresentative.address.countrySubdivision",
      ownField: "cbc:CountrySubentity",
      message: `In a UAE address, give the emirate as one of ${EMIRATES.join(", ")}.`,
    }),
  ),
  on(
    at.countryCode,
    rule("ibr-cl-14", {
      ...codeFrom(countries),
      field: "buyer.address.countryCode",
      ownField: true,
      message: "Use a two-letter ISO 3166 country code, such as AE.",
    }),
  ),
);
