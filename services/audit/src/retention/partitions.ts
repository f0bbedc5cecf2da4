import { codeOf, type Database, type Queryable, type Statement, sql, Unavailable } from "@falaj/platform";
import { tables } from "#tables";

/** What one tenant has in a partition. */
export interface Share {
  readonly tenantId: string;
  readonly year: number;
  readonly count: number;
  readonly last: number;
  readonly earliest: Date;
  readonly latest: Date;
}

const LOCK_NOT_AVAILABLE = "55P03";

/** The yearly partitions of the records. */
export class Partitions {
  readonly #db: Database;
  readonly #now: () => Date;
  #openYear: number | undefined;

  constructor(db: Database, now: () => Date) {
    this.#db = db;
    this.#now = now;
  }

  /** Makes sure that this year has a partition, and returns the year. Not for use inside a transaction. */
  async open(): Promise<number> {
    const year = this.#now().getUTCFullYear();
    // Untyped SQL: a function of the migrations.
    if (year !== this.#openYear) await this.#db.query(sql`SELECT audit.open_year(${year})`);
    this.#openYear = year;
    return year;
  }

  /** Oldest first. */
  async years(db: Queryable = this.#db): Promise<number[]> {
    // Untyped SQL: PostgreSQL's own catalogue.
    const found = await db.query(sql<{ year: number }>`
      SELECT right(inhrelid::regclass::text, 4)::int AS year FROM pg_inherits
      WHERE inhparent = 'audit.records'::regclass ORDER BY year`);
    return found.map(({ year }) => year);
  }

  sharesOf(year: number): Promise<Share[]> {
    return this.#db.query(
      tables
        .selectFrom("records")
        .select(({ fn }) => [
          "tenantId",
          "year",
          fn.countAll<number>().as("count"),
          fn.max("sequence").as("last"),
          fn.min("occurredAt").$castTo<Date>().as("earliest"),
          fn.max("occurredAt").$castTo<Date>().as("latest"),
        ])
        .where("year", "=", year)
        .groupBy(["tenantId", "year"])
        .orderBy("tenantId"),
    );
  }

  drop(tx: Queryable, year: number): Promise<void> {
    // Untyped SQL: Prisma knows no partitions.
    return withoutLongWait(tx, [sql`DROP TABLE ${partitionOf(year)}`]);
  }

  /** The guards are lifted from this partition alone, and are back before anybody else can see that. */
  deleteUpTo(tx: Queryable, { tenantId, year }: Share, sequence: number): Promise<void> {
    const partition = partitionOf(year);
    // Untyped SQL: Prisma knows no partitions.
    return withoutLongWait(tx, [
      sql`ALTER TABLE ${partition} DISABLE TRIGGER append_only`,
      sql`GRANT DELETE ON ${partition} TO CURRENT_USER`,
      sql`DELETE FROM ${partition} WHERE tenant_id = ${tenantId} AND sequence <= ${sequence}`,
      sql`REVOKE DELETE ON ${partition} FROM CURRENT_USER`,
      sql`ALTER TABLE ${partition} ENABLE TRIGGER append_only`,
    ]);
  }
}

const partitionOf = (year: number) => sql.id("audit", `records_${year}`);

/** Appends would queue behind a change that waits, as a drop does during a backup. */
async function withoutLongWait(tx: Queryable, statements: readonly Statement[]): Promise<void> {
  await tx.query(sql`SET LOCAL lock_timeout = '2s'`);
  for (const statement of statements) {
    await tx.query(statement).catch((cause: unknown) => {
      throw codeOf(cause) === LOCK_NOT_AVAILABLE ? new Unavailable("The audit records are in use.", { cause }) : cause;
    });
  }
}
