import type { PGlite } from "@electric-sql/pglite";
import { driftOf, foldersWithSchema, writeMigration } from "./drift.ts";

export interface Outcome {
  exitCode: 0 | 1;
  message: string;
}

export async function checkMigrations(scratch: PGlite, root: string): Promise<Outcome> {
  const folders = foldersWithSchema(root);
  if (folders.length === 0) {
    return { exitCode: 1, message: "No Prisma schema found. Run this in the repository's root." };
  }
  const complaints: string[] = [];
  for (const folder of folders) {
    const drift = await driftOf(scratch, folder);
    if (drift) complaints.push(`${folder}: the migrations lack this to match schema.prisma:\n\n${drift}`);
  }
  return complaints.length > 0
    ? { exitCode: 1, message: complaints.join("\n") }
    : { exitCode: 0, message: `The migrations match the schema in ${folders.join(", ")}.` };
}

/** With no change in the schema, the migration is left for SQL that Prisma cannot express. */
export async function newMigration(scratch: PGlite, folder: string, name: string, now: Date): Promise<Outcome> {
  if (!/^[a-z0-9_]+$/.test(name)) return { exitCode: 1, message: `The name "${name}" may hold only a-z, 0-9 and _.` };
  const drift = await driftOf(scratch, folder);
  const file = writeMigration(folder, name, drift, now);
  return { exitCode: 0, message: drift ? `Wrote ${file}.` : `The schema has not changed, so ${file} is empty.` };
}
