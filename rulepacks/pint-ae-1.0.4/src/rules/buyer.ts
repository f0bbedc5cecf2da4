import {
  above,
  atMostOne,
  attributePresent,
  codeFrom,
  filled,
  has,
  is,
  isOneOf,
  isOtherThan,
  on,
  present,
  rule,
  subject,
  textAt,
  trimmedAt,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { countries } from "../code-lists/iso.ts";
import { flagged } from "../facts.ts";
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
  UAE_SCHEME,
} from "./shared/party.ts";

const BUYER = "cac:AccountingCustomerParty/cac:Party";
const BUYER_ID = "cac:PartyIdentification/cbc:ID";

/** The official pack's `\d` takes the digits of every script. */
const TIN = /^1\p{Nd}{9}$/u;

const isExport = flagged("export");

/** A TIN starts with 1, and a predefined address with 9. */
function isTinOrPredefined(buyer: XmlElement): boolean {
  return /^[19]/.test(trimmedAt(buyer, "cbc:EndpointID"));
}

export const buyerRules = subject(
  "Buyer",
  on(
    at.invoice,
    rule("ibr-007", {
      holds: filled(`${BUYER}/${LEGAL_NAME}`),
      field: "buyer.name",
      message: "Give the buyer's legal name.",
    }),
    rule("ibr-102", atMostOne(`${BUYER}/${LEGAL_NAME}`, "buyer.name", "legal name of the buyer")),
    rule("ibr-112", atMostOne(`${BUYER}/cac:PartyName/cbc:Name`, "buyer.tradingName", "trading name of the buyer")),
    rule("ibr-103", atMostOne(`${BUYER}/${LEGAL_ID}`, "buyer.legalRegistrationId", "legal registration of the buyer")),
    rule("ibr-104", atMostOne(`${BUYER}/${TAX_ID}`, "buyer.taxRegistrationId", "tax registration of the buyer")),
    rule("ibr-sr-16", atMostOne(`${BUYER}/${BUYER_ID}`, "buyer.additionalIdentifiers", "identifier of the buyer")),
    rule("ibr-010", {
      holds: present(`${BUYER}/cac:PostalAddress`),
      field: "buyer.address",
      message: "Give the buyer's postal address.",
    }),
    rule("ibr-136-ae", {
      when: (invoice) => is(invoice, "cbc:InvoiceTypeCode", "480") || is(invoice, "cbc:CreditNoteTypeCode", "81"),
      holds: present(`${BUYER}/${LEGAL_ID}`),
      field: "buyer.legalRegistrationId",
      message: "On a commercial document, give the buyer's legal registration, such as its trade licence number.",
    }),
  ),
  on(
    at.buyer,
    rule("ibr-080", {
      holds: present("cbc:EndpointID"),
      field: "buyer.endpoint",
      message: "Give the buyer's address on the network.",
    }),
    rule("ibr-179-ae", atMostOne(TAX_ID, "buyer.taxRegistrationId", "TRN of the buyer")),
    rule("ibr-149-ae", {
      when: (buyer) => !isOtherThan(buyer, "cbc:EndpointID/@schemeID", UAE_SCHEME) && !isTinOrPredefined(buyer),
      holds: present(TAX_ID),
      field: "buyer.taxRegistrationId",
      message: "Give the buyer's TRN, since its network address is neither a TIN nor a predefined address.",
    }),
    rule("ibr-135-ae", {
      when: (buyer) =>
        !isExport(buyer, above(buyer, 2)) && hasUaeEndpoint(buyer) && !TIN.test(textAt(buyer, "cbc:EndpointID")),
      holds: present(BUYER_ID, TAX_ID),
      field: "buyer.identifier",
      message: "Give the buyer's TRN or another identifier, since its network address is not its own TIN.",
    }),
    rule("ibr-180-ae", {
      when: (buyer) => hasUaeEndpoint(buyer) && has(buyer, LEGAL_ID),
      holds: present(LEGAL_ID_TYPE),
      field: "buyer.legalRegistrationIdType",
      message: "Say what type of legal registration the buyer has: TL, EID, PAS or CD.",
    }),
    rule("ibr-183-ae", {
      when: (buyer) => hasUaeEndpoint(buyer) && has(buyer, LEGAL_ID) && !isTinOrPredefined(buyer),
      holds: (buyer) => isOneOf(buyer, LEGAL_ID_TYPE, ["TL", "CL", "EID", "PAS", "CD"]),
      field: "buyer.legalRegistrationIdType",
      message:
        "Use TL (trade licence), EID (Emirates ID), PAS (passport) or CD (Cabinet decision) as the buyer's type of registration.",
    }),
    rule("ibr-101-ae", {
      when: registeredBy("TL"),
      holds: present(LEGAL_AUTHORITY),
      field: "buyer.legalRegistrationAuthority",
      message: "Name the authority that issued the buyer's trade licence.",
    }),
    rule("ibr-010-ae", {
      when: registeredBy("PAS"),
      holds: namesPassportCountry,
      field: "buyer.legalRegistrationAuthority",
      message: "Give the two-letter code of the country that issued the buyer's passport.",
    }),
  ),
  on(
    at.neverVisited,
    rule("ibr-011-ae", {
      ...codeFrom(countries, "schemeAgencyName"),
      field: "buyer.legalRegistrationAuthority",
      message: "Use an ISO 3166 code for the country of the buyer's passport. In practice, ibr-010-ae reports this.",
    }),
  ),
  on(
    at.buyerEndpoint,
    rule("ibr-063", {
      holds: attributePresent("schemeID"),
      field: "buyer.endpoint.scheme",
      message: "Give the scheme of the buyer's network address: 0235 in the UAE.",
    }),
  ),
  on(
    at.buyerAddress,
    rule("ibr-011", {
      holds: filled(COUNTRY),
      field: "buyer.address.countryCode",
      message: "Give the buyer's country code.",
    }),
    rule("ibr-144-ae", completeAddress("buyer")),
    rule("ibr-sr-54", atMostOne(THIRD_ADDRESS_LINE, "buyer.address.addressLine3", "extra line in the buyer's address")),
  ),
);
