import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { diffAgainstSchema } from "./schema-engine.ts";

const PLATFORM = join(import.meta.dirname, "../../../packages/platform");

export function openScratchDatabase(): Promise<PGlite> {
  return PGlite.create({ extensions: { pg_trgm } });
}

/** The SQL that the folder's migrations lack to match its Prisma schema; empty when they agree. */
export async function driftOf(scratch: PGlite, folder: string): Promise<string> {
  await scratch.exec("DROP SCHEMA IF EXISTS public, platform CASCADE; CREATE SCHEMA public; CREATE SCHEMA platform");
  // A service's migration may write to the platform's tables, which are no part of its own Prisma schema.
  await migrate(scratch, PLATFORM, "platform");
  await migrate(scratch, folder, "public, platform");
  await dropManualIndexes(scratch);
  return diffAgainstSchema(scratch, readFileSync(join(folder, "prisma/schema.prisma"), "utf8"));
}

async function migrate(scratch: PGlite, folder: string, searchPath: string): Promise<void> {
  await scratch.exec(`SET search_path TO ${searchPath}`);
  for (const migration of subfolders(join(folder, "prisma/migrations"))) {
    await scratch.exec(readFileSync(join(migration, "migration.sql"), "utf8")).catch((error: Error) => {
      throw new Error(`${migration} fails: ${error.message}`);
    });
  }
}

/** Prisma overlooks partial and expression indexes by itself. Any other is hidden from it by its name. */
async function dropManualIndexes(scratch: PGlite): Promise<void> {
  const { rows } = await scratch.query<{ name: string }>(
    "SELECT quote_ident(indexname) AS name FROM pg_indexes WHERE schemaname = 'public' AND indexname ~ '_manual$'",
  );
  for (const { name } of rows) await scratch.exec(`DROP INDEX ${name}`);
}

/** Returns the new file's path. */
export function writeMigration(folder: string, name: string, sql: string, now: Date): string {
  const timestamp = now.toISOString().replace(/\D/g, "").slice(0, 14);
  const migrations = join(folder, "prisma/migrations");
  const file = join(migrations, `${timestamp}_${name}`, "migration.sql");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, `${sql.trim()}\n`);
  return file;
}

/** Every package and service under `root` that has a Prisma schema. */
export function foldersWithSchema(root: string): string[] {
  return subfolders(root)
    .flatMap(subfolders)
    .filter((folder) => existsSync(join(folder, "prisma/schema.prisma")));
}

function subfolders(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "node_modules")
    .map((entry) => join(folder, entry.name))
    .sort();
}
