import {
  above,
  type Check,
  codeFrom,
  fact,
  first,
  isInside,
  not,
  on,
  present,
  rule,
  some,
  subject,
  trim,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { endpointSchemes, identifierSchemes } from "../code-lists/iso.ts";
import { everywhere } from "../facts.ts";
import * as at from "../places.ts";
import {
  isAustralianNumber,
  isBelgianNumber,
  isDanishNumber,
  isGln,
  isItalianOfficeCode,
  isItalianTaxCode,
  isItalianVatNumber,
  isNorwegianNumber,
  isSwedishNumber,
} from "./shared/check-digits.ts";
import { TAX_ID } from "./shared/party.ts";

const SELLERS_SCHEME = "cac:AccountingSupplierParty/cac:Party/cac:PartyTaxScheme/cac:TaxScheme/cbc:ID";
const TRN = /^1\d{12}03$/;
const TIN = /^1\d{9}$/;

const sellerHasTin = fact((invoice) =>
  everywhere(invoice, "cac:AccountingSupplierParty").some((seller) =>
    some(seller, `cac:Party/${TAX_ID}`, (id) => TIN.test(trim(id.text))),
  ),
);

function isCreditorIdentifier(id: XmlElement): boolean {
  const mayHaveOne = isInside(id, "cac:AccountingSupplierParty") || isInside(id, "cac:PayeeParty");
  return mayHaveOne && trim(id.attributes.schemeID ?? "") === "SEPA";
}

function inFormat(isWellFormed: (id: XmlElement) => boolean, message: string): Check {
  return {
    holds: isWellFormed,
    figures: (id) => ({ actual: id.text }),
    field: "buyer.endpoint.value",
    ownField: true,
    message,
  };
}

export const identifierRules = subject(
  "Tax numbers and identifiers",
  on(
    at.trnOfUaeParty,
    rule("ibr-132-ae", {
      ...inFormat((id) => TRN.test(id.text), "Write the TRN as 15 digits that start with 1 and end in 03."),
      field: "seller.taxRegistrationId",
    }),
  ),
  on(
    at.sellerTin,
    rule("ibr-148-ae", {
      ...inFormat(
        (id) => TIN.test(id.text),
        "Write the seller's TIN as 10 digits that start with 1. A TRN goes under tax scheme VAT.",
      ),
      field: "seller.taxIdentificationNumber",
    }),
  ),
  on(
    at.taxRegistration,
    rule("ibr-sr-57", {
      holds: present("cbc:CompanyID"),
      field: "seller.taxRegistrationId",
      ownField: "cbc:CompanyID",
      message: "Give the tax registration its number, or leave it out.",
    }),
  ),
  on(
    at.taxSchemeCode,
    rule("ibr-133-ae", {
      // One TIN of the seller's lifts the rule from every tax scheme in the document.
      holds: (code, invoice) => code.text === "VAT" || sellerHasTin(invoice),
      figures: (code) => ({ actual: code.text }),
      // The model reads a registration that is not under VAT as the TIN, but the first one is meant as the TRN.
      culprit: (code, invoice) => (code === first(invoice, SELLERS_SCHEME) ? above(code, 3) : code),
      field: "seller.taxSchemeCode",
      ownField: true,
      message: "Set the tax scheme to VAT. Only the seller's TIN goes under another.",
    }),
  ),
  on(
    at.endpointWithScheme,
    rule("ibr-cl-25", {
      ...codeFrom(endpointSchemes, "schemeID"),
      field: "buyer.endpoint.scheme",
      ownField: "@schemeID",
      message: "Use an electronic address scheme (EAS) that Peppol knows: 0235 in the UAE.",
    }),
  ),
  on(
    at.partyIdWithScheme,
    rule("ibr-cl-10", {
      when: not(isCreditorIdentifier),
      ...codeFrom(identifierSchemes, "schemeID"),
      field: "buyer.identifierScheme",
      ownField: "@schemeID",
      message: "Use an ISO 6523 code as the identifier's scheme. SEPA is for the seller and the payee only.",
    }),
  ),
  on(
    at.legalIdWithScheme,
    rule("ibr-cl-11", {
      ...codeFrom(identifierSchemes, "schemeID"),
      field: "buyer.legalRegistrationIdScheme",
      ownField: "@schemeID",
      message: "Use an ISO 6523 code as the legal registration's scheme, or leave the scheme out.",
    }),
  ),
  on(at.foreignIdentifier.gln, rule("ibr-068", inFormat(isGln, "Write the GLN as digits with a correct check digit."))),
  on(
    at.foreignIdentifier.swedish,
    rule("ibr-127", inFormat(isSwedishNumber, "Write the Swedish organisation number as 10 digits.")),
  ),
  on(
    at.foreignIdentifier.norwegian,
    rule(
      "ibr-069",
      inFormat(isNorwegianNumber, "Write the Norwegian organisation number as 9 digits with a correct check digit."),
    ),
  ),
  on(
    at.foreignIdentifier.danish,
    rule("ibr-070", inFormat(isDanishNumber, "Write the Danish CVR number as DK and 8 digits.")),
  ),
  on(
    at.foreignIdentifier.belgian,
    rule(
      "ibr-113",
      inFormat(isBelgianNumber, "Write the Belgian enterprise number as 10 digits with correct check digits."),
    ),
  ),
  on(
    at.foreignIdentifier.italianOffice,
    rule("ibr-114", inFormat(isItalianOfficeCode, "Write the Italian IPA code as 6 letters or digits.")),
  ),
  on(
    at.foreignIdentifier.italianTax,
    rule(
      "ibr-115",
      inFormat(isItalianTaxCode, "Write the Italian tax code as 11 digits, or in its form of 16 characters."),
    ),
  ),
  on(
    at.foreignIdentifier.italianVat,
    rule(
      "ibr-116",
      inFormat(isItalianVatNumber, "Write the Italian VAT number as IT and 11 digits with a correct check digit."),
    ),
  ),
  on(
    at.foreignIdentifier.australian,
    rule(
      "ibr-120",
      inFormat(isAustralianNumber, "Write the Australian Business Number as 11 digits with correct check digits."),
    ),
  ),
);
