import { element, type XmlElement } from "@falaj/xml";
import { textAt } from "./read.ts";

export const SELLER = "cac:AccountingSupplierParty";
export const BUYER = "cac:AccountingCustomerParty";

/** Writes a participant such as `0235:1000000001` as an identifier with its scheme. */
export function participantElement(name: string, participant: string): XmlElement {
  const colon = participant.indexOf(":");
  return element(name, participant.slice(colon + 1), { schemeID: participant.slice(0, Math.max(colon, 0)) });
}

/** The participant that a party's `EndpointID` names. */
export function participantOf(party: XmlElement | undefined): string | undefined {
  const value = textAt(party, "cbc:EndpointID");
  return value && `${party?.child("cbc:EndpointID")?.attributes.schemeID?.trim() ?? ""}:${value}`;
}

/** Who sends an invoice or credit note, and to whom, by its own account. When self-billed, the buyer sends. */
export function addressesOf(invoice: XmlElement): { sender: string | undefined; receiver: string | undefined } {
  const seller = participantOf(invoice.child(SELLER)?.child("cac:Party"));
  const buyer = participantOf(invoice.child(BUYER)?.child("cac:Party"));
  const selfBilled = textAt(invoice, "cbc:CustomizationID")?.startsWith("urn:peppol:pint:selfbilling");
  return selfBilled ? { sender: buyer, receiver: seller } : { sender: seller, receiver: buyer };
}
