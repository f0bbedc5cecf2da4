import type { Queryable } from "./database.ts";
import { identifier, sql } from "./sql.ts";

/**
 * Vacuums and analyses the tables that have grown by half. PGlite has no autovacuum, and PostgreSQL's comes once a
 * minute: too late for a burst on a young table, whose stale statistics would make each batch read all of it.
 */
export async function vacuumGrownTables(db: Queryable, schema: string): Promise<void> {
  const grown = await db.query<{ name: string }>(sql`
    SELECT relname AS name FROM pg_class
    WHERE relnamespace = ${schema}::regnamespace AND relkind = 'r' AND pg_relation_size(oid) / 8192 > relpages * 1.5 + 16`);
  for (const { name } of grown) {
    await db.query(sql`VACUUM (ANALYZE, SKIP_LOCKED) ${identifier(schema)}.${identifier(name)}`);
  }
}
