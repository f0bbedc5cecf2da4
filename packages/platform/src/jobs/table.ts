import { type Expression, sql } from "kysely";
import type { Database, Queryable, Statement } from "../database/database.ts";
import { type Param, prepared } from "../database/prepared.ts";
import { type Batch, rowsAs } from "../database/rows.ts";
import { anyOf, dbNow, dbNowPlus } from "../database/sql.ts";
import {
  type Condition,
  insertSelected,
  type PlatformTables,
  type TableBuilder,
  tablesIn,
} from "../database/tables.ts";
import { type ClaimedJob, type ClaimRequest, claimStatement, LEASE_MS } from "./claim.ts";
import type { DeadLetterContent, Job, NewJob } from "./job.ts";

export interface Lease {
  readonly token: string;
  readonly tenantId: string;
}

interface Held extends Lease {
  readonly ids: readonly string[];
}

/** The SQL of one queue. Every time is the database's, and every write of a worker checks its token. */
export class JobTable<Payload> {
  readonly #db: Database;
  readonly #tables: TableBuilder<PlatformTables>;
  readonly #claim: (request: ClaimRequest) => Statement<ClaimedJob<unknown>>;
  readonly #insert: (batch: { jobs: readonly NewJob<unknown>[] }) => Statement;
  readonly #finish: (held: Held) => Statement;
  readonly #lock: (held: Held) => Statement;
  readonly #firstDue: (none: null) => Statement;
  readonly queue: string;

  constructor(db: Database, schema: string, queue: string) {
    this.#db = db;
    this.#tables = tablesIn(schema);
    this.queue = queue;
    const jobs = this.#tables.selectFrom("jobs");
    const isHeld = (param: Param<Held>): Condition<PlatformTables, "jobs"> =>
      this.#held({ token: param("token"), tenantId: param("tenantId") }, param("ids"));
    this.#claim = prepared((param) => claimStatement(this.#tables, queue, param));
    this.#insert = prepared((param) => this.#insertOf(param("jobs")), { readsNoTable: true });
    this.#finish = prepared((param) => this.#tables.deleteFrom("jobs").where(isHeld(param)));
    this.#lock = prepared((param) => jobs.select("id").where(isHeld(param)).forUpdate());
    this.#firstDue = prepared(() =>
      jobs.select("runAt").where("queue", "=", queue).where("runAt", "<=", dbNow).limit(1),
    );
  }

  insert(jobs: readonly NewJob<unknown>[]): Statement {
    return this.#insert({ jobs });
  }

  #insertOf(jobs: Batch<NewJob<unknown>>): Statement {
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
    return (await this.#db.query(this.#firstDue(null))).length > 0;
  }

  claim(request: ClaimRequest): Promise<ClaimedJob<Payload>[]> {
    return this.#db.query(this.#claim(request)) as Promise<ClaimedJob<Payload>[]>;
  }

  /** Locks the jobs, so that they stay ours until the transaction ends. */
  async areHeld(tx: Queryable, lease: Lease, ids: readonly string[]): Promise<boolean> {
    return (await tx.query(this.#lock({ ...lease, ids }))).length === ids.length;
  }

  renew(lease: Lease, ids: readonly string[]): Statement {
    return this.#tables
      .updateTable("jobs")
      .set(({ fn }) => ({ runAt: fn<Date>("greatest", ["runAt", dbNowPlus(LEASE_MS)]) }))
      .where(this.#held(lease, ids));
  }

  finish(lease: Lease, ids: readonly string[]): Statement {
    return this.#finish({ ...lease, ids });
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

  #held(
    { token, tenantId }: Record<keyof Lease, string | Expression<string>>,
    ids: Batch<string>,
  ): Condition<PlatformTables, "jobs"> {
    return (eb) => eb.and({ queue: this.queue, tenantId, id: anyOf(ids), claim: token });
  }
}
