import { atMostOne, codeFrom, on, present, rule, subject } from "@falaj/rules/vocabulary";
import { identifierSchemes } from "../code-lists/iso.ts";
import * as at from "../places.ts";
import { COUNTRY, THIRD_ADDRESS_LINE } from "./shared/party.ts";

export const deliveryRules = subject(
  "Delivery",
  on(at.invoice, rule("ibr-107", atMostOne("cac:Delivery", "delivery", "delivery on the document"))),
  on(
    at.delivery,
    rule("ibr-108", atMostOne("cac:DeliveryParty/cac:PartyName/cbc:Name", "delivery.partyName", "name to deliver to")),
  ),
  on(
    at.deliveryAddress,
    rule("ibr-057", {
      holds: present(COUNTRY),
      field: "delivery.address.countryCode",
      message: "Give the delivery address a country code.",
    }),
    rule(
      "ibr-sr-56",
      atMostOne(THIRD_ADDRESS_LINE, "delivery.address.addressLine3", "extra line in the delivery address"),
    ),
  ),
  on(
    at.deliveryLocationId,
    rule("ibr-cl-26", {
      ...codeFrom(identifierSchemes, "schemeID"),
      field: "delivery.locationIdScheme",
      message: "Use an ISO 6523 code as the scheme of the place of delivery, or leave the scheme out.",
    }),
  ),
  on(
    at.deliveryTerms,
    rule("ibr-196-ae", {
      holds: present("cbc:ID"),
      field: "delivery.incoterms",
      message: "Give the delivery terms an Incoterms code, such as CIF.",
    }),
  ),
);
