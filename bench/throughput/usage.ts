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

/** Tables with their indexes, by what becomes of them. Queues are empty at rest, and the sandbox is not ours. */
export async function bytesPerInvoice(databaseUrl: string): Promise<{ kept: number; pruned: number }> {
  const [row] = await query<{ kept: string; pruned: string }>(
    databaseUrl,
    `SELECT sum(size) FILTER (WHERE NOT is_pruned) / invoices AS kept, sum(size) FILTER (WHERE is_pruned) / invoices AS pruned
     FROM (SELECT pg_total_relation_size(relid) AS size, relname IN ('published_events', 'consumed_events') AS is_pruned
           FROM pg_stat_user_tables WHERE schemaname NOT IN ('sandbox', 'public') AND relname <> 'jobs') tables,
          (SELECT count(*) AS invoices FROM ledger.documents) documents
     GROUP BY invoices`,
  );
  return { kept: Number(row?.kept), pruned: Number(row?.pruned) };
}
