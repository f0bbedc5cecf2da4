import { isCommercial, isSelfBilled } from "../document-type.ts";
import { flagsOf } from "../flags.ts";
import type { Invoice, Party } from "../model/invoice.ts";
import {
  isPredefinedAddress,
  isTin,
  isTrn,
  participantIdOf,
  predefinedAddresses,
  UAE_SCHEME,
} from "../participants.ts";
import { type Violation, violation } from "../violation.ts";
import { malformed, missing } from "./structure.ts";
import { quoted } from "./value-form.ts";

/** A TIN and a TRN known to belong together although they differ, as in a VAT group. */
export interface TaxIdPair {
  readonly tin: string;
  readonly trn: string;
}

const ROLES = ["seller", "buyer"] as const;
type Role = (typeof ROLES)[number];

export function partyViolations(invoice: Invoice, pairsOnRecord: readonly TaxIdPair[]): Violation[] {
  return [
    ...ROLES.flatMap((role) => [
      ...endpointViolations(role, invoice[role]),
      ...trnViolations(role, invoice[role], pairsOnRecord),
    ]),
    ...selfBilledSellerViolations(invoice),
    ...buyerIdentityViolations(invoice),
  ];
}

function endpointViolations(role: Role, { endpoint }: Party): Violation[] {
  if (endpoint.scheme !== UAE_SCHEME || isTin(endpoint.value)) return [];
  const mistake = isTrn(endpoint.value) ? "the 15-digit TRN" : quoted(endpoint.value);
  return [malformed(`${role}.endpoint.value`, `must be the 10-digit TIN, not ${mistake}`)];
}

function trnViolations(role: Role, party: Party, pairsOnRecord: readonly TaxIdPair[]): Violation[] {
  const { taxRegistrationId: trn, taxSchemeCode = "VAT", endpoint } = party;
  if (trn === undefined || taxSchemeCode !== "VAT" || endpoint.scheme !== UAE_SCHEME) return [];
  const path = `${role}.taxRegistrationId`;
  const predefined = isPredefinedAddress(participantIdOf(party));
  if (predefined && party.address.countryCode !== "AE") return [];
  if (!isTrn(trn)) return [violation("INVALID_TRN", path, `${path} must be exactly 15 digits, not ${quoted(trn)}.`)];
  const tin = endpoint.value;
  if (predefined || !isTin(tin) || trn.startsWith(tin)) return [];
  if (pairsOnRecord.some((pair) => pair.tin === tin && pair.trn === trn)) return [];
  const message =
    `The ${role}'s TRN ${trn} does not begin with its TIN ${tin}. Correct one of them. If it is a member of a VAT ` +
    "group, put the pair on record: have the participant onboarded with this trn, or save a partner with this tin and trn.";
  return [violation("TRN_TIN_MISMATCH", path, message)];
}

/** Only a buyer's address makes a document report-only, so this one would be sent to nobody and its number spent. */
function selfBilledSellerViolations(invoice: Invoice): Violation[] {
  if (!isSelfBilled(invoice) || !isPredefinedAddress(participantIdOf(invoice.seller))) return [];
  return [malformed("seller.endpoint.value", "must be the seller's own TIN: a predefined address is for buyers only")];
}

function buyerIdentityViolations(invoice: Invoice): Violation[] {
  const { buyer } = invoice;
  if (buyer.taxRegistrationId !== undefined || buyer.endpoint.scheme !== UAE_SCHEME) return [];
  const address = participantIdOf(buyer);
  if (!isPredefinedAddress(address)) {
    return isCommercial(invoice) ? [] : [missing("buyer.taxRegistrationId", " on a tax invoice or tax credit note")];
  }
  const isExport = address === predefinedAddresses.exportOffNetwork && flagsOf(invoice).export;
  if (isExport || buyer.identifier !== undefined) return [];
  const message = `The address ${address} does not say who the buyer is. Give buyer.identifier or the buyer's TRN.`;
  return [violation("BUYER_IDENTIFIER_REQUIRED", "buyer.identifier", message)];
}
