import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { sha256Of } from "../hashes.ts";
import { codeOf } from "../outage.ts";

interface Migration {
  readonly name: string;
  readonly script: string;
  readonly checksum: string;
}

const historyTable = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** A script that begins so is meant for tables in use. It commits by itself, and gives way to whoever holds a lock. */
const ONLINE = "-- Online.";
const [LOCK_NOT_AVAILABLE, DEADLOCK] = ["55P03", "40P01"];

/**
 * Applies the missing migrations of the given `prisma` folders to one schema, and records them as Prisma does.
 * Each step is a transaction under a lock, so replicas may start together and a crash leaves nothing half done.
 */
export async function migrate(pool: pg.Pool, schema: string, folders: readonly string[]): Promise<void> {
  const migrations = (await Promise.all(folders.map(readMigrations))).flat();
  let failures = 0;
  for (let isDone = false; !isDone; ) {
    // Everyone queues behind a statement that waits for a lock. Only a wait of over a second stops an autovacuum.
    const patienceMs = Math.min(100 * (failures + 1), 1500);
    try {
      isDone = await takeStep(pool, schema, migrations, patienceMs);
      failures = 0;
    } catch (error) {
      if (codeOf(error) !== LOCK_NOT_AVAILABLE && codeOf(error) !== DEADLOCK) throw error;
      failures++;
      await setTimeout(4 * patienceMs);
    }
  }
}

/** One online migration, or all the others up to the next. Says whether they were the last. */
async function takeStep(pool: pg.Pool, schema: string, migrations: Migration[], patienceMs: number): Promise<boolean> {
  const client = await pool.connect();
  try {
    // A large table may take any time, and so may the replica that migrates it first.
    await client.query("BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0");
    await client.query("SELECT pg_advisory_xact_lock(hashtext($1))", [`migrate ${schema}`]);
    await enterSchema(client, schema);
    const pending = await missing(client, schema, migrations);
    const online = pending.findIndex(({ script }) => script.startsWith(ONLINE));
    const step = online < 0 ? pending : pending.slice(0, Math.max(online, 1));
    if (online === 0) await client.query(`SET LOCAL lock_timeout = ${patienceMs}`);
    for (const migration of step) await apply(client, migration);
    await client.query("COMMIT");
    return step.length === pending.length;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}

async function readMigrations(folder: string): Promise<Migration[]> {
  const root = join(folder, "migrations");
  const names = existsSync(root) ? (await readdir(root)).filter((name) => /^\d/.test(name)).sort() : [];
  return Promise.all(
    names.map(async (name) => {
      const script = (await readFile(join(root, name, "migration.sql"), "utf8")).replaceAll("\r\n", "\n");
      return { name, script, checksum: sha256Of(script) };
    }),
  );
}

async function enterSchema(client: pg.PoolClient, schema: string): Promise<void> {
  // A deployed role owns its schema but may not create one, which even IF NOT EXISTS would ask for.
  const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema]);
  if (rowCount === 0) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await client.query(`SET LOCAL search_path TO ${pg.escapeIdentifier(schema)}`);
  await client.query(historyTable);
}

async function missing(client: pg.PoolClient, schema: string, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations",
  );
  const applied = new Map(rows.map(({ name, checksum }) => [name, checksum]));
  const edited = migrations.find(({ name, checksum }) => (applied.get(name) ?? checksum) !== checksum);
  if (edited) throw new Error(`Migration ${edited.name} of ${schema} has been edited since it was applied.`);
  return migrations.filter(({ name }) => !applied.has(name));
}

async function apply(client: pg.PoolClient, { name, script, checksum }: Migration): Promise<void> {
  await client.query(script);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}
