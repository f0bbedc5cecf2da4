import pg from "pg";
import type { Logger } from "../telemetry/log.ts";

export interface Storage {
  readonly pool: pg.Pool;
  close(): Promise<void>;
}

export function openPostgres(settings: { url: string; poolSize: number }, log: Logger): Storage {
  // The system's own delay is two hours, for which a query to a host that has vanished would hold its connection.
  const probes = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
  const pool = createPool({ connectionString: settings.url, max: settings.poolSize, ...probes }, log);
  return { pool, close: () => pool.end() };
}

/**
 * Compiling a statement costs more than any of ours takes to run. We look up recent rows by key, which the default
 * page cost takes for seeks on a spinning disk. And lz4, where PostgreSQL has it, is several times the faster.
 */
const sessionSettings = `
  SELECT set_config('jit', 'off', false), set_config('random_page_cost', '1.1', false);
  SELECT set_config(name, 'lz4', false) FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)`;

export function createPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: 60_000,
    onConnect: (client) => client.query(sessionSettings),
    ...config,
  });
  // A dropped connection fails its query, if it has one. Unheard, the event would also end the process.
  pool.on("connect", (client) => client.on("error", (error) => log.warn(`database connection lost: ${error.message}`)));
  pool.on("error", () => {});
  return pool;
}
