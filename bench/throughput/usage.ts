import { query } from "../../tests/real/servers/postgres.ts";

export interface Usage {
  readonly megabytes: number;
  /** What V8 holds for JavaScript's heap. It swings by a hundred megabytes between collections. */
  readonly heapMegabytes: number;
  readonly cpuSeconds: number;
}

/** The process's own account of itself. The scrape is counted too, as it would be in production. */
export async function usageOf(metricsUrl: string): Promise<Usage> {
  const page = await (await fetch(metricsUrl)).text();
  const metric = (name: string): number => Number(new RegExp(`^${name} (\\S+)`, "m").exec(page)?.[1]);
  return {
    megabytes: metric("process_resident_memory_bytes") / 1e6,
    heapMegabytes: metric("nodejs_heap_size_total_bytes") / 1e6,
    cpuSeconds: metric("process_cpu_seconds_total"),
  };
}

export interface TableSize {
  readonly name: string;
  /** After 30 to 75 days. */
  readonly isPruned: boolean;
  readonly rows: number;
  readonly indexes: number;
}

/** In bytes after `VACUUM FULL`, a partition as part of its table. Queues are empty at rest, and the sandbox is not ours. */
export async function tableSizes(databaseUrl: string): Promise<TableSize[]> {
  await query(databaseUrl, "VACUUM FULL");
  return query<TableSize>(
    databaseUrl,
    `SELECT coalesce(pg_partition_root(relid), relid)::regclass::text AS name,
       bool_or(relname IN ('published_events', 'consumed_events')) AS "isPruned",
       sum(pg_table_size(relid))::float8 AS rows, sum(pg_indexes_size(relid))::float8 AS indexes
     FROM pg_stat_user_tables WHERE schemaname NOT IN ('sandbox', 'public') AND relname <> 'jobs' GROUP BY 1 ORDER BY 1`,
  );
}

/** What each invoice added. An empty table has pages too, which a short run would else charge to its few invoices. */
export function growthOf(before: readonly TableSize[], after: readonly TableSize[], invoices: number): TableSize[] {
  return after
    .map((table) => {
      const { rows = 0, indexes = 0 } = before.find(({ name }) => name === table.name) ?? {};
      return { ...table, rows: (table.rows - rows) / invoices, indexes: (table.indexes - indexes) / invoices };
    })
    .filter(({ rows, indexes }) => rows + indexes > 0);
}
