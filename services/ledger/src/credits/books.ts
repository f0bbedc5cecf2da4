import type { DocumentHeader } from "@falaj/contracts";
import { type Credits, type InvoiceHead, isWhollyCredited } from "@falaj/contracts/ledger";
import {
  decimal,
  invoicesCitedBy,
  isCreditNote,
  shownDecimals,
  sum,
  toMoney,
  type Violation,
  violation,
} from "@falaj/invoice";
import type { Queryable } from "@falaj/platform";
import { headerOf, keyOf } from "../documents/document.ts";
import { inheritedBy } from "../review/inherit.ts";
import { type Marks, UNMARKED } from "../review/marks.ts";
import { amountOf, creditsOf, hasSameParties, isInvoice } from "./amounts.ts";
import { asCited, citedBy, readIssued, readNotes, type StoredNote } from "./read.ts";

interface Offered {
  readonly tenantId: string;
  readonly head: InvoiceHead;
}

interface Cited {
  readonly id: string;
  readonly header: DocumentHeader;
  readonly credits: Credits;
}

/** The issued invoices that some offered documents name, with their credit notes. */
export class Books {
  readonly #headers: Map<string, DocumentHeader>;
  readonly #notes: Map<string, StoredNote[]>;
  readonly #marks: Map<string, Marks>;

  private constructor(issued: Awaited<ReturnType<typeof readIssued>>, notes: Map<string, StoredNote[]>) {
    this.#headers = new Map(issued.map((each) => [keyOf(each), each.header]));
    this.#marks = new Map(
      issued.map(({ emirate, verdict, ...key }) => [keyOf(key), { ...UNMARKED, emirate, verdict }]),
    );
    this.#notes = notes;
  }

  static async read(db: Queryable, offered: readonly Offered[]): Promise<Books> {
    const keys = offered.flatMap(({ tenantId, head }) =>
      invoicesCitedBy(head).map((id) => ({ tenantId, integrationId: asCited(id) })),
    );
    if (keys.length === 0) return new Books([], new Map());
    return new Books(await readIssued(db, keys), await readNotes(db, keys, "outbound"));
  }

  /** Answers with a credit note's place among those on its invoice. */
  enter({ tenantId, head }: Offered, header: DocumentHeader): { cited: string; ordinal: number } | undefined {
    this.#headers.set(keyOf({ tenantId, integrationId: head.id }), header);
    const cited = citedBy(head);
    if (cited === undefined) return undefined;
    const key = keyOf({ tenantId, integrationId: cited });
    const earlier = this.#notes.get(key) ?? [];
    const ordinal = (earlier.at(-1)?.ordinal ?? 0) + 1;
    this.#notes.set(key, [...earlier, { integrationId: head.id, header, ordinal }]);
    return { cited, ordinal };
  }

  /** What a credit note takes from its invoice. */
  marksOf({ tenantId, head }: Offered, note: DocumentHeader): Marks | null {
    const key = keyOf({ tenantId, integrationId: citedBy(head) ?? "" });
    const header = this.#headers.get(key);
    const inherited = header && inheritedBy(note, [{ header, rejected: false, marks: this.#marks.get(key) }]);
    return inherited ? { ...UNMARKED, inherited } : null;
  }

  warningsOf({ tenantId, head }: Offered): Violation[] {
    const ids = invoicesCitedBy(head);
    if (ids.length === 0) return [];
    const invoices = ids.flatMap((id): Cited[] => {
      const key = keyOf({ tenantId, integrationId: id });
      const [header, notes = []] = [this.#headers.get(key), this.#notes.get(key)];
      // A replay is judged by the notes that came before it.
      const own = notes.findIndex(({ integrationId }) => integrationId === head.id);
      const credits =
        header && isInvoice(header) && id !== head.id && creditsOf(header, own < 0 ? notes : notes.slice(0, own));
      return credits ? [{ id, header, credits }] : [];
    });
    const header = headerOf(head);
    if (!isCreditNote(head)) return advanceWarnings(header, invoices);
    const ofEach = ids.flatMap((id) => {
      const path = `precedingInvoices[${head.precedingInvoices?.findIndex((each) => each.id === id)}].id`;
      const invoice = invoices.find((each) => each.id === id);
      if (invoice) return mismatchWarnings(header, invoice, path);
      const message = `Falaj holds no invoice ${id}. Check the number, unless it is from before you went live.`;
      return violation("CREDIT_INVOICE_UNKNOWN", path, message, { actual: id });
    });
    return [...(invoices.length === ids.length ? excessWarnings(header, invoices) : []), ...ofEach];
  }
}

/** A note on several invoices counts against none of them, but can still be more than they have left together. */
function excessWarnings(note: DocumentHeader, invoices: readonly Cited[]): Violation[] {
  const [first] = invoices;
  const isComparable = ({ header }: Cited): boolean =>
    hasSameParties(note, header) && header.currency === first?.header.currency;
  if (!first || !invoices.every(isComparable)) return [];
  const { currency } = first.header;
  const [amount, remaining] = [amountOf(note, first.header), sum(invoices.map(({ credits }) => credits.remaining))];
  if (amount.lte(remaining)) return [];
  const [actual, expected] = [amount, remaining.lt(0) ? decimal("0") : remaining].map((each) =>
    toMoney(each, shownDecimals(currency)),
  );
  const message = `This credits ${currency} ${actual}, but ${expected} remains of invoice ${invoices.map(({ id }) => id).join(" and ")}.`;
  return [violation("CREDIT_EXCEEDS_INVOICE", "totals.taxInclusiveAmount", message, { expected, actual })];
}

function mismatchWarnings(note: DocumentHeader, { id, header }: Cited, path: string): Violation[] {
  const differences = [
    !hasSameParties(note, header) &&
      `is from ${header.seller.name} to ${header.buyer.name}, so this note does not count against it`,
    note.currency !== header.currency && `is in ${header.currency}`,
    (note.issueDate ?? "") < (header.issueDate ?? "") && `is of ${header.issueDate}, later than this note`,
  ].filter(Boolean);
  return differences.length > 0
    ? [violation("CREDIT_INVOICE_MISMATCH", path, `Invoice ${id} ${differences.join(", and ")}.`)]
    : [];
}

function advanceWarnings(final: DocumentHeader, invoices: readonly Cited[]): Violation[] {
  return invoices
    .filter(
      ({ header, credits }) =>
        hasSameParties(final, header) && decimal(header.taxTotalAmount).gt(0) && !isWhollyCredited(credits),
    )
    .map(({ id, header }) => {
      const message = `Invoice ${id} has already declared VAT of ${header.currency} ${header.taxTotalAmount} on the advance, and a prepaid amount does not lower this invoice's VAT. Bill only the balance, with no prepaid amount.`;
      return violation("ADVANCE_TAXED_TWICE", "totals.prepaidAmount", message);
    });
}
