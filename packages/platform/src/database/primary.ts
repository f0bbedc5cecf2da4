import type pg from "pg";
import { messageOf } from "../outage.ts";

// Untyped SQL: PostgreSQL's own settings. With `off`, a crash would lose invoices that have been acknowledged.
const standing = `
  SELECT current_setting('transaction_read_only') = 'on' AS "isReadOnly",
    current_setting('synchronous_standby_names') <> '' AS "hasStandby",
    CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END`;

// Untyped SQL: a commit that changes no table. It cannot be called off, so the lock keeps others from piling up.
const roundTripToStandby = `
  SET LOCAL lock_timeout = '5s';
  SELECT pg_advisory_xact_lock(hashtext('round trip to the standby'));
  SELECT pg_logical_emit_message(true, 'falaj', '')`;

/**
 * Throws unless a new session can write, and sees only what a failover would keep. After a restart PostgreSQL shows
 * commits that its synchronous standby never confirmed, and the retry of one would be acknowledged as a duplicate.
 */
export async function demandPrimary(client: pg.ClientBase, deadlineMs: number): Promise<void> {
  const ask = (text: string) => client.query({ text, query_timeout: deadlineMs } as pg.QueryConfig);
  const [{ isReadOnly, hasStandby }] = (await ask(standing)).rows;
  if (isReadOnly) throw new Error("the server is read-only. DATABASE_URL must lead to the primary.");
  if (!hasStandby) return;
  await ask(roundTripToStandby).catch((cause: unknown) => {
    throw new Error(`a trial commit was not confirmed (${messageOf(cause)}). Is the synchronous standby up?`, {
      cause,
    });
  });
}
