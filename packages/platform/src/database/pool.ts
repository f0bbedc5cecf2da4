import pg from "pg";
import { connectionFailure, messageOf } from "../outage.ts";
import { SettingsError } from "../settings/setting.ts";
import type { Logger } from "../telemetry/log.ts";
import { demandPrimary } from "./primary.ts";
import { type Backend, createWatchdog, ownBackend } from "./watchdog.ts";

export interface Storage {
  readonly pool: pg.Pool;
  close(): Promise<void>;
}

/** Whatever the server, the database or the role says. */
const sessionSettings = {
  // node-postgres and Prisma read and write values in these forms alone.
  client_encoding: "UTF8",
  DateStyle: "ISO, MDY",
  IntervalStyle: "postgres",
  TimeZone: "UTC",
  bytea_output: "hex",
  extra_float_digits: "1",
  array_nulls: "on",
  standard_conforming_strings: "on",
  // A statement that follows a lock must see what the last holder wrote.
  default_transaction_isolation: "read committed",
  // Compiling a statement costs more than any of ours takes to run.
  jit: "off",
  // We look up recent rows by key, which the default takes for seeks on a spinning disk.
  random_page_cost: "1.1",
};

/** The server keeps these, so they hold even when this process is frozen or cut off. Migrations lift them. */
const serverDeadlines = {
  statement_timeout: "10min",
  lock_timeout: "30s",
  // As long as a job's lease: whoever takes over the job finds its locks free.
  idle_in_transaction_session_timeout: "15s",
  // Otherwise the sessions of a host that has vanished would stay for two hours.
  tcp_keepalives_idle: "10",
  tcp_keepalives_interval: "5",
  tcp_user_timeout: "30s",
};

const CONNECT_MS = 10_000;

export function openPostgres(
  { url, poolSize, silenceMs = 10_000 }: { url: string; poolSize: number; silenceMs?: number },
  log: Logger,
): Storage {
  if (/^[^/]*\/\/([^/?]*@)?[^/?@]*,[^/?@]*([/?]|$)/.test(url))
    throw new SettingsError("DATABASE_URL names several hosts. Give it one address that follows the primary.");
  const onConnect = async (client: pg.ClientBase): Promise<void> => {
    await prepareSession(client, serverDeadlines);
    await demandPrimary(client, CONNECT_MS).catch((error: unknown) => Promise.reject(cannotConnect(error)));
    const [backend] = await whileConnecting<Backend>(client, ownBackend);
    if (backend) watchdog.watch(client as pg.Client, backend);
  };
  // Without probes, a firewall may forget a connection that waits for a long statement.
  const probes = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
  const server = { connectionString: url, fallback_application_name: "falaj" };
  const pool = createPool({ ...server, max: poolSize, onConnect, ...probes }, log);
  const watchdog = createWatchdog(pool, url, silenceMs, log);
  return {
    pool,
    close: () => {
      watchdog.stop();
      return pool.end();
    },
  };
}

export function createPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    Client: OutageClient,
    connectionTimeoutMillis: CONNECT_MS,
    idleTimeoutMillis: 60_000,
    onConnect: async (client) => {
      // Untyped SQL: PGlite's one session outlives a connection, and the next would prepare the same names again.
      await client.query("DEALLOCATE ALL");
      await prepareSession(client);
    },
    ...config,
  });
  // A dropped connection fails its query, if it has one. Unheard, the event would also end the process.
  pool.on("connect", (client) => client.on("error", (error) => log.warn(`database connection lost: ${error.message}`)));
  pool.on("error", () => {});
  return pool;
}

/** No input causes a failure to connect, so each is an outage, whatever code the server gives it. */
class OutageClient extends pg.Client {
  override connect(): Promise<pg.Client>;
  override connect(done: (error: Error) => void): void;
  override connect(done?: (error: Error) => void): Promise<pg.Client> | undefined {
    if (!done) return super.connect();
    super.connect((error: Error) => done(error && cannotConnect(error)));
  }
}

function cannotConnect(cause: unknown): Error {
  return connectionFailure(`Cannot connect to PostgreSQL: ${messageOf(cause)}`, cause);
}

async function whileConnecting<Row extends object>(client: pg.ClientBase, text: string): Promise<Row[]> {
  const query = { text, query_timeout: CONNECT_MS };
  const { rows } = await client.query<Row>(query).catch((error: unknown) => Promise.reject(cannotConnect(error)));
  return rows;
}

async function prepareSession(client: pg.ClientBase, more: Record<string, string> = {}): Promise<void> {
  const settings = Object.entries({ ...sessionSettings, ...more }).map(
    ([name, value]) => `set_config('${name}', '${value}', false)`,
  );
  // Untyped SQL: PostgreSQL's own views. lz4, where PostgreSQL has it, is several times the faster.
  const text = `
    SELECT current_setting('server_encoding') AS encoding, ${settings.join(", ")},
      (SELECT set_config(name, 'lz4', false) FROM pg_settings
       WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals))`;
  const [session] = await whileConnecting<{ encoding: string }>(client, text);
  if (session?.encoding === "UTF8") return;
  throw new SettingsError(
    `The database's encoding is ${session?.encoding}, and Falaj needs UTF8 to keep names in any script. ` +
      "Create it with ENCODING 'UTF8' TEMPLATE template0.",
  );
}
