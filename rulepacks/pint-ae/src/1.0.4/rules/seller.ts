import {
  above,
  all,
  atMostOne,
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
import { isCommercial } from "../facts.ts";
import * as at from "../places.ts";
import { rulesOfEitherParty } from "./either-party.ts";
import { COUNTRY, hasUaeEndpoint, LEGAL_ID, LEGAL_ID_TYPE, TAX_ID } from "./shared/party.ts";

const isExactlyVat = (registration: XmlElement): boolean => is(registration, "cac:TaxScheme/cbc:ID", "VAT");
const isVatInAnyCase = (registration: XmlElement): boolean =>
  textAt(registration, "cac:TaxScheme/cbc:ID").toUpperCase() === "VAT";

function taxIdsOf(invoice: XmlElement, isWanted: (registration: XmlElement) => boolean): XmlElement[] {
  return all(invoice, `${at.SELLER}/${TAX_ID}`).filter((id) => isWanted(above(id)));
}

export const sellerRules = subject(
  "Seller",
  rulesOfEitherParty("seller"),
  on(
    at.invoice,
    rule(
      "ibr-101",
      atMostOne(
        `${at.SELLER}/cac:PartyLegalEntity/cbc:CompanyLegalForm`,
        "seller.legalForm",
        "legal form of the seller",
      ),
    ),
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
    rule("ibr-173-ae", {
      when: (seller) =>
        hasUaeEndpoint(seller) && has(seller, LEGAL_ID) && is(seller, `cac:PostalAddress/${COUNTRY}`, "AE"),
      holds: (seller) => isOneOf(seller, LEGAL_ID_TYPE, ["TL", "EID", "PAS", "CD"]),
      field: "seller.legalRegistrationIdType",
      message:
        "Use TL (trade licence), EID (Emirates ID), PAS (passport) or CD (Cabinet decision) as the seller's type of registration.",
    }),
  ),
);
