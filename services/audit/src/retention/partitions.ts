import { codeOf, type Database, type Queryable, sql, Unavailable } from "@falaj/platform";
import { tables } from "#tables";

/** What one tenant has in a partition. */
export interface Share {
  readonly tenantId: string;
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

  async oldest(db: Queryable = this.#db): Promise<number | undefined> {
    // Untyped SQL: PostgreSQL's own catalogue.
    const [oldest] = await db.query(sql<{ year: number }>`
      SELECT right(inhrelid::regclass::text, 4)::int AS year FROM pg_inherits
      WHERE inhparent = 'audit.records'::regclass ORDER BY year LIMIT 1`);
    return oldest?.year;
  }

  sharesOf(year: number): Promise<Share[]> {
    return this.#db.query(
      tables
        .selectFrom("records")
        .select(({ fn }) => [
          "tenantId",
          fn.countAll<number>().as("count"),
          fn.max("sequence").as("last"),
          fn.min("occurredAt").$castTo<Date>().as("earliest"),
          fn.max("occurredAt").$castTo<Date>().as("latest"),
        ])
        .where("year", "=", year)
        .groupBy("tenantId"),
    );
  }

  async drop(tx: Queryable, year: number): Promise<void> {
    // Appends would queue behind a drop that waits, as it does during a backup.
    await tx.query(sql`SET LOCAL lock_timeout = '2s'`);
    // Untyped SQL: Prisma knows no partitions.
    await tx.query(sql`DROP TABLE ${sql.id("audit", `records_${year}`)}`).catch((cause: unknown) => {
      throw codeOf(cause) === LOCK_NOT_AVAILABLE ? new Unavailable("The audit records are in use.", { cause }) : cause;
    });
  }
}
