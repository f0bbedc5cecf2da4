import { isSelfBilled } from "./document-type.ts";
import type { Envelope, Invoice, Party, Sbdh, SentInvoice } from "./model/invoice.ts";

type Addressed = Pick<Party, "endpoint">;
type Parties = Pick<SentInvoice, "billingMode"> & { seller: Addressed; buyer: Addressed };

export const UAE_SCHEME = "0235";

/** A document to one of these is reported to the tax authority and never sent. */
export const predefinedAddresses = {
  deemedSupply: "0235:9900000097",
  buyerNotInScope: "0235:9900000098",
  exportOffNetwork: "0235:9900000099",
} as const;

const PREDEFINED: readonly string[] = Object.values(predefinedAddresses);

export function participantIdOf({ endpoint }: Addressed): string {
  return `${endpoint.scheme}:${endpoint.value}`;
}

export function isPredefinedAddress(participantId: string): boolean {
  return PREDEFINED.includes(participantId);
}

export function isReportOnly({ buyer }: Pick<Parties, "buyer">): boolean {
  return isPredefinedAddress(participantIdOf(buyer));
}

/** The buyer issues a self-billed document, and the seller receives it. */
export function rolesOf(invoice: Pick<Parties, "billingMode">): Record<"issuer" | "receiver", "seller" | "buyer"> {
  return isSelfBilled(invoice) ? { issuer: "buyer", receiver: "seller" } : { issuer: "seller", receiver: "buyer" };
}

export function issuerOf(invoice: Parties): string {
  return participantIdOf(invoice[rolesOf(invoice).issuer]);
}

export function receiverOf(invoice: Parties): string {
  return participantIdOf(invoice[rolesOf(invoice).receiver]);
}

export function sbdhOf(invoice: Parties): Sbdh {
  return { sender: issuerOf(invoice), receiver: receiverOf(invoice) };
}

/** The invoice, ready for `POST /ingest`. */
export function envelopeOf(invoice: Invoice): Envelope {
  return { sbdh: sbdhOf(invoice), invoice };
}

/** The same sale to a UAE buyer who has not joined the network: it is reported, and not sent. */
export function addressedOffNetwork<Sale extends { buyer?: Party }>(sale: Sale): Sale {
  const { buyer } = sale;
  if (!buyer) return sale;
  const endpoint = endpointOf(predefinedAddresses.buyerNotInScope);
  const identifier = buyer.identifier ?? (buyer.taxRegistrationId ? undefined : buyer.endpoint.value);
  return { ...sale, buyer: { ...buyer, endpoint, ...(identifier && { identifier }) } };
}

/** Whether the document goes to a buyer's own address in the UAE. */
export function isForUaeBuyer(invoice: Parties): boolean {
  return !isSelfBilled(invoice) && invoice.buyer.endpoint.scheme === UAE_SCHEME && !isReportOnly(invoice);
}

/** From a TIN, or from `scheme:value`. */
export function endpointOf(address: string): Party["endpoint"] {
  const colon = address.indexOf(":");
  return { scheme: colon < 0 ? UAE_SCHEME : address.slice(0, colon), value: address.slice(colon + 1) };
}

export function isTrn(text: string): boolean {
  return /^[0-9]{15}$/.test(text);
}

export function isTin(text: string): boolean {
  return /^[0-9]{10}$/.test(text);
}

/** The TIN that a TRN begins with. A member of a VAT group may have another. */
export function tinOf(trn: string): string {
  return trn.slice(0, 10);
}

export const emirateCodes: readonly string[] = ["AUH", "DXB", "SHJ", "AJM", "UAQ", "RAK", "FUJ"];
