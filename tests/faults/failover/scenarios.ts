import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../harness/index.ts";
import { query } from "../../real/servers/postgres.ts";
import type { PostgresPair } from "../../real/servers/postgres-pair.ts";
import type { Dice } from "../dice.ts";
import { tell } from "../tell.ts";
import type { Site } from "./site.ts";

export interface Loss {
  /** What a cluster manager does about it. */
  respond?(): Promise<void>;
  /** Brings back what was lost, once Falaj has recovered without it. */
  heal(): Promise<void>;
}

/** Resolves at the moment of the loss, from which recovery is timed. */
export type Scenario = (site: Site, dice: Dice) => Promise<Loss>;

/** How long the manager takes to notice, and the address to follow. Real ones take longer. */
const NOTICE_MS = 3000;

export const scenarios: Record<string, Scenario> = {
  /** The host lives, so its connections are closed. */
  "primary-killed": async ({ postgres }) => {
    await postgres.primary.kill();
    return { respond: () => failOver(postgres), heal: postgres.rebuildStandby };
  },

  /** The host is gone, so nothing is closed and nothing is refused. */
  "primary-silent": async ({ postgres }) => {
    postgres.address.isDeaf = true;
    postgres.address.silence();
    await postgres.primary.kill();
    return { respond: () => failOver(postgres), heal: postgres.rebuildStandby };
  },

  /** The old primary is back as a standby while the address still leads to it, and its connections stay open. */
  "primary-demoted": async ({ postgres }) => {
    await postgres.primary.stop();
    const respond = async (): Promise<void> => {
      await postgres.promote();
      await postgres.rejoin();
      await sleep(NOTICE_MS);
      postgres.address.target = postgres.primary.url;
    };
    return { respond, heal: async () => {} };
  },

  /** After a crash the primary shows commits that its standby never got, to callers who retry. Then it dies. */
  "commits-unconfirmed": async ({ postgres }) => {
    const { primary, replication } = postgres;
    replication.isDeaf = true;
    replication.silence();
    const respond = async (): Promise<void> => {
      await sleep(NOTICE_MS);
      const waiting = await query(primary.url, "SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
      assert.ok(waiting.length > 0, "No commit waited for the standby.");
      tell(`  ${waiting.length} commits wait for the standby.`);
      await primary.kill();
      await primary.start();
      await sleep(3 * NOTICE_MS);
      await primary.kill();
      await failOver(postgres);
    };
    return { respond, heal: postgres.rebuildStandby };
  },

  "broker-killed": async ({ kafka }, dice) => {
    const leaders = new Set((await kafka.partitions()).map(({ leader }) => leader));
    const node = dice.oneOf(kafka.nodes.filter(({ id }) => leaders.has(id)));
    await node.kill();
    return { heal: () => node.start().then(kafka.inSync) };
  },

  /** One of two ledgers loses its database in silence, just as it takes the lock on a tenant's arrivals. */
  "ledger-cut-off": async ({ postgres, ledgerLink }) => {
    await ledgerLink.cutAfter("arrivals ");
    const cutAt = performance.now();
    const holders = (pid = "pid"): Promise<{ pid: string }[]> =>
      query(
        postgres.primary.url,
        `SELECT pid FROM pg_locks JOIN pg_stat_activity USING (pid)
         WHERE locktype = 'advisory' AND granted AND usename = 'falaj_ledger' AND pid = ${pid}
           AND state_change < now() - interval '3 s' AND state = 'idle in transaction'`,
      );
    const watchLock = async (): Promise<void> => {
      const [holder] = await until(holders, ({ length }) => length > 0, 30_000);
      assert.ok(holder);
      while ((await holders(holder.pid)).length > 0) await sleep(500);
      tell(`  The lost ledger's lock was freed after ${((performance.now() - cutAt) / 1000).toFixed(0)} s.`);
    };
    const watched = watchLock();
    watched.catch(() => {});
    const heal = async (): Promise<void> => {
      await watched;
      ledgerLink.isDeaf = false;
    };
    return { heal };
  },
};

export async function failOver(postgres: PostgresPair): Promise<void> {
  await sleep(NOTICE_MS);
  await postgres.promote();
  Object.assign(postgres.address, { target: postgres.primary.url, isDeaf: false });
}
