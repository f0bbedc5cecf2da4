import type { Direction } from "@falaj/contracts";
import {
  decimal,
  type Invoice,
  isCreditNote,
  isDecimal,
  isPredefinedAddress,
  isSelfBilled,
  type Party,
  participantIdOf,
} from "@falaj/invoice";
import { sha256Of } from "@falaj/platform";

/**
 * A credit note invalidates an invoice when their keys are equal. A key holds every condition: the one invoice
 * referred to, the parties, the billing mode, the currency and the whole gross amount. Credit notes store theirs,
 * so its form must never change.
 */
function keyFor(invoiceId: string, document: Invoice, direction: Direction): string | null {
  const gross = document.totals.taxInclusiveAmount ?? "";
  if (!isDecimal(gross) || decimal(gross).lte(0)) return null;
  const parties = [document.seller, document.buyer].map(identityOf);
  const terms = [isSelfBilled(document), document.currencyCode, decimal(gross).toFixed()];
  return sha256Of(JSON.stringify([direction, invoiceId, parties, terms]));
}

/** Many buyers share a predefined address, so there it does not say who the party is. */
function identityOf(party: Party): string {
  const address = participantIdOf(party);
  return isPredefinedAddress(address)
    ? `${address} ${party.taxRegistrationId ?? party.identifier ?? party.name}`
    : address;
}

export function keyOfInvoice(invoice: Invoice, direction: Direction): string | null {
  return isCreditNote(invoice) ? null : keyFor(invoice.id, invoice, direction);
}

export function keyCancelledBy(creditNote: Invoice, direction: Direction): string | null {
  const [reference, ...others] = creditNote.precedingInvoices ?? [];
  return isCreditNote(creditNote) && reference && others.length === 0
    ? keyFor(reference.id, creditNote, direction)
    : null;
}
