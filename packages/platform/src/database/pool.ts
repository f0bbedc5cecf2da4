import pg from "pg";
import type { Logger } from "../telemetry/log.ts";

export interface Storage {
  readonly pool: pg.Pool;
  close(): Promise<void>;
}

export function openPostgres(settings: { url: string; poolSize: number }, log: Logger): Storage {
  const pool = createPool({ connectionString: settings.url, max: settings.poolSize, keepAlive: true }, log);
  return { pool, close: () => pool.end() };
}

export function createPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool({ connectionTimeoutMillis: 10_000, idleTimeoutMillis: 60_000, ...config });
  // A dropped connection fails its query, if it has one. Unheard, the event would also end the process.
  pool.on("connect", (client) => client.on("error", (error) => log.warn(`database connection lost: ${error.message}`)));
  pool.on("error", () => {});
  return pool;
}
