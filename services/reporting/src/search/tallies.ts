import { groupBy, insertSelected, type SelectQueryBuilder, type Statement, sql, type Write } from "@falaj/platform";
import { type Tables, tables } from "#tables";
import { type Entry, TALLIED } from "./entry.ts";

type Counted = Pick<Entry, (typeof TALLIED)[number] | "createdAt">;
type Sums = SelectQueryBuilder<Tables, never, Omit<Tables["tallies"], "key" | "newestAt"> & { newestAt: Date }>;

/** Moves documents from their old tallies to their new ones. Needs search's lock. */
export function retally(changes: readonly { before: Counted | undefined; after: Counted }[]): Write {
  const moves = changes.flatMap(({ before, after }) => [
    { counted: after, by: 1 },
    ...(before ? [{ counted: before, by: -1 }] : []),
  ]);
  const byTally = groupBy(moves, ({ counted }) => JSON.stringify(TALLIED.map((name) => counted[name])));
  const sums = [...byTally.values()].map((alike) => ({
    ...(alike[0]?.counted as Counted),
    documents: alike.reduce((total, { by }) => total + by, 0),
    newestAt: new Date(Math.max(...alike.map(({ counted }) => new Date(counted.createdAt).getTime()))),
  }));
  const rows = tables.rowsOf("tallies", "sums", sums, [...TALLIED, "documents", "newestAt"]);
  return addToTallies(tables.selectFrom(rows).select([...TALLIED, "documents", "newestAt"]));
}

export function recountTallies(): Statement[] {
  const sums = tables
    .selectFrom("documents")
    .select(({ fn }) => [...TALLIED, fn.countAll<number>().as("documents"), fn.max("createdAt").as("newestAt")])
    .groupBy(TALLIED);
  return [tables.deleteFrom("tallies"), addToTallies(sums)];
}

const key = sql<string>`md5(ROW(${sql.join(TALLIED.map((name) => sql.ref(name)))})::text)`.as("key");

function addToTallies(sums: Sums): Statement {
  return insertSelected(tables.insertInto("tallies"), sums.select(key)).onConflict((conflict) =>
    conflict.columns(["tenantId", "key"]).doUpdateSet((eb) => ({
      documents: eb("tallies.documents", "+", eb.ref("excluded.documents")),
      newestAt: eb.fn<Date>("greatest", ["tallies.newestAt", "excluded.newestAt"]),
    })),
  );
}
