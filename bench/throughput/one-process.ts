import { fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type LocalProcess, startLocalProcess } from "@falaj/tests/harness";
import { postgresServer, query } from "../../tests/real/servers/postgres.ts";
import { scratchFolder } from "../../tests/real/servers/scratch-folder.ts";
import { type Exchange, exchangeWith, targetOf } from "./exchange.ts";
import type { Target } from "./load.ts";

export interface Bench {
  /** The whole product in one process, on a database of its own. */
  product(
    name: string,
    settings?: Record<string, string>,
  ): Promise<LocalProcess & { databaseUrl: string; target: Target }>;
  exchange(product: LocalProcess & { databaseUrl: string }): Promise<Exchange>;
  /** It verifies the given product's tokens. */
  floor(product: LocalProcess): Promise<Target>;
}

/** Gives the work a real PostgreSQL, and stops whatever the work has started. */
export async function onPostgres(work: (bench: Bench) => Promise<void>): Promise<void> {
  const folder = await scratchFolder();
  const postgres = await postgresServer(folder);
  const cleanUps: (() => unknown)[] = [() => rmSync(folder, { recursive: true }), () => postgres.stop()];
  const database = async (name: string): Promise<string> => {
    await query(postgres.url, `CREATE DATABASE ${name}`);
    return postgres.url.replace(/postgres$/, name);
  };

  try {
    await postgres.start();
    await work({
      product: async (name, settings) => {
        const databaseUrl = await database(name);
        const local = await startLocalProcess({
          DATABASE_URL: databaseUrl,
          FALAJ_LOG_LEVEL: "warn",
          FALAJ_SANDBOX_STRANGERS: "accept",
          ...settings,
        });
        cleanUps.push(local.stop);
        return { ...local, databaseUrl, target: await targetOf(local.falaj) };
      },
      exchange: async ({ falaj, databaseUrl }) => {
        const exchange = await exchangeWith(falaj, databaseUrl);
        cleanUps.push(exchange.close);
        return exchange;
      },
      floor: async ({ falaj }) => {
        const floor = await startFloor(await database("floor"), (await falaj.anonymous.get("/info")).body.issuer);
        cleanUps.push(floor.stop);
        return { ...(await targetOf(falaj)), url: floor.url };
      },
    });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}

export async function startFloor(databaseUrl: string, issuer: string): Promise<{ url: string; stop(): void }> {
  const env = { ...process.env, DATABASE_URL: databaseUrl, ISSUER: issuer };
  const child = fork(new URL("floor.ts", import.meta.url), { env });
  const [url] = await once(child, "message");
  return { url, stop: () => child.kill() };
}
