import {
  type Compilable,
  type DeleteResult,
  type InsertResult,
  isOperationNodeSource,
  type OperationNodeSource,
  type RawBuilder,
  type Simplify,
  sql,
  type UpdateResult,
} from "kysely";
import pg from "pg";
import { headroom } from "../fairness/index.ts";
import { sha256Of } from "../hashes.ts";
import { type Compiled, compile, concatenate } from "./sql.ts";

/** What `tables` builds. */
export type Statement<Row = unknown> = (Compilable<Row> | RawBuilder<Row> | Compiled<Row>) & OperationNodeSource;

type RowsOf<Row> = Row extends InsertResult | UpdateResult | DeleteResult ? never : Simplify<Row>;

/** An INSERT, UPDATE or DELETE whose own WITH changes nothing, or several, or nothing. */
export type Write = Statement | { readonly statement: Statement; afterCommit(): void } | readonly Write[] | undefined;

export interface Queryable {
  /** Columns come back in camel case, `bigint` as a number, `numeric` and `date` as text. */
  query<Row>(statement: Statement<Row>): Promise<RowsOf<Row>[]>;
  /** Makes all the writes as one statement: atomic, in one round trip. No two may change the same row. */
  write(...writes: Write[]): Promise<void>;
}

export interface Database extends Queryable {
  /** Inside, use `tx` alone and make no call: in local mode all services share one connection. */
  transaction<Result>(work: (tx: Queryable) => Promise<Result>): Promise<Result>;
}

export type Run = (text: string, values: unknown[], name?: string) => Promise<unknown[]>;

export function createDatabase(pool: pg.Pool): Database {
  const runAlone = runOn(pool);
  // Nearly all work goes on from the answer to a statement, so this is where it can wait for light requests.
  const runInTurn: Run = (...statement) => runAlone(...statement).finally(() => headroom.giveWay());
  return {
    ...queryable(runInTurn, (hook) => hook()),
    transaction: async (work) => {
      await headroom.giveWay();
      const client = await pool.connect();
      const run = runOn(client);
      let isSound = true;
      try {
        return await withAfterCommit(async (queryableOn) => {
          await client.query("BEGIN");
          const result = await work(queryableOn(run));
          // After an error that the work swallowed, COMMIT rolls back and says so only here.
          if ((await client.query("COMMIT")).command !== "COMMIT") throw new Error("The transaction was rolled back.");
          return result;
        });
      } catch (error) {
        await client.query("ROLLBACK").catch(() => (isSound = false));
        throw error;
      } finally {
        client.release(!isSound);
      }
    },
  };
}

/** Until the transaction ends, nobody else gets the lock of this name. */
export async function takeLock(tx: Queryable, name: string): Promise<void> {
  await tx.query(sql`SELECT 1 FROM pg_advisory_xact_lock(hashtext(${name}))`);
}

/** Runs a transaction of any driver, and its writes' hooks once it has committed. */
export async function withAfterCommit<Result>(
  transaction: (queryableOn: (run: Run) => Queryable) => Promise<Result>,
): Promise<Result> {
  const hooks: (() => void)[] = [];
  const result = await transaction((run) => queryable(run, (hook) => hooks.push(hook)));
  for (const hook of hooks) hook();
  return result;
}

function queryable(run: Run, afterCommit: (hook: () => void) => void): Queryable {
  const query = async <Row>(statement: Statement<Row>): Promise<RowsOf<Row>[]> => {
    const { text, values, keepsPlan } = compile(statement);
    return (await run(text, [...values], keepsPlan ? sha256Of(text).slice(0, 32) : undefined)) as RowsOf<Row>[];
  };
  const write = async (...writes: Write[]): Promise<void> => {
    const parts = writes.flatMap(partsOf);
    if (parts.length === 0) return;
    const steps = parts.flatMap(({ statement }, index) => [
      `${index === 0 ? "WITH" : "),"} write_${index} AS (`,
      compile(statement),
    ]);
    await query(concatenate([...steps, ") SELECT 1"]));
    for (const part of parts) if (part.afterCommit) afterCommit(part.afterCommit);
  };
  return { query, write };
}

function partsOf(write: Write): { statement: Statement; afterCommit?: () => void }[] {
  if (write === undefined) return [];
  if (isOperationNodeSource(write)) return [{ statement: write }];
  return "statement" in write ? [write] : write.flatMap(partsOf);
}

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
// A Date would move the day with the server's time zone.
types.setTypeParser(pg.types.builtins.DATE, String);

function runOn(connection: pg.Pool | pg.PoolClient): Run {
  return async (text, values, name) => {
    const { fields, rows } = await connection.query<unknown[]>({ name, text, values, types, rowMode: "array" });
    const keys = fields.map(({ name }) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));
    return rows.map((cells) => {
      const row: Record<string, unknown> = {};
      for (let index = 0; index < keys.length; index++) row[keys[index] as string] = cells[index];
      return row;
    });
  };
}
