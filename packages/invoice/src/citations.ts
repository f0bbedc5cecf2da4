import { decimal } from "./decimal.ts";
import { isCreditNote } from "./document-type.ts";
import type { Invoice } from "./model/invoice.ts";

const MAX_CITED = 50;

/** The numbers of the invoices that a document corrects, or of the advances that it may deduct as prepaid. */
export function invoicesCitedBy(document: Omit<Invoice, "lines">): string[] {
  const { precedingInvoices = [], prepayments = [], note = "", totals } = document;
  const named = precedingInvoices.map(({ id }) => id);
  if (isCreditNote(document)) return [...new Set(named)].slice(0, MAX_CITED);
  if (decimal(totals.prepaidAmount).lte(0) || decimal(totals.taxTotalAmount).lte(0)) return [];
  // A bare number in a note is more often an amount or a day.
  const inNote = note.split(/[\s,;:()#،]+|\.(?!\S)/).filter((word) => /\d/.test(word) && /\p{L}/u.test(word));
  return [...new Set([...named, ...prepayments.flatMap(({ id }) => id ?? []), ...inNote])].slice(0, MAX_CITED);
}
