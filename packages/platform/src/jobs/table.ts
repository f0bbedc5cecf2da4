import type { Database, Queryable, Write } from "../database/database.ts";
import { rowsAs } from "../database/rows.ts";
import { identifier, type Sql, sql } from "../database/sql.ts";
import type { Job, NewJob } from "./job.ts";

/** Short, so that work resumes soon after a crash. A living worker renews it. */
export const LEASE_MS = 15_000;
/** Added by lot to the lease of a job that has been in a crash. With a poll, the sum stays under 30 s. */
const LEASE_SPREAD_MS = 12_000;

/** A claim ends with the job that takes it past this, so a backlog of large documents fits in memory and in a call. */
export const BYTES_PER_CLAIM = 2 ** 20;

export interface ClaimedJob<Payload> extends Job<Payload> {
  readonly bytes: number;
  readonly strikes: number;
  readonly lastError: string | null;
}

export interface Lease {
  readonly token: string;
  readonly tenantId: string;
}

function after(milliseconds: number | Sql): Sql {
  return sql`now() + (${milliseconds})::float8 * interval '1 millisecond'`;
}

/** The SQL of one queue. Every time is the database's, and every write of a worker checks its token. */
export class JobTable<Payload> {
  readonly #db: Database;
  readonly #jobs: Sql;
  readonly #deadLetters: Sql;
  readonly queue: string;

  constructor(db: Database, schema: string, queue: string) {
    this.#db = db;
    this.#jobs = sql`${identifier(schema)}.jobs`;
    this.#deadLetters = sql`${identifier(schema)}.dead_letters`;
    this.queue = queue;
  }

  insert(jobs: readonly NewJob<Payload>[]): Sql {
    const columns = {
      tenantId: "text",
      id: "text",
      payload: "json",
      requestId: "text",
      delayMs: "bigint",
      bytes: "int",
    } as const;
    return sql`
      INSERT INTO ${this.#jobs} (queue, tenant_id, id, payload, request_id, bytes, run_at)
      SELECT ${this.queue}, tenant_id, id, coalesce(payload, 'null'), request_id, coalesce(bytes, 0),
             ${after(sql`coalesce(delay_ms, 0)`)}
      FROM ${rowsAs("incoming", jobs, columns)}
      ON CONFLICT DO NOTHING`;
  }

  remove(jobs: readonly Pick<Job<Payload>, "tenantId" | "id">[]): Sql {
    return sql`
      DELETE FROM ${this.#jobs} job USING ${rowsAs("gone", jobs, { tenantId: "text", id: "text" })}
      WHERE job.queue = ${this.queue} AND job.tenant_id = gone.tenant_id AND job.id = gone.id`;
  }

  runNow(tenantId: string | undefined, ids: readonly string[] | undefined): Sql {
    return sql`
      UPDATE ${this.#jobs} SET run_at = now()
      WHERE queue = ${this.queue} AND claim IS NULL AND run_at > now()
        ${tenantId === undefined ? sql`` : sql`AND tenant_id = ${tenantId}`}
        ${ids === undefined ? sql`` : sql`AND id = ANY(${ids})`}`;
  }

  /** Far cheaper to plan than a claim, which matters to a queue that is asked every second and mostly empty. */
  async hasDueJobs(): Promise<boolean> {
    const due = await this.#db.query(
      sql`SELECT FROM ${this.#jobs} WHERE queue = ${this.queue} AND run_at <= now() LIMIT 1`,
    );
    return due.length > 0;
  }

  /**
   * Claims a batch for each of a few tenants, drawn by lot. The tenants are found by skipping through the index,
   * so a backlog costs nothing. Jobs that were in a crash get leases of different lengths and so come back apart:
   * only the one that kills its process gathers strikes.
   */
  claim(token: string, limits: { tenants: number; jobs: number; except: string[] }): Promise<ClaimedJob<Payload>[]> {
    const inQueue = sql`FROM ${this.#jobs} WHERE queue = ${this.queue}`;
    return this.#db.query(sql`
      WITH RECURSIVE tenants (name) AS (
        (SELECT tenant_id ${inQueue} ORDER BY tenant_id LIMIT 1)
        UNION ALL
        SELECT (SELECT tenant_id ${inQueue} AND tenant_id > name ORDER BY tenant_id LIMIT 1)
        FROM tenants WHERE name IS NOT NULL
      ), drawn AS (
        SELECT name FROM tenants
        WHERE name <> ALL(${limits.except}::text[])
          AND (SELECT run_at ${inQueue} AND tenant_id = name ORDER BY run_at LIMIT 1) <= now()
        ORDER BY random() LIMIT ${limits.tenants}
      ), claimed AS (
        UPDATE ${this.#jobs}
        SET claim = ${token}, attempts = attempts + 1, strikes = strikes + 1,
            run_at = ${after(sql`${LEASE_MS} + random() * least(strikes, 1) * ${LEASE_SPREAD_MS}`)}
        WHERE ctid = ANY(ARRAY(
          SELECT place FROM drawn, LATERAL (
            SELECT place, sum(bytes) OVER (ORDER BY run_at ROWS UNBOUNDED PRECEDING) - bytes AS bytes_before FROM (
              SELECT ctid AS place, bytes, run_at ${inQueue} AND tenant_id = name AND run_at <= now()
              ORDER BY run_at LIMIT ${limits.jobs} FOR UPDATE SKIP LOCKED) due) weighed
          WHERE bytes_before < ${BYTES_PER_CLAIM}))
        RETURNING tenant_id, id, payload, request_id, bytes, attempts, strikes, last_error, created_at
      )
      SELECT * FROM claimed ORDER BY created_at, id`);
  }

  /** Locks the jobs, so that they stay ours until the transaction ends. */
  async areHeld(tx: Queryable, lease: Lease, ids: readonly string[]): Promise<boolean> {
    const held = await tx.query(sql`SELECT FROM ${this.#jobs} WHERE ${this.#held(lease, ids)} FOR UPDATE`);
    return held.length === ids.length;
  }

  renew(lease: Lease, ids: readonly string[]): Sql {
    return sql`UPDATE ${this.#jobs} SET run_at = greatest(run_at, ${after(LEASE_MS)}) WHERE ${this.#held(lease, ids)}`;
  }

  finish(lease: Lease, ids: readonly string[]): Sql {
    return sql`DELETE FROM ${this.#jobs} WHERE ${this.#held(lease, ids)}`;
  }

  release(lease: Lease, ids: readonly string[], next: { delayMs: number; reason?: string; isFault?: boolean }): Sql {
    return sql`
      UPDATE ${this.#jobs}
      SET claim = NULL, run_at = ${after(next.delayMs)}, last_error = ${next.reason ?? null},
          strikes = ${next.isFault ? sql`strikes` : sql`0`}
      WHERE ${this.#held(lease, ids)}`;
  }

  deadLetter(lease: Lease, id: string, error: string): Write {
    return [
      sql`
        INSERT INTO ${this.#deadLetters} (id, kind, source, item_id, tenant_id, payload, request_id, error)
        SELECT gen_random_uuid(), 'job', queue, id, tenant_id, payload, request_id, ${error}
        FROM ${this.#jobs} WHERE ${this.#held(lease, [id])}
        ON CONFLICT DO NOTHING`,
      this.finish(lease, [id]),
    ];
  }

  #held({ token, tenantId }: Lease, ids: readonly string[]): Sql {
    return sql`queue = ${this.queue} AND tenant_id = ${tenantId} AND id = ANY(${ids}) AND claim = ${token}`;
  }
}
