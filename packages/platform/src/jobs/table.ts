import { type Expression, sql } from "kysely";
import type { Database, Queryable, Statement } from "../database/database.ts";
import { rowsAs } from "../database/rows.ts";
import { anyOf, dbNow, dbNowPlus } from "../database/sql.ts";
import {
  type Condition,
  insertSelected,
  type PlatformTables,
  type TableBuilder,
  tablesIn,
} from "../database/tables.ts";
import type { DeadLetterContent, Job, NewJob } from "./job.ts";

/** Short, so that work resumes soon after a crash. A living worker renews it. */
export const LEASE_MS = 15_000;
/** Random jitter on the lease of a job that has been in a crash. With a poll, the sum stays under 30 s. */
const LEASE_JITTER_MS = 12_000;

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

/** The SQL of one queue. Every time is the database's, and every write of a worker checks its token. */
export class JobTable<Payload> {
  readonly #db: Database;
  readonly #tables: TableBuilder<PlatformTables>;
  readonly queue: string;

  constructor(db: Database, schema: string, queue: string) {
    this.#db = db;
    this.#tables = tablesIn(schema);
    this.queue = queue;
  }

  insert(jobs: readonly NewJob<unknown>[]): Statement {
    const incoming = rowsAs("incoming", jobs, {
      tenantId: "text",
      id: "text",
      payload: "json",
      requestId: "text",
      delayMs: "bigint",
      bytes: "int",
    });
    const rows = this.#tables
      .selectFrom(incoming)
      .select(["tenantId", "id", "requestId"])
      .select(({ fn, lit, val }) => [
        val(this.queue).as("queue"),
        fn.coalesce("payload", sql`'null'`).as("payload"),
        fn.coalesce("bytes", lit(0)).as("bytes"),
        dbNowPlus(fn.coalesce("delayMs", lit(0))).as("runAt"),
      ]);
    return insertSelected(this.#tables.insertInto("jobs"), rows).onConflict((conflict) => conflict.doNothing());
  }

  remove(jobs: readonly Pick<Job<Payload>, "tenantId" | "id">[]): Statement {
    return this.#tables
      .deleteFrom("jobs")
      .using(this.#tables.rowsOf("jobs", "gone", jobs, ["tenantId", "id"]))
      .where("queue", "=", this.queue)
      .whereRef("jobs.tenantId", "=", "gone.tenantId")
      .whereRef("jobs.id", "=", "gone.id");
  }

  runNow(tenantId: string | undefined, ids: readonly string[] | undefined): Statement {
    return this.#tables
      .updateTable("jobs")
      .set({ runAt: dbNow })
      .where((eb) => eb.and({ queue: this.queue, tenantId, claim: null, id: ids && anyOf(ids) }))
      .where("runAt", ">", dbNow);
  }

  /** Far cheaper to plan than a claim, which matters to a queue that is asked every second and mostly empty. */
  async hasDueJobs(): Promise<boolean> {
    const due = this.#tables.selectFrom("jobs").where("queue", "=", this.queue).where("runAt", "<=", dbNow);
    return (await this.#db.query(due.select("runAt").limit(1))).length > 0;
  }

  /**
   * Claims a batch for each of a few random tenants. The tenants are found by skipping through the index, so a
   * backlog costs nothing. Jobs that were in a crash get leases of different lengths and so come back apart:
   * only the one that kills its process gathers strikes.
   */
  async claim(
    token: string,
    limits: { tenants: number; jobs: number; except: string[] },
  ): Promise<ClaimedJob<Payload>[]> {
    const inQueue = this.#tables.selectFrom("jobs").where("queue", "=", this.queue);
    const firstTenant = inQueue.select("tenantId").orderBy("tenantId").limit(1);
    // A row's address is PostgreSQL's own column, and the one lookup that no stale statistics can make slow.
    const address = sql.ref<string>("ctid");
    const dueJobsOf = (tenantId: Expression<string>) =>
      this.#tables
        .selectFrom(
          inQueue
            .select([address.as("address"), "bytes", "runAt"])
            .where("tenantId", "=", tenantId)
            .where("runAt", "<=", dbNow)
            .orderBy("runAt")
            .limit(limits.jobs)
            .forUpdate()
            .skipLocked()
            .as("due"),
        )
        .select(({ ref }) => {
          const total = sql`sum(${ref("bytes")}) OVER (ORDER BY ${ref("runAt")} ROWS UNBOUNDED PRECEDING)`;
          return ["address", sql<number>`${total} - ${ref("bytes")}`.as("bytesBefore")];
        });

    const claim = this.#tables
      .withRecursive("tenants(name)", (query) =>
        query.selectNoFrom(firstTenant.$asScalar().as("name")).unionAll(
          query
            .selectFrom("tenants")
            .select(({ ref }) => firstTenant.where("tenantId", ">", ref("name")).$asScalar().as("name"))
            .where("name", "is not", null),
        ),
      )
      .with("drawn", (query) =>
        query
          .selectFrom("tenants")
          .select("name")
          .where(({ eb, not }) => not(eb("name", "=", anyOf<string>(limits.except))))
          .where(({ eb, ref }) =>
            eb(inQueue.select("runAt").where("tenantId", "=", ref("name")).orderBy("runAt").limit(1), "<=", dbNow),
          )
          .orderBy(sql`random()`)
          .limit(limits.tenants),
      )
      .with("claimed", (query) => {
        const addresses = query
          .selectFrom("drawn")
          .crossJoinLateral(({ ref }) => dueJobsOf(ref("name")).as("weighed"))
          .select("address")
          .where("bytesBefore", "<", BYTES_PER_CLAIM);
        return query
          .updateTable("jobs")
          .set(({ eb, ref }) => ({
            claim: token,
            attempts: eb("attempts", "+", 1),
            strikes: eb("strikes", "+", 1),
            runAt: dbNowPlus(sql`${LEASE_MS} + random() * least(${ref("strikes")}, 1) * ${LEASE_JITTER_MS}`),
          }))
          .where(address, "=", sql<string>`ANY(ARRAY${addresses})`)
          .returning(["tenantId", "id", "payload", "requestId", "createdAt"])
          .returning(["bytes", "attempts", "strikes", "lastError"]);
      })
      .selectFrom("claimed")
      .selectAll()
      .orderBy("createdAt")
      .orderBy("id");
    return (await this.#db.query(claim)).map((job) => ({ ...job, payload: job.payload as Payload }));
  }

  /** Locks the jobs, so that they stay ours until the transaction ends. */
  async areHeld(tx: Queryable, lease: Lease, ids: readonly string[]): Promise<boolean> {
    const held = await tx.query(this.#tables.selectFrom("jobs").select("id").where(this.#held(lease, ids)).forUpdate());
    return held.length === ids.length;
  }

  renew(lease: Lease, ids: readonly string[]): Statement {
    return this.#tables
      .updateTable("jobs")
      .set(({ fn }) => ({ runAt: fn<Date>("greatest", ["runAt", dbNowPlus(LEASE_MS)]) }))
      .where(this.#held(lease, ids));
  }

  finish(lease: Lease, ids: readonly string[]): Statement {
    return this.#tables.deleteFrom("jobs").where(this.#held(lease, ids));
  }

  release(
    lease: Lease,
    ids: readonly string[],
    { delayMs, reason, isFault }: { delayMs: number | Expression<number>; reason?: string; isFault?: boolean },
  ): Statement {
    return this.#tables
      .updateTable("jobs")
      .set({ claim: null, runAt: dbNowPlus(delayMs), lastError: reason ?? null, strikes: isFault ? undefined : 0 })
      .where(this.#held(lease, ids));
  }

  /** To be written together with `finish`. */
  deadLetter(lease: Lease, id: string, content: DeadLetterContent, error: string): Statement {
    const letter = this.#tables
      .selectFrom("jobs")
      .select(({ fn, val, cast }) => [
        fn<string>("gen_random_uuid").as("id"),
        val(content.kind).as("kind"),
        val(content.source).as("source"),
        val(content.itemId).as("itemId"),
        val(content.tenantId).as("tenantId"),
        cast<unknown>(val(JSON.stringify(content.payload)), "json").as("payload"),
        "requestId",
        val(error).as("error"),
      ])
      .where(this.#held(lease, [id]));
    return insertSelected(this.#tables.insertInto("deadLetters"), letter).onConflict((conflict) =>
      conflict.doNothing(),
    );
  }

  #held({ token, tenantId }: Lease, ids: readonly string[]): Condition<PlatformTables, "jobs"> {
    return (eb) => eb.and({ queue: this.queue, tenantId, id: anyOf(ids), claim: token });
  }
}
