import { randomUUID } from "node:crypto";
import { groupBy } from "../collections.ts";
import type { Database, Statement, Write } from "../database/database.ts";
import { onBehalfOf } from "../fairness/index.ts";
import { every, type Loop, logFailure, type Running } from "../lifecycle/loop.ts";
import type { Logger } from "../telemetry/log.ts";
import type { NewJob, WorkOptions } from "./job.ts";
import { runClaim } from "./run-claim.ts";
import { JobTable } from "./table.ts";

/** Background work, which the platform starts once every service is ready, and stops at shutdown. */
export type Worker = () => Running;

/** Work added by this process starts at once. The poll finds what came due, or what another replica left. */
const POLL_MS = 1000;

/** The one mechanism for work that is due now or later. Its changes are writes, so they commit with their cause. */
export class Queue<Payload> {
  readonly #db: Database;
  readonly #log: Logger;
  readonly #table: JobTable<Payload>;
  #loop: Loop | undefined;

  constructor(service: { name: string; db: Database; log: Logger }, name: string) {
    this.#db = service.db;
    this.#log = service.log;
    this.#table = new JobTable(service.db, service.name, name);
  }

  /** A job that is already queued stays as it is. */
  add(jobs: readonly NewJob<Payload>[]): Write {
    if (jobs.length === 0) return undefined;
    const statement = this.#table.insert(jobs);
    return jobs.every(({ delayMs }) => delayMs) ? statement : this.#waking(statement);
  }

  remove(jobs: readonly { tenantId: string; id: string }[]): Write {
    return jobs.length === 0 ? undefined : this.#table.remove(jobs);
  }

  /** Makes waiting jobs due now: all of them, a tenant's, or some of a tenant's. */
  runNow(tenantId?: string, ids?: readonly string[]): Write {
    return this.#waking(this.#table.runNow(tenantId, ids));
  }

  worker(options: WorkOptions<Payload>): Worker {
    return () => this.#work(options);
  }

  #waking(statement: Statement): Write {
    return { statement, afterCommit: () => this.#loop?.wake() };
  }

  #work(options: WorkOptions<Payload>): Running {
    const { isPaused, batchSize = 100, concurrency = 8, concurrencyPerTenant = 1 } = options;
    const workplace = { ...options, db: this.#db, table: this.#table, log: this.#log };
    const inHand = new Map<Promise<void>, string>();
    let isIdle = false;

    const claimDueJobs = async (): Promise<void> => {
      if (inHand.size >= concurrency || (isIdle && !(await this.#table.hasDueJobs())) || (await isPaused?.())) return;
      const claimsByTenant = groupBy([...inHand.values()], (tenantId) => tenantId);
      const except = [...claimsByTenant]
        .filter(([, claims]) => claims.length >= concurrencyPerTenant)
        .map(([id]) => id);
      const token = randomUUID();
      const claimed = await this.#table.claim({ token, tenants: concurrency - inHand.size, jobs: batchSize, except });
      isIdle = claimed.length === 0 && inHand.size === 0;
      for (const [tenantId, jobs] of groupBy(claimed, (job) => job.tenantId)) {
        const run: Promise<void> = onBehalfOf(tenantId, () => runClaim(workplace, { token, tenantId }, jobs))
          .catch((error: unknown) => logFailure(this.#log, error, "jobs wait for their lease to end"))
          .finally(() => {
            inHand.delete(run);
            loop.wake();
          });
        inHand.set(run, tenantId);
        if (jobs.length === batchSize && concurrencyPerTenant > 1) loop.wake();
      }
    };

    const loop = every(POLL_MS, claimDueJobs, this.#log);
    this.#loop = loop;
    loop.wake();
    return {
      stop: async () => {
        await loop.stop();
        await Promise.all(inHand.keys());
      },
    };
  }
}
