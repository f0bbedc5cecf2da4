import { sql } from "kysely";
import type { Queryable } from "./database.ts";

/**
 * Vacuums and analyses the tables that have grown by half. PGlite has no autovacuum, and PostgreSQL's comes once a
 * minute: too late for a burst on a young table, whose stale statistics would make each batch read all of it.
 */
export async function vacuumGrownTables(db: Queryable, schema: string): Promise<void> {
  // Untyped SQL: PostgreSQL's own catalogue.
  const grown = await db.query(sql<{ name: string }>`
    SELECT relname AS name FROM pg_class
    WHERE relnamespace = quote_ident(${schema})::regnamespace AND relkind = 'r' AND pg_relation_size(oid) / 8192 > relpages * 1.5 + 16`);
  // Untyped SQL: the name comes from the catalogue.
  for (const { name } of grown) await db.query(sql`VACUUM (ANALYZE, SKIP_LOCKED) ${sql.id(schema, name)}`);
}
