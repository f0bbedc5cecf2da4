import type { Rehearsal, Rehearsed } from "@falaj/contracts/ledger";
import { groupBy, type Queryable } from "@falaj/platform";
import { Books } from "../credits/books.ts";
import { headerOf } from "../documents/document.ts";
import { readConflicting, recognise } from "./recognise.ts";

export async function rehearse(
  db: Queryable,
  { documents, refuse = [] }: { documents: readonly Rehearsal[]; refuse?: readonly string[] },
): Promise<Rehearsed[]> {
  const stored = await readConflicting(db, documents);
  const [byId, byUuid] = [groupBy(stored, (each) => each.integrationId), groupBy(stored, (each) => each.uuid)];
  const books = await Books.read(
    db,
    documents.flatMap(({ tenantId, head }) => (head ? { tenantId, head } : [])),
  );
  return documents.map((document) => {
    const { tenantId, invoiceId, uuid, head, isRefused } = document;
    const known = recognise(document, [...(byId.get(invoiceId) ?? []), ...(byUuid.get(uuid.toLowerCase()) ?? [])]);
    const warnings = head ? books.warningsOf({ tenantId, head }) : [];
    const isAdmitted = !known && !isRefused && !warnings.some(({ rule }) => refuse.includes(rule));
    if (head && isAdmitted) books.enter({ tenantId, head }, headerOf(head));
    return { known, warnings };
  });
}
