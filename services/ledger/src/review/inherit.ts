/** A credit note lowers the box that its invoice filled, and none if that filled none. */
import { type DocumentHeader, doubtOf } from "@falaj/contracts";
import type { InvoiceHead } from "@falaj/contracts/ledger";
import type { Queryable } from "@falaj/platform";
import { tables } from "#tables";
import { hasSameParties, isInvoice } from "../credits/amounts.ts";
import { asCited, citedBy } from "../credits/read.ts";
import { type Document, keyOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { lockStandings, readStandings } from "../legs/standing.ts";
import { folded, issuerOf, short } from "./flags.ts";
import { type Marks, summariseMarks, UNMARKED } from "./marks.ts";
import { remark } from "./remark.ts";

type Named = Pick<Document, "header" | "rejected" | "marks">;

/** `named` have the number that the note cites: copies, and other years' and other parties' invoices, among them. */
export function inheritedBy(note: DocumentHeader, named: readonly Named[]): Marks["inherited"] {
  const yearOf = ({ issueDate = "" }: DocumentHeader): number => Number(issueDate.slice(0, 4)) || 0;
  const [invoice] = named
    .filter(({ header }) => isInvoice(header) && hasSameParties(note, header) && yearOf(header) <= yearOf(note))
    .map(({ header, rejected, marks }) => {
      const summary = summariseMarks(marks ?? UNMARKED);
      const dispute = summary.verdict === "disputed" ? ("DISPUTED" as const) : undefined;
      const leftOut = rejected ? ("REJECTED" as const) : (doubtOf(summary) ?? dispute);
      const rank = [undefined, "DISPUTED", "NOT_OUR_TRN", "DUPLICATE_NUMBER", "REJECTED"].indexOf(leftOut);
      return { year: yearOf(header), rank, leftOut, emirate: summary.emirate ?? header.seller.emirate };
    })
    .sort((one, other) => other.year - one.year || one.rank - other.rank);
  const emirate = invoice?.emirate && invoice.emirate !== note.seller.emirate ? short(invoice.emirate) : undefined;
  return emirate || invoice?.leftOut ? { emirate, invoiceLeftOut: invoice?.leftOut } : null;
}

/** Brings up to date the notes on these stored invoices, or those that cite what these notes do. Needs `lockArrivals`. */
export async function followInvoices(
  ledger: Ledger,
  tx: Queryable,
  documents: readonly (Pick<Document, "tenantId" | "header"> & { invoice?: InvoiceHead | null })[],
  requestId: string,
): Promise<void> {
  const numbers = documents.map(({ tenantId, header, invoice }) => ({
    tenantId,
    cited: (invoice && citedBy(invoice)) || asCited(header.invoiceId ?? ""),
  }));
  const credits = await tx.query(
    tables
      .selectFrom("credits")
      .select(["tenantId", "integrationId", "cited"])
      .where(tables.hasKeyIn("credits", numbers, ["tenantId", "cited"])),
  );
  if (credits.length === 0) return;
  const numberIn = new Map(credits.map((credit) => [keyOf(credit), credit.cited]));
  const notes = (await lockStandings(tx, credits)).flatMap(({ document, legs }) =>
    document ? { document, legs, cited: numberIn.get(keyOf(document)) ?? "" } : [],
  );
  const wanted = notes.map(({ document: { tenantId, header }, cited }) => ({
    tenantId,
    integrationId: cited,
    issuer: issuerOf(header),
    number: folded(cited),
  }));
  const received = await tx.query(
    tables
      .selectFrom("arrivals")
      .select(["tenantId", "integrationId"])
      .where(tables.hasKeyIn("arrivals", wanted, ["tenantId", "issuer", "number"])),
  );
  const invoices = (await readStandings(tx, [...wanted, ...received])).flatMap(({ document }) => document ?? []);
  const changed = notes.flatMap(({ document, legs, cited }) => {
    const named = invoices.filter(
      ({ tenantId, direction, header }) =>
        tenantId === document.tenantId && direction === document.direction && asCited(header.invoiceId ?? "") === cited,
    );
    const [before, inherited] = [document.marks ?? UNMARKED, inheritedBy(document.header, named)];
    const isSame = JSON.stringify(before.inherited) === JSON.stringify(inherited);
    return isSame ? [] : { document, legs, marks: { ...before, inherited } };
  });
  await tx.write(remark(ledger, changed, requestId));
}
