import type { Socket } from "node:net";
import pg from "pg";
import { connectionFailure } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";

/** Who a connection is on the server. A process id alone may have passed to another. */
export interface Backend {
  readonly pid: number;
  readonly started: string;
}

export interface Watchdog {
  watch(client: pg.Client, backend: Backend): void;
  stop(): void;
}

const READ_ONLY = "25006";

/**
 * Drops connections that have gone silent, as behind a proxy that stops forwarding. To the client, a long statement
 * is just as silent, so the server is asked over a new connection whether it is working. It also drops those to a
 * server that has been demoted, and ends the sessions that other replicas have left in the middle of a request.
 */
export function createWatchdog(pool: pg.Pool, url: string, silenceMs: number, log: Logger): Watchdog {
  const sockets = new Map<object, Socket>();
  const inUse = new WeakSet<object>();
  pool.on("acquire", (client) => inUse.add(client));
  pool.on("release", (_error, client) => inUse.delete(client));

  const ask = async (text: string, { pid, started }: Backend): Promise<{ isWorking?: boolean }[] | undefined> => {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000, query_timeout: 5000 });
    client.on("error", () => {});
    try {
      await client.connect();
      return (await client.query(text, [pid, started])).rows;
    } catch {
      return undefined;
    } finally {
      void client.end();
    }
  };

  const examine = async (client: pg.Client, socket: Socket, backend: Backend): Promise<void> => {
    const traffic = (): number => socket.bytesRead + socket.bytesWritten;
    const before = traffic();
    const found = await ask(workingBackend, backend);
    if (socket.destroyed || !inUse.has(client)) return;
    if (found?.[0]?.isWorking || traffic() !== before) return void socket.setTimeout(silenceMs);

    log.warn({ silentForMs: silenceMs, backendPid: backend.pid }, "dropped a silent database connection");
    // The idle ones take the same path, and each would cost its next user the same wait. So would those in use, if
    // the address now leads to a server that does not know this one.
    const others = [...sockets].filter(([other]) => found?.length === 0 || !inUse.has(other)).map(([, other]) => other);
    for (const each of [socket, ...others]) each.destroy(connectionFailure("A connection to PostgreSQL went silent."));
    // The server may never hear of it, and would keep the transaction's locks.
    await ask(terminateBackend, backend);
  };

  /** The address may already lead to the new primary, which only new connections would find. */
  const dropAll = (): void => {
    const open = [...sockets.values()].filter(({ destroyed }) => !destroyed);
    if (open.length > 0) log.warn("dropped the connections to a database that has become read-only");
    for (const socket of open) socket.destroy(connectionFailure("PostgreSQL has become read-only."));
  };

  let isSweeping = false;
  const sweep = async (): Promise<void> => {
    if (isSweeping || sockets.size === 0) return;
    isSweeping = true;
    const ended = await pool.query(terminateAbandoned, [1.5 * silenceMs]).catch(() => undefined);
    if (ended?.rowCount) log.warn({ sessions: ended.rowCount }, "ended database sessions whose client has gone silent");
    isSweeping = false;
  };
  const sweeps = setInterval(sweep, silenceMs / 2).unref();

  return {
    stop: () => clearInterval(sweeps),
    watch: (client, backend) => {
      const socket = client.connection.stream as Socket;
      sockets.set(client, socket);
      socket.once("close", () => sockets.delete(client));
      client.connection.on("errorMessage", ({ code }: pg.DatabaseError) => code === READ_ONLY && dropAll());
      socket.setTimeout(silenceMs);
      socket.on("timeout", () => {
        if (inUse.has(client)) void examine(client, socket, backend);
        else if (socket.writableEnded) socket.destroy();
      });
    },
  };
}

// Untyped SQL: PostgreSQL's own views.
export const ownBackend = `
  SELECT pid, extract(epoch FROM backend_start)::text AS started FROM pg_stat_activity WHERE pid = pg_backend_pid()`;

// Untyped SQL: PostgreSQL's own views.
const theBackend = "FROM pg_stat_activity WHERE pid = $1 AND extract(epoch FROM backend_start)::text = $2";
/** An idle backend waits for its client, and so does one whose request or answer is stuck on the way. */
const workingBackend = `SELECT wait_event_type IS DISTINCT FROM 'Client' AS "isWorking" ${theBackend}`;
/** Never one that may be committing: ending its wait for the standby would show others what a failover can lose. */
const terminateBackend = `SELECT pg_terminate_backend(pid) ${theBackend} AND wait_event_type IN ('Client', 'Lock')`;

// Untyped SQL: PostgreSQL's own views. None of the server's deadlines ends a wait for the rest of a request.
const terminateAbandoned = `
  SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE usename = current_user AND datname = current_database()
    AND application_name = current_setting('application_name')
    AND state = 'active' AND wait_event = 'ClientRead' AND state_change < now() - $1 * interval '1 ms'`;
