import { type Address, type Invoice, isPredefinedAddress, type Party, participantIdOf } from "@falaj/invoice";
import { type Content, type Html, html } from "../html.ts";
import { details, ownWords, section } from "./text.ts";
import { EMIRATES, LABELS, type Phrase } from "./wording.ts";

const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

export function parties({ seller, buyer, principalId, beneficiaryId }: Invoice): Html {
  return html`<div class="columns">${[
    party(LABELS.supplier, seller, [[LABELS.principal, principalId]]),
    party(LABELS.buyer, buyer, [
      [LABELS.buyerIdentifier, buyer.identifier],
      [LABELS.beneficiary, beneficiaryId],
    ]),
  ]}</div>`;
}

export function address(place: Address): Html {
  const { addressLine1, addressLine2, addressLine3, city, countrySubdivision, postalCode, countryCode } = place;
  const region = (countryCode === "AE" && EMIRATES.get(countrySubdivision)) || countrySubdivision;
  const country = countryCode && /^[A-Z]{2}$/.test(countryCode) ? COUNTRIES.of(countryCode) : countryCode;
  const locality = [...new Set([city, region, postalCode, country])].filter(Boolean);
  // The marks keep a list of Arabic and Latin names running from left to right.
  return html`${[addressLine1, addressLine2, addressLine3].map((line) => ownWords(line))}
    <div>${locality.map((part, index) => html`${index > 0 && "\u200e, "}<bdi>${part}</bdi>`)}</div>`;
}

function party(role: Phrase, who: Party, more: readonly [Phrase, Content][]): Content {
  const participantId = participantIdOf(who);
  const content = [
    ownWords(who.name, "name"),
    who.tradingName !== who.name && ownWords(who.tradingName),
    address(who.address),
    ownWords(who.contact?.email, "quiet"),
    ownWords(who.contact?.telephone, "quiet"),
    details([
      [LABELS.trn, who.taxRegistrationId],
      ...more,
      [LABELS.registration, who.legalRegistrationId],
      [LABELS.endpoint, who.endpoint.value && !isPredefinedAddress(participantId) && participantId],
    ]),
  ];
  return section(role, content, "party");
}
