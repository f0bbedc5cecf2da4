import {
  all,
  anyOf,
  has,
  isOneOf,
  isOtherThan,
  present,
  type Rule,
  type Test,
  trimmedAt,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import * as at from "../1.0.4/places.ts";
import { isPassportCountry } from "../1.0.4/rules/either-party.ts";
import { hasUaeEndpoint, LEGAL_ID, LEGAL_ID_TYPE, LEGAL_NAME, UAE_SCHEME } from "../1.0.4/rules/shared/party.ts";
import { added, changed, moved, takesFirst } from "../definition.ts";
import { anyFilled, isSepa, PARTY_ID } from "./shared.ts";

const addressOf = (buyer: XmlElement): string => trimmedAt(buyer, "cbc:EndpointID");

/** Not yet in scope, or abroad. */
const isOffNetwork = (buyer: XmlElement): boolean =>
  hasUaeEndpoint(buyer) && ["9900000098", "9900000099"].includes(addressOf(buyer));

const unlessOffNetwork = ({ when }: Rule): { when: Test } => ({
  when: (buyer, invoice) => when?.(buyer, invoice) !== false && !isOffNetwork(buyer),
});

const everyPassportNamesItsCountry: Test = (party) =>
  all(party, LEGAL_ID).every(
    ({ attributes }) => attributes.schemeAgencyID !== "PAS" || isPassportCountry(attributes.schemeAgencyName),
  );

const anyAddress = anyOf(at.postalAddress, at.deliveryAddress);

function inAddressOf(role: string): { place: typeof anyAddress; when: Test } {
  return { place: anyAddress, when: (address) => address.parent?.parent?.name === role };
}

export const sellerAndBuyerChanges = [
  // A second name no longer stops the pack, so ibr-098 and ibr-102 can report it.
  changed("ibr-006", { holds: anyFilled(`${at.SELLER}/${LEGAL_NAME}`) }),
  changed("ibr-007", { holds: anyFilled(`${at.BUYER}/${LEGAL_NAME}`) }),

  changed("ibr-010-ae", { holds: everyPassportNamesItsCountry }),
  changed("ibr-012-ae", { holds: everyPassportNamesItsCountry }),

  // The emirate's code is checked in the seller's, the buyer's and the delivery address too.
  moved(at.postalAddress, anyAddress),
  takesFirst(anyAddress),
  changed("ibr-128-ae", { field: "buyer.address.countrySubdivision" }),
  changed("ibr-143-ae", inAddressOf("cac:AccountingSupplierParty")),
  changed("ibr-144-ae", inAddressOf("cac:AccountingCustomerParty")),

  // The seller
  changed("ibr-177-ae", {
    subject: "Seller",
    when: undefined,
    message: "Give the seller's TRN. A seller who is not registered for VAT gives its TIN as taxIdentificationNumber.",
  }),
  added(
    "ibr-sr-69",
    { after: "ibr-sr-42" },
    {
      holds: (seller) => all(seller, PARTY_ID).filter(isSepa).length <= 1,
      field: "seller.additionalIdentifiers",
      message: "Give only one SEPA creditor identifier of the seller.",
    },
  ),
  added(
    "ibr-sr-70",
    { after: "ibr-sr-42" },
    {
      holds: (seller) => {
        const underVat = all(seller, "cac:PartyTaxScheme").map(
          (each) => trimmedAt(each, "cac:TaxScheme/cbc:ID") === "VAT",
        );
        return new Set(underVat).size === underVat.length;
      },
      field: "seller.taxRegistrationId",
      message: "Give the seller at most one tax registration under scheme VAT, and one under another.",
    },
  ),

  // The buyer's legal registration
  changed("ibr-101-ae", unlessOffNetwork),
  changed("ibr-180-ae", unlessOffNetwork),
  changed("ibr-149-ae", {
    when: (buyer) =>
      !isOtherThan(buyer, "cbc:EndpointID/@schemeID", UAE_SCHEME) && !/^[19]\d{9}$/.test(addressOf(buyer)),
    holds: present(LEGAL_ID),
    field: "buyer.legalRegistrationId",
    message:
      "Give the buyer's legal registration, such as its trade licence number, since its network address is neither a TIN nor a predefined address.",
  }),
  changed("ibr-183-ae", {
    when: (buyer) =>
      hasUaeEndpoint(buyer) && has(buyer, LEGAL_ID) && !/^1\d{9}$/.test(addressOf(buyer)) && !isOffNetwork(buyer),
    holds: (buyer) => isOneOf(buyer, LEGAL_ID_TYPE, ["TL", "EID", "PAS", "CD"]),
  }),
];
