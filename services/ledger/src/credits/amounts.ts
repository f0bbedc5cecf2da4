import type { DocumentHeader, PartySummary } from "@falaj/contracts";
import type { Credits } from "@falaj/contracts/ledger";
import {
  type Decimal,
  decimal,
  fold,
  isCreditNote,
  isDecimal,
  isPredefinedAddress,
  shownDecimals,
  sum,
  toMoney,
} from "@falaj/invoice";

export interface Note {
  readonly integrationId: string;
  readonly header: DocumentHeader;
}

export function isInvoice({ docType }: DocumentHeader): boolean {
  return docType !== undefined && !isCreditNote({ documentKind: docType });
}

export function hasSameParties(one: DocumentHeader, other: DocumentHeader): boolean {
  return isSameParty(one.seller, other.seller) && isSameParty(one.buyer, other.buyer);
}

/** Many buyers share a predefined address, so there it does not say who the party is. */
function isSameParty(one: PartySummary, other: PartySummary): boolean {
  const isShared = ({ participantId = "" }: PartySummary): boolean => isPredefinedAddress(participantId);
  if (!isShared(one) && !isShared(other)) return one.participantId === other.participantId;
  if (one.trn && other.trn) return one.trn === other.trn;
  if (one.identifier && other.identifier) return one.identifier === other.identifier;
  return fold(one.name ?? "") === fold(other.name ?? "");
}

/** A supplier's figure may be of any length. */
function figure(text = ""): Decimal {
  return decimal(text.length <= 100 && isDecimal(text) ? text : "0");
}

/** A document's total with VAT, in the currency of an invoice. */
export function amountOf(document: DocumentHeader, invoice: DocumentHeader): Decimal {
  const amount = figure(document.taxInclusiveAmount);
  if (document.currency === invoice.currency) return amount;
  const rateOf = ({ currency, exchangeRate }: DocumentHeader): Decimal =>
    figure(currency === "AED" ? "1" : exchangeRate);
  const converted = rateOf(invoice).eq(0) ? decimal("0") : amount.times(rateOf(document)).div(rateOf(invoice));
  return decimal(toMoney(converted, shownDecimals(invoice.currency)));
}

/** `notes` name the invoice, and no other. */
export function creditsOf(invoice: DocumentHeader, notes: readonly Note[]): Credits {
  const money = (amount: Decimal): string => toMoney(amount, shownDecimals(invoice.currency));
  const items = notes
    .filter(({ header }) => hasSameParties(header, invoice))
    .map(({ integrationId, header }) => ({
      integrationId,
      invoiceId: header.invoiceId ?? integrationId,
      amount: money(amountOf(header, invoice)),
    }));
  const credited = sum(items.map(({ amount }) => amount));
  return { items, credited: money(credited), remaining: money(amountOf(invoice, invoice).minus(credited)) };
}
