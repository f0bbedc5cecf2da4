import {
  above,
  all,
  atMostOne,
  attributePresent,
  codeFrom,
  filled,
  has,
  is,
  isOneOf,
  not,
  on,
  present,
  rule,
  second,
  subject,
  textAt,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { countries } from "../code-lists/iso.ts";
import { isCommercial } from "../facts.ts";
import * as at from "../places.ts";
import {
  COUNTRY,
  completeAddress,
  hasUaeEndpoint,
  LEGAL_AUTHORITY,
  LEGAL_ID,
  LEGAL_ID_TYPE,
  LEGAL_NAME,
  namesPassportCountry,
  registeredBy,
  TAX_ID,
  THIRD_ADDRESS_LINE,
} from "./shared/party.ts";

const SELLER = "cac:AccountingSupplierParty/cac:Party";

const isExactlyVat = (registration: XmlElement): boolean => is(registration, "cac:TaxScheme/cbc:ID", "VAT");
const isVatInAnyCase = (registration: XmlElement): boolean =>
  textAt(registration, "cac:TaxScheme/cbc:ID").toUpperCase() === "VAT";

function taxIdsOf(invoice: XmlElement, isWanted: (registration: XmlElement) => boolean): XmlElement[] {
  return all(invoice, `${SELLER}/${TAX_ID}`).filter((id) => isWanted(above(id)));
}

export const sellerRules = subject(
  "Seller",
  on(
    at.invoice,
    rule("ibr-006", {
      holds: filled(`${SELLER}/${LEGAL_NAME}`),
      field: "seller.name",
      message: "Give the seller's legal name.",
    }),
    rule("ibr-098", atMostOne(`${SELLER}/${LEGAL_NAME}`, "seller.name", "legal name of the seller")),
    rule("ibr-099", atMostOne(`${SELLER}/cac:PartyName/cbc:Name`, "seller.tradingName", "trading name of the seller")),
    rule(
      "ibr-100",
      atMostOne(`${SELLER}/${LEGAL_ID}`, "seller.legalRegistrationId", "legal registration of the seller"),
    ),
    rule(
      "ibr-101",
      atMostOne(`${SELLER}/cac:PartyLegalEntity/cbc:CompanyLegalForm`, "seller.legalForm", "legal form of the seller"),
    ),
    rule("ibr-008", {
      holds: present(`${SELLER}/cac:PostalAddress`),
      field: "seller.address",
      message: "Give the seller's postal address.",
    }),
    rule("ibr-134-ae", {
      when: not(isCommercial),
      holds: (invoice) => taxIdsOf(invoice, isExactlyVat).length > 0,
      field: "seller.taxRegistrationId",
      message: "Give the seller's TRN, under tax scheme VAT. A seller without one issues a commercial document.",
    }),
    rule("aligned-ibrp-sr-12", {
      holds: (invoice) => taxIdsOf(invoice, isVatInAnyCase).length <= 1,
      field: "seller.taxRegistrationId",
      message: "Give only one TRN of the seller.",
    }),
  ),
  on(
    at.seller,
    rule("ibr-081", {
      holds: present("cbc:EndpointID"),
      field: "seller.endpoint",
      message: "Give the seller's address on the network.",
    }),
    rule("ibr-co-26", {
      holds: present(TAX_ID, "cac:PartyIdentification/cbc:ID", LEGAL_ID),
      field: "seller.taxRegistrationId",
      message: "Identify the seller by a TRN, a legal registration or another identifier.",
    }),
    rule("ibr-sr-42", {
      holds: (seller) => all(seller, "cac:PartyTaxScheme").length <= 2,
      field: "seller.taxRegistrationId",
      message: "Give at most two tax registrations of the seller: its TRN and its TIN.",
    }),
    rule("ibr-178-ae", {
      when: (seller) => second(seller, "cac:PartyTaxScheme") !== undefined,
      holds: (seller) => {
        const registrations = all(seller, "cac:PartyTaxScheme");
        return registrations.length === 2 && registrations.filter(isExactlyVat).length === 1;
      },
      field: "seller.taxIdentificationSchemeCode",
      message: "Of the seller's two tax registrations, put the TRN under scheme VAT and the TIN under another.",
    }),
    rule("ibr-150-ae", {
      when: hasUaeEndpoint,
      holds: present(LEGAL_ID),
      field: "seller.legalRegistrationId",
      message: "Give the seller's legal registration, such as its trade licence number.",
    }),
    rule("ibr-181-ae", {
      when: (seller) => hasUaeEndpoint(seller) && has(seller, LEGAL_ID),
      holds: present(LEGAL_ID_TYPE),
      field: "seller.legalRegistrationIdType",
      message: "Say what type of legal registration the seller has.",
    }),
    rule("ibr-173-ae", {
      when: (seller) =>
        hasUaeEndpoint(seller) && has(seller, LEGAL_ID) && is(seller, `cac:PostalAddress/${COUNTRY}`, "AE"),
      holds: (seller) => isOneOf(seller, LEGAL_ID_TYPE, ["TL", "EID", "PAS", "CD"]),
      field: "seller.legalRegistrationIdType",
      message:
        "Use TL (trade licence), EID (Emirates ID), PAS (passport) or CD (Cabinet decision) as the seller's type of registration.",
    }),
    rule("ibr-172-ae", {
      when: registeredBy("TL"),
      holds: present(LEGAL_AUTHORITY),
      field: "seller.legalRegistrationAuthority",
      message: "Name the authority that issued the seller's trade licence.",
    }),
    rule("ibr-012-ae", {
      when: registeredBy("PAS"),
      holds: namesPassportCountry,
      field: "seller.legalRegistrationAuthority",
      message: "Give the two-letter code of the country that issued the seller's passport.",
    }),
  ),
  on(
    at.neverVisited,
    rule("ibr-013-ae", {
      ...codeFrom(countries, "schemeAgencyName"),
      field: "seller.legalRegistrationAuthority",
      message: "Use an ISO 3166 code for the country of the seller's passport. In practice, ibr-012-ae reports this.",
    }),
  ),
  on(
    at.sellerEndpoint,
    rule("ibr-062", {
      holds: attributePresent("schemeID"),
      field: "seller.endpoint.scheme",
      message: "Give the scheme of the seller's network address: 0235 in the UAE.",
    }),
  ),
  on(
    at.sellerAddress,
    rule("ibr-009", {
      holds: filled(COUNTRY),
      field: "seller.address.countryCode",
      message: "Give the seller's country code.",
    }),
    rule("ibr-143-ae", completeAddress("seller")),
    rule(
      "ibr-sr-53",
      atMostOne(THIRD_ADDRESS_LINE, "seller.address.addressLine3", "extra line in the seller's address"),
    ),
  ),
);
