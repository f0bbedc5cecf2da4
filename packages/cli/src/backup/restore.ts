import { cpSync, existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { createDatabase, createLogger, type Environment, Outbox, openPostgres } from "@falaj/platform";
import { DataFolder } from "../local/data-folder.ts";
import { privateServices } from "../services.ts";
import { embeddedDatabase, locationOf } from "./location.ts";
import { type Manifest, parts, verify } from "./manifest.ts";
import { load, query } from "./postgres.ts";

/** Far longer than a consumer that is well falls behind. */
const REPUBLISH_MS = 3_600_000;

/** Never over existing data, which may hold invoices that the backup lacks. */
export async function restore(backup: string, env: Environment): Promise<Manifest> {
  const { dataDir, url } = locationOf(env);
  const manifest = await verify(backup);
  if (manifest.database === "PostgreSQL" && !url)
    throw new Error("This backup is of PostgreSQL. Set DATABASE_URL to an empty database.");
  if (manifest.database === "embedded" && url)
    throw new Error("This backup is of the embedded database. Unset DATABASE_URL.");
  if (manifest.hasDataFolder && existsSync(dataDir) && readdirSync(dataDir).length > 0) {
    throw new Error(`${dataDir} is not empty. Move it aside, or set FALAJ_DATA_DIR to a new folder.`);
  }

  const services = await Promise.all(Object.values(privateServices).map((loadService) => loadService()));
  const marks = services.flatMap(({ afterRestore }) => afterRestore ?? []).join("\n");
  if (url) await restorePostgres(url, backup, manifest, marks);
  if (manifest.hasDataFolder) await restoreDataFolder(new DataFolder(dataDir), join(backup, parts.dataFolder), marks);
  return manifest;
}

async function restoreDataFolder(folder: DataFolder, source: string, marks: string): Promise<void> {
  const release = await folder.lock();
  try {
    const database = join(source, embeddedDatabase);
    cpSync(source, folder.path, { recursive: true, filter: (path) => path !== database });
    if (!existsSync(database)) return;
    // Marked aside, so that a crash here leaves no database that is free to send.
    const draft = folder.pathOf(`${embeddedDatabase}.new`);
    cpSync(database, draft, { recursive: true });
    const { openEmbedded } = await import("@falaj/platform/embedded");
    const { pool, close } = await openEmbedded(draft, createLogger("error"));
    await pool.query(marks).finally(close);
    renameSync(draft, folder.pathOf(embeddedDatabase));
  } finally {
    release();
  }
}

async function restorePostgres(
  url: string,
  backup: string,
  { roles, takenAt }: Manifest,
  marks: string,
): Promise<void> {
  const [table] = await query(
    url,
    "SELECT schemaname || '.' || tablename AS value FROM pg_tables WHERE schemaname !~ '^(pg_|information_schema$)' LIMIT 1",
  );
  if (table)
    throw new Error(`The database is not empty: it has ${table}. Restore into a new one, before any service starts.`);
  const present = await query(url, "SELECT rolname AS value FROM pg_roles");
  const missing = roles.filter((role) => !present.includes(role));
  if (missing.length > 0) {
    throw new Error(
      `The server lacks the roles ${missing.join(", ")}. Make them first, with postgres/roles.sql of your secrets.`,
    );
  }
  await load(url, join(backup, parts.dump), marks);
  await republish(url, new Date(Date.parse(takenAt) - REPUBLISH_MS).toISOString());
}

/** An event that had left its outbox and not reached its consumer was in Kafka alone. Consumers skip the others. */
async function republish(url: string, since: string): Promise<void> {
  const publishers = await query(url, "SELECT schemaname AS value FROM pg_tables WHERE tablename = 'published_events'");
  const log = createLogger("error");
  const { pool, close } = openPostgres({ url, poolSize: 2 }, log);
  const db = createDatabase(pool);
  await Promise.all(publishers.map((name) => new Outbox({ name, db, log }).republish(since))).finally(close);
}
