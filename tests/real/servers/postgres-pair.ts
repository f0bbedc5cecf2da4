import { appendFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freeUrl, type Postgres, postgresPrograms, query } from "./postgres.ts";
import type { Program } from "./program.ts";
import { startProxy, type TcpProxy } from "./proxy.ts";
import { becomesReady } from "./server.ts";

export type PostgresNode = Program & { readonly name: string; readonly url: string };

/** Its `url` is the address that follows the primary. Its methods do what a cluster manager would. */
export interface PostgresPair extends Postgres {
  readonly primary: PostgresNode;
  readonly standby: PostgresNode;
  /** Stands for a virtual address or a balancer. */
  readonly address: TcpProxy;
  /** The standby's way to the primary. */
  readonly replication: TcpProxy;
  /** The two change names, and the new primary commits alone. The address stays where it was. */
  promote(): Promise<void>;
  /** Makes the standby anew from a copy of the primary, and resolves when commits wait for it. */
  rebuildStandby(): Promise<void>;
  /** Starts a primary that was stopped in order, and has been replaced, as the standby of the new one. */
  rejoin(): Promise<void>;
  setSynchronous(isSynchronous: boolean): Promise<void>;
}

/** A primary and its synchronous standby. They run as programs, never in containers. */
export async function postgresPair(folder: string): Promise<PostgresPair> {
  const programs = await postgresPrograms(folder);
  const nodeAt = (name: string, url: string): PostgresNode => Object.assign(programs.server(name, url), { name, url });
  let primary = nodeAt("postgres-1", await freeUrl());
  let standby = nodeAt("postgres-2", await freeUrl(new URL(primary.url).password));
  const [address, replication] = await Promise.all([startProxy(primary.url), startProxy(primary.url)]);
  const fileOf = ({ name }: PostgresNode, file = ""): string => join(programs.home, name, file);
  await programs.initialise(primary.name, primary.url);
  await appendFile(
    fileOf(primary, "postgresql.conf"),
    `primary_conninfo = '${replication.url}'\nwal_keep_size = 1GB\nwal_retrieve_retry_interval = 500ms\n`,
  );

  const untilPrimarySays = async (condition: string): Promise<void> => {
    const probe = async (): Promise<boolean> => (await query(primary.url, `SELECT WHERE ${condition}`)).length > 0;
    if (!(await becomesReady(probe, () => !primary.isRunning))) throw new Error(`It never held that ${condition}.`);
  };
  const setSynchronous = async (isSynchronous: boolean): Promise<void> => {
    const names = isSynchronous ? "'*'" : "''";
    await query(primary.url, `ALTER SYSTEM SET synchronous_standby_names = ${names}`);
    await query(primary.url, "SELECT pg_reload_conf()");
    await untilPrimarySays(`current_setting('synchronous_standby_names') = ${names}`);
  };
  const rejoin = async (): Promise<void> => {
    await writeFile(fileOf(standby, "standby.signal"), "");
    Object.assign(replication, { target: primary.url, isDeaf: false }).reset();
    await standby.start();
    await untilPrimarySays("EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming')");
    await setSynchronous(true);
    await untilPrimarySays("EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')");
  };
  const rebuildStandby = async (): Promise<void> => {
    await standby.kill();
    await rm(fileOf(standby), { recursive: true, force: true });
    const copy = [`--dbname=${primary.url}`, `--pgdata=${standby.name}`, "--checkpoint=fast", "--no-sync"];
    await programs.run("pg_basebackup", copy);
    await rejoin();
  };
  const end = (how: "stop" | "kill") => async (): Promise<void> => {
    for (const proxy of [address, replication]) proxy.close();
    await Promise.all([primary[how](), standby[how]()]);
  };

  return {
    get primary() {
      return primary;
    },
    get standby() {
      return standby;
    },
    url: address.url,
    address,
    replication,
    rejoin,
    rebuildStandby,
    setSynchronous,
    promote: async () => {
      [primary, standby] = [standby, primary];
      await setSynchronous(false);
      await query(primary.url, "SELECT pg_promote()");
    },
    start: async () => {
      await primary.start();
      if (!standby.isRunning) await rebuildStandby();
    },
    stop: end("stop"),
    kill: end("kill"),
  };
}
