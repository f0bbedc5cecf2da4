import {
  above,
  all,
  anyOf,
  atMostOne,
  fact,
  is,
  isInside,
  normalizeSpace,
  type Path,
  place,
  type Test,
} from "@falaj/rules/vocabulary";
import type { XmlElement } from "@falaj/xml";
import { isUnderVat } from "../1.0.4/facts.ts";
import * as at from "../1.0.4/places.ts";
import { COUNTRY, LEGAL_ID, LEGAL_NAME, TAX_ID } from "../1.0.4/rules/shared/party.ts";
import { added, changed, moved, removed } from "../definition.ts";
import { anyFilled, isSepa, PARTY_ID, schemeOf } from "./shared.ts";

const NAME = "cac:PartyName/cbc:Name";

type Keys = (party: XmlElement, path: Path) => string[];

const keyOf = (id: XmlElement): string => JSON.stringify([normalizeSpace(id.text), schemeOf(id)]);
const ids: Keys = (party, path) => all(party, path).map(keyOf);
const idsButSepa: Keys = (party, path) => all(party, path).flatMap((id) => (isSepa(id) ? [] : keyOf(id)));
const names: Keys = (party, path) => all(party, path).map(({ text }) => normalizeSpace(text).toUpperCase());

/** Whether the payee and the seller share a value. Undefined unless both have one. */
function sharing(keysOf: Keys, payeePath: Path, sellerPath = payeePath): (payee: XmlElement) => boolean | undefined {
  const sellersOf = fact((invoice) => new Set(keysOf(invoice, `${at.SELLER}/${sellerPath}`)));
  return (payee) => {
    const [own, sellers] = [keysOf(payee, payeePath), sellersOf(above(payee))];
    return own.length > 0 && sellers.size > 0 ? own.some((key) => sellers.has(key)) : undefined;
  };
}

const sharesLegalId = sharing(ids, LEGAL_ID);
const sharesIdentifier = sharing(idsButSepa, PARTY_ID);
const sharesName = sharing(names, NAME, LEGAL_NAME);
const hasName = anyFilled(NAME);

const differsFromSeller: Test = (payee) => !(sharesLegalId(payee) ?? sharesIdentifier(payee) ?? sharesName(payee));

const trnOfUaeRepresentative = place(
  `cac:TaxRepresentativeParty/${TAX_ID}`,
  (id) => isUnderVat(above(id)) && is(id, `../../cac:PostalAddress/${COUNTRY}`, "AE"),
);
const principal = place(`cac:SellerSupplierParty/cac:Party/${PARTY_ID}`);

export const otherPartyChanges = [
  // The payee
  changed("ibr-017", {
    holds: (payee, invoice) => hasName(payee, invoice) && differsFromSeller(payee, invoice),
    message:
      "Give the payee a name. If it has the seller's legal registration, identifier or name, leave the payee out.",
  }),
  changed("ibr-105", { when: undefined, holds: (payee) => idsButSepa(payee, PARTY_ID).length <= 1 }),
  changed("ibr-106", { when: undefined }),
  changed("ibr-sr-19", { when: undefined }),

  // The tax representative
  changed("ibr-018", { holds: hasName }),
  removed("ibr-056"),
  changed("ibr-sr-23", atMostOne(TAX_ID, "taxRepresentative.taxRegistrationId", "TRN of the tax representative")),
  added(
    "ibr-sr-64",
    { after: "ibr-sr-23" },
    atMostOne(
      "cac:PartyTaxScheme",
      "taxRepresentative.taxRegistrationId",
      "tax registration of the tax representative",
    ),
  ),
  moved(
    at.taxRegistration,
    place("cac:PartyTaxScheme", (registration) => !isInside(registration, "cac:TaxRepresentativeParty")),
  ),

  // ibr-132-ae also asks a well-formed TRN of these two.
  moved(at.trnOfUaeParty, anyOf(at.trnOfUaeParty, trnOfUaeRepresentative, principal)),
];
