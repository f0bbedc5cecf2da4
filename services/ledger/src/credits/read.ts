import type { Api, Direction, DocumentHeader } from "@falaj/contracts";
import {
  type Credits,
  type DocumentKey,
  type InvoiceHead,
  isWhollyCredited,
  type ledgerContract,
} from "@falaj/contracts/ledger";
import { isCreditNote } from "@falaj/invoice";
import { groupBy, type Queryable, storable } from "@falaj/platform";
import { tables } from "#tables";
import { type Document, keyOf } from "../documents/document.ts";
import { withHeader } from "../documents/header.ts";
import type { Marks } from "../review/marks.ts";
import { creditsOf, isInvoice, type Note } from "./amounts.ts";

export interface StoredNote extends Note {
  readonly ordinal: number | null;
}

/** An issued invoice's number is no longer, and an index entry has a limit. */
export function asCited(invoiceId: string): string {
  return storable([...invoiceId.slice(0, 400)].slice(0, 200).join(""));
}

/** The one invoice that a credit note names. */
export function citedBy(document: InvoiceHead): string | undefined {
  const [id, ...others] = new Set(document.precedingInvoices?.map((reference) => reference.id));
  return isCreditNote(document) && id && others.length === 0 ? asCited(id) : undefined;
}

/** By `keyOf` the invoice's number, oldest first. */
export async function readNotes(
  db: Queryable,
  invoices: readonly DocumentKey[],
  direction: Direction,
): Promise<Map<string, StoredNote[]>> {
  const cited = invoices.map(({ tenantId, integrationId }) => ({ tenantId, cited: asCited(integrationId) }));
  const notes = await db.query(
    tables
      .selectFrom("credits")
      .innerJoin("documents", (join) =>
        join
          .onRef("documents.tenantId", "=", "credits.tenantId")
          .onRef("documents.integrationId", "=", "credits.integrationId"),
      )
      .select(["credits.tenantId", "credits.integrationId", "cited", "ordinal", "header"])
      .where(tables.hasKeyIn("credits", cited, ["tenantId", "cited"]))
      .where("direction", "=", direction)
      .orderBy("ordinal")
      .orderBy("createdAt"),
  );
  return groupBy(notes.map(withHeader), ({ tenantId, cited }) => keyOf({ tenantId, integrationId: cited }));
}

export async function readIssued(
  db: Queryable,
  keys: readonly DocumentKey[],
): Promise<(DocumentKey & { header: DocumentHeader } & Pick<Marks, "emirate" | "verdict">)[]> {
  const issued = await db.query(
    tables
      .selectFrom("documents")
      .leftJoin("marks", (join) =>
        join
          .onRef("marks.tenantId", "=", "documents.tenantId")
          .onRef("marks.integrationId", "=", "documents.integrationId"),
      )
      .select(["documents.tenantId", "documents.integrationId", "header", "emirate", "verdict"])
      .where(tables.hasKeyIn("documents", keys, ["tenantId", "integrationId"]))
      .where("direction", "=", "outbound"),
  );
  return issued.map(withHeader);
}

export async function readCredits(
  db: Queryable,
  { tenantId, header, direction, rejected }: Document,
): Promise<Credits | undefined> {
  if (rejected || !isInvoice(header)) return undefined;
  const notes = await readNotes(db, [{ tenantId, integrationId: header.invoiceId ?? "" }], direction);
  return creditsOf(header, [...notes.values()].flat());
}

export async function findWhollyCredited(
  db: Queryable,
  keys: readonly DocumentKey[],
): ReturnType<Api<typeof ledgerContract>["findWhollyCredited"]> {
  const cited = await db.query(
    tables
      .selectFrom("credits")
      .select(["tenantId", "cited as integrationId"])
      .where(tables.hasKeyIn("credits", keys, ["tenantId", "integrationId"])),
  );
  const invoices = (await readIssued(db, [...keys, ...cited])).filter(({ header }) => isInvoice(header));
  const notes = await readNotes(db, invoices, "outbound");
  return invoices.flatMap(({ header, tenantId, integrationId }) => {
    const key = { tenantId, integrationId };
    const credits = creditsOf(header, notes.get(keyOf(key)) ?? []);
    return isWhollyCredited(credits) ? { ...key, creditNoteIds: credits.items.map((each) => each.integrationId) } : [];
  });
}
