import {
  above,
  atMostOne,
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
import { flagged } from "../facts.ts";
import * as at from "../places.ts";
import { rulesOfEitherParty } from "./either-party.ts";
import { hasUaeEndpoint, LEGAL_ID, LEGAL_ID_TYPE, TAX_ID, UAE_SCHEME } from "./shared/party.ts";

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
  rulesOfEitherParty("buyer"),
  on(
    at.invoice,
    rule("ibr-104", atMostOne(`${at.BUYER}/${TAX_ID}`, "buyer.taxRegistrationId", "tax registration of the buyer")),
    rule("ibr-sr-16", atMostOne(`${at.BUYER}/${BUYER_ID}`, "buyer.additionalIdentifiers", "identifier of the buyer")),
    rule("ibr-136-ae", {
      when: (invoice) => is(invoice, "cbc:InvoiceTypeCode", "480") || is(invoice, "cbc:CreditNoteTypeCode", "81"),
      holds: present(`${at.BUYER}/${LEGAL_ID}`),
      field: "buyer.legalRegistrationId",
      message: "On a commercial document, give the buyer's legal registration, such as its trade licence number.",
    }),
  ),
  on(
    at.buyer,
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
    rule("ibr-183-ae", {
      when: (buyer) => hasUaeEndpoint(buyer) && has(buyer, LEGAL_ID) && !isTinOrPredefined(buyer),
      holds: (buyer) => isOneOf(buyer, LEGAL_ID_TYPE, ["TL", "CL", "EID", "PAS", "CD"]),
      field: "buyer.legalRegistrationIdType",
      message:
        "Use TL (trade licence), EID (Emirates ID), PAS (passport) or CD (Cabinet decision) as the buyer's type of registration.",
    }),
  ),
);
