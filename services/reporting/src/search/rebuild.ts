import type { Api, CallContext } from "@falaj/contracts";
import type { DocumentKey, ledgerContract } from "@falaj/contracts/ledger";
import type { Rebuild } from "@falaj/contracts/reporting";
import { type Claim, type Database, dbNow, newId, type Queryable, type Queue } from "@falaj/platform";
import { tables } from "#tables";

import { cancellationsOf } from "./attention.ts";
import { indexDocuments, keepOnlyIndexedSince } from "./index-documents.ts";

const DOCUMENTS_PER_STEP = 500;
const CATCH_UP_SECONDS = 120;

/** A second request joins the rebuild that is running, and takes it up again if its job was lost. */
export function startRebuild(db: Database, queue: Queue<null>, requestId: string): Promise<Rebuild> {
  return db.transaction(async (tx) => {
    await tx.write(
      tables
        .insertInto("rebuilds")
        .values({ id: newId() })
        .onConflict((conflict) => conflict.doNothing()),
    );
    const rebuild = await latestRebuild(tx);
    if (!rebuild) throw new Error("The rebuild was not stored.");
    await tx.write(queue.add([{ tenantId: "", id: rebuild.id, payload: null, requestId }]));
    return rebuild;
  });
}

/** Indexes what the tenant has just done, whose events may still be on their way. */
export async function catchUp(
  { db, ledger }: { db: Database; ledger: Api<typeof ledgerContract> },
  tenantId: string,
  context: CallContext,
): Promise<void> {
  const lately = { tenantId, seconds: CATCH_UP_SECONDS };
  for (let after: DocumentKey | null = null; ; ) {
    const page = await ledger.listSummaries({ after, limit: DOCUMENTS_PER_STEP, lately }, context);
    const last = page.at(-1);
    if (!last) return;
    await db.transaction((tx) => indexDocuments(tx, page));
    after = { tenantId, integrationId: last.document.integrationId };
  }
}

export async function latestRebuild(db: Queryable): Promise<Rebuild | null> {
  const rebuilds = tables.selectFrom("rebuilds").select(["id", "documents", "startedAt", "finishedAt"]);
  const [row] = await db.query(rebuilds.orderBy("startedAt", "desc").limit(1));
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
  if (!job) return;
  const [rebuild] = await db.query(
    tables
      .selectFrom("rebuilds")
      .select("position")
      .where((eb) => eb.and({ id: job.id, finishedAt: null })),
  );
  if (!rebuild) return;

  const page = await ledger.listSummaries(
    { after: rebuild.position, limit: DOCUMENTS_PER_STEP },
    { requestId: job.requestId },
  );
  const { cancellations } = await cancellationsOf(ledger, page, job.requestId);
  const last = page.at(-1);
  const start = tables.selectFrom("rebuilds").select("startedAt").where("id", "=", job.id).$asScalar();
  const update = tables.updateTable("rebuilds").where("id", "=", job.id);
  await claim.transaction(async (tx) => {
    if (!last) {
      await keepOnlyIndexedSince(tx, start);
      return tx.write(update.set({ finishedAt: dbNow }), claim.done([job]));
    }
    await indexDocuments(tx, page, start);
    const position = { tenantId: last.tenantId, integrationId: last.document.integrationId };
    await tx.write(
      cancellations,
      update.set((eb) => ({ position, documents: eb("documents", "+", page.length) })),
      claim.later(job, 0),
    );
  });
}
