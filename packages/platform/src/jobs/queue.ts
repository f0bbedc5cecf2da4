import { randomUUID } from "node:crypto";
import { groupBy } from "../collections.ts";
import type { Database, Statement, Write } from "../database/database.ts";
import { headroom, onBehalfOf } from "../fairness/index.ts";
import { every, type Loop, logFailure, type Running } from "../lifecycle/loop.ts";
import type { Logger } from "../telemetry/log.ts";
import { BYTES_PER_CLAIM } from "./claim.ts";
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
  /** The tenants who may have due jobs, as far as this process has seen since its last claim. */
  #expected = new Set<string | undefined>();

  constructor(service: { name: string; db: Database; log: Logger }, name: string) {
    this.#db = service.db;
    this.#log = service.log;
    this.#table = new JobTable(service.db, service.name, name);
  }

  /** A job that is already queued stays as it is. */
  add(jobs: readonly NewJob<Payload>[]): Write {
    if (jobs.length === 0) return undefined;
    const statement = this.#table.insert(jobs);
    return jobs.every(({ delayMs }) => delayMs)
      ? statement
      : this.#waking(
          statement,
          jobs.map(({ tenantId }) => tenantId),
        );
  }

  remove(jobs: readonly { tenantId: string; id: string }[]): Write {
    return jobs.length === 0 ? undefined : this.#table.remove(jobs);
  }

  /** Makes waiting jobs due now: all of them, a tenant's, or some of a tenant's. */
  runNow(tenantId?: string, ids?: readonly string[]): Write {
    return this.#waking(this.#table.runNow(tenantId, ids), [tenantId]);
  }

  worker(options: WorkOptions<Payload>): Worker {
    return () => this.#work(options);
  }

  #waking(statement: Statement, tenantIds: readonly (string | undefined)[]): Write {
    const afterCommit = (): void => {
      if (!this.#loop) return;
      for (const tenantId of tenantIds) this.#expected.add(tenantId);
      this.#loop.wake();
    };
    return { statement, afterCommit };
  }

  #work(options: WorkOptions<Payload>): Running {
    const { isPaused, batchSize = 100, concurrency = 8, concurrencyPerTenant = 1 } = options;
    const workplace = { ...options, db: this.#db, table: this.#table, log: this.#log };
    const inHand = new Map<Promise<void>, string>();
    let claimedAt = 0;

    /** A claim is costly to plan, so it waits for some sign that it will find a job. */
    const isWorthClaiming = async (except: readonly (string | undefined)[]): Promise<boolean> => {
      if ([...this.#expected].some((tenantId) => !except.includes(tenantId))) return true;
      if (this.#expected.size > 0 && performance.now() - claimedAt < POLL_MS) return false;
      return this.#table.hasDueJobs();
    };

    const claimDueJobs = async (): Promise<void> => {
      const claimsByTenant = groupBy([...inHand.values()], (tenantId) => tenantId);
      const except = [...claimsByTenant]
        .filter(([, claims]) => claims.length >= concurrencyPerTenant)
        .map(([id]) => id);
      if (inHand.size >= concurrency || !(await isWorthClaiming(except))) return;
      this.#expected = new Set();
      claimedAt = performance.now();
      if (await isPaused?.()) return;
      const token = randomUUID();
      const most = headroom.batchSize(batchSize);
      const claimed = await this.#table.claim({ token, tenants: concurrency - inHand.size, jobs: most, except });
      for (const [tenantId, jobs] of groupBy(claimed, (job) => job.tenantId)) {
        const isFull = jobs.length === most || jobs.reduce((sum, { bytes }) => sum + bytes, 0) >= BYTES_PER_CLAIM;
        const comeBack = (): void => {
          this.#expected.add(tenantId);
          if (isFull) loop.hurry();
          else loop.wake();
        };
        const run: Promise<void> = onBehalfOf(tenantId, () => runClaim(workplace, { token, tenantId }, jobs))
          .catch((error: unknown) => logFailure(this.#log, error, "jobs wait for their lease to end"))
          .finally(() => {
            inHand.delete(run);
            comeBack();
          });
        inHand.set(run, tenantId);
        if (isFull && concurrencyPerTenant > 1) comeBack();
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
