import { sql } from "kysely";
import type { Database, Statement, Write } from "../database/database.ts";
import { DeadlineExceeded, withDeadline } from "../lifecycle/deadline.ts";
import { every, logFailure } from "../lifecycle/loop.ts";
import { isOutage, messageOf, storable, Unavailable } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";
import { withinCapacity } from "./capacity.ts";
import { type ClaimedJob, LEASE_MS } from "./claim.ts";
import { backoffMs, type Claim, type Job, type WorkOptions } from "./job.ts";
import type { JobTable, Lease } from "./table.ts";

const MAX_STRIKES = 6;

interface Workplace<Payload> extends WorkOptions<Payload> {
  readonly db: Database;
  readonly table: JobTable<Payload>;
  readonly log: Logger;
}

/** Sees one claim through: keeps its lease alive, runs its handler, and settles what the handler did not. */
export async function runClaim<Payload>(
  { db, table, log, handle, whenGivenUp, deadLetterOf, deadlineMs = 600_000 }: Workplace<Payload>,
  lease: Lease,
  claimed: readonly ClaimedJob<Payload>[],
): Promise<void> {
  const open = new Set(claimed.map(({ id }) => id));
  const openIds = (jobs: readonly Job<Payload>[]): string[] => jobs.map(({ id }) => id).filter((id) => open.has(id));
  const settling = (jobs: readonly Job<Payload>[], statementFor: (ids: string[]) => Statement): Write => {
    const ids = openIds(jobs);
    const afterCommit = (): void => {
      for (const id of ids) open.delete(id);
    };
    return ids.length === 0 ? undefined : { statement: statementFor(ids), afterCommit };
  };

  const claimOf = (jobs: readonly Job<Payload>[]): Claim<Payload> => ({
    tenantId: lease.tenantId,
    jobs,
    transaction: (work) =>
      db.transaction(async (tx) => {
        if (!(await table.areHeld(tx, lease, openIds(jobs)))) throw new Unavailable("The lease was lost.");
        return work(tx);
      }),
    done: (finished) => settling(finished, (ids) => table.finish(lease, ids)),
    later: (job, delayMs, reason) =>
      settling([job], (ids) => table.release(lease, ids, { delayMs, reason: reason && storable(reason) })),
  });

  let isOverdue = false;
  const attempt = async (jobs: readonly Job<Payload>[]): Promise<void> => {
    if (isOverdue) return;
    const claim = claimOf(jobs);
    try {
      await handle(claim);
      await db.write(claim.done(jobs));
    } catch (error) {
      const left = jobs.filter(({ id }) => open.has(id));
      const isFault = !isOutage(error);
      if (isFault && jobs.length > 1) {
        for (const job of left) await attempt([job]);
        return;
      }
      logFailure(log, error, "job postponed", { queue: table.queue, jobs: left.length, requestId: jobs[0]?.requestId });
      const next = { delayMs: backoffMs(jobs[0]?.attempts ?? 1), reason: messageOf(error), isFault };
      await db.write(settling(left, (ids) => table.release(lease, ids, next)));
    }
  };

  /** The handler may still run, but without its lease. Jitter parts the jobs, so that the culprit is found. */
  const takeBack = async (error: unknown): Promise<void> => {
    if (!(error instanceof DeadlineExceeded)) throw error;
    isOverdue = true;
    log.error({ queue: table.queue, jobs: open.size, requestId: claimed[0]?.requestId }, "jobs passed their deadline");
    const delayMs = sql<number>`random() * ${Math.min(deadlineMs, LEASE_MS)}`;
    await db.write(table.release(lease, [...open], { delayMs, reason: error.message, isFault: true }));
  };

  const heartbeat = every(LEASE_MS / 4, () => db.write(table.renew(lease, [...open])), log);
  try {
    for (const job of claimed.filter(({ strikes }) => strikes > MAX_STRIKES)) {
      const error = job.lastError ?? "The process ended each time that this job ran.";
      const { id, tenantId, payload } = job;
      const content = deadLetterOf?.(job) ?? { kind: "job", source: table.queue, itemId: id, tenantId, payload };
      await db.write(table.deadLetter(lease, id, content, error), table.finish(lease, [id]), whenGivenUp?.(job, error));
      log.error({ queue: table.queue, jobId: job.id, requestId: job.requestId }, "job became a dead letter");
      open.delete(job.id);
    }
    const living = claimed.filter(({ id }) => open.has(id));
    if (living.length > 0)
      await withinCapacity(living, () => withDeadline(attempt(living), deadlineMs).catch(takeBack));
  } finally {
    await heartbeat.stop();
  }
}
