import type { Api } from "@falaj/contracts";
import type { DocumentKey, ledgerContract } from "@falaj/contracts/ledger";
import type { Rebuild } from "@falaj/contracts/reporting";
import { type Claim, type Database, newId, type Queryable, type Queue, sql } from "@falaj/platform";
import { indexDocuments, keepOnlyIndexedSince } from "./index-documents.ts";

const DOCUMENTS_PER_STEP = 500;

/** A second request joins the rebuild that is running, and takes it up again if its job was lost. */
export function startRebuild(db: Database, queue: Queue<null>, requestId: string): Promise<Rebuild> {
  return db.transaction(async (tx) => {
    await tx.write(sql`INSERT INTO reporting.rebuilds (id) VALUES (${newId()}) ON CONFLICT DO NOTHING`);
    const rebuild = await latestRebuild(tx);
    if (!rebuild) throw new Error("The rebuild was not stored.");
    await tx.write(queue.add([{ tenantId: "", id: rebuild.id, payload: null, requestId }]));
    return rebuild;
  });
}

export async function latestRebuild(db: Queryable): Promise<Rebuild | null> {
  const [row] = await db.query<{ id: string; documents: number; startedAt: Date; finishedAt: Date | null }>(sql`
    SELECT id, documents, started_at, finished_at FROM reporting.rebuilds ORDER BY started_at DESC LIMIT 1`);
  if (!row) return null;
  return { ...row, startedAt: row.startedAt.toISOString(), finishedAt: row.finishedAt?.toISOString() ?? null };
}

/**
 * Copies the ledger's next page over the rows that are being served. What was indexed before the rebuild began
 * cannot be newer than that page, so it is replaced whatever it claims; what events have brought since is kept.
 */
export async function continueRebuild(
  { db, ledger }: { db: Database; ledger: Api<typeof ledgerContract> },
  claim: Claim<null>,
): Promise<void> {
  const [job] = claim.jobs;
  const [rebuild] = await db.query<{ position: DocumentKey | null }>(sql`
    SELECT position FROM reporting.rebuilds WHERE id = ${job?.id} AND finished_at IS NULL`);
  if (!job || !rebuild) return;

  const page = await ledger.listSummaries(
    { after: rebuild.position, limit: DOCUMENTS_PER_STEP },
    { requestId: job.requestId },
  );
  const last = page.at(-1);
  const start = sql`(SELECT started_at FROM reporting.rebuilds WHERE id = ${job.id})`;
  await claim.transaction(async (tx) => {
    if (!last) {
      await keepOnlyIndexedSince(tx, start);
      return tx.write(sql`UPDATE reporting.rebuilds SET finished_at = now() WHERE id = ${job.id}`, claim.done([job]));
    }
    await indexDocuments(tx, page, sql`stored.indexed_at < ${start}`);
    const position = JSON.stringify({ tenantId: last.tenantId, integrationId: last.document.integrationId });
    await tx.write(
      sql`UPDATE reporting.rebuilds SET position = ${position}, documents = documents + ${page.length} WHERE id = ${job.id}`,
      claim.later(job, 0),
    );
  });
}
