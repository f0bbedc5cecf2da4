import { rmSync } from "node:fs";
import { type Falaj, startLocalProcess } from "@falaj/tests/harness";
import { startDeployment } from "../../tests/real/deployment/index.ts";
import { postgresServer } from "../../tests/real/servers/postgres.ts";
import { scratchFolder } from "../../tests/real/servers/scratch-folder.ts";

type Settings = Record<string, string>;

export interface Product {
  readonly falaj: Falaj;
  /** Undefined for the embedded database. */
  readonly databaseUrl?: string;
  /** One for each process. */
  readonly metricsUrls: Readonly<Record<string, string>>;
}

/** Takes what is to be done when the benchmark ends. */
export type AtEnd = (cleanUp: () => unknown) => void;

/** A way to run the product. Each `start` gives another installation, with a database of its own. */
export interface Stage {
  readonly title: string;
  readonly megabytesPerProcess: number;
  /** How many times slower than the floor it may be. */
  readonly targets: { readonly admission: number; readonly allTheWay: number };
  start(atEnd: AtEnd, settings?: Settings): Promise<Product>;
}

const common = { FALAJ_LOG_LEVEL: "warn", FALAJ_SANDBOX_STRANGERS: "accept" };

export const embedded: Stage = {
  title: "One process on the embedded database",
  megabytesPerProcess: 1000,
  targets: { admission: 2.5, allTheWay: 8 },
  start: async (atEnd, settings) => {
    const { falaj, stop } = await startLocalProcess({ ...common, ...settings });
    atEnd(stop);
    return { falaj, metricsUrls: { falaj: `${falaj.credentials.opsUrl}/ops/metrics` } };
  },
};

const oneProcess: Stage = {
  ...embedded,
  title: "One process on PostgreSQL",
  start: async (atEnd, settings) => {
    const databaseUrl = await startPostgres(atEnd);
    return { ...(await embedded.start(atEnd, { ...settings, DATABASE_URL: databaseUrl })), databaseUrl };
  },
};

export const deployed: Stage = {
  title: "Seven processes on Kafka",
  megabytesPerProcess: 300,
  targets: { admission: 7, allTheWay: 12 },
  start: async (atEnd, settings) => {
    const { gateways, services, servers, stop } = await startDeployment({ settings: { ...common, ...settings } });
    atEnd(stop);
    const urls = Object.entries(services).map(([name, [{ privateUrl }]]) => [name, `${privateUrl}/metrics`]);
    return { falaj: gateways[0], databaseUrl: servers.postgres.url, metricsUrls: Object.fromEntries(urls) };
  },
};

/** By the name on the command line. */
export function chosenStage(): Stage {
  const stages: Record<string, Stage> = { embedded, "one-process": oneProcess, deployed };
  const stage = stages[process.argv[2] ?? ""];
  if (!stage) throw new Error(`Name one of: ${Object.keys(stages).join(", ")}.`);
  return stage;
}

export async function startPostgres(atEnd: AtEnd): Promise<string> {
  const folder = await scratchFolder();
  atEnd(() => rmSync(folder, { recursive: true }));
  const postgres = await postgresServer(folder);
  atEnd(() => postgres.stop());
  await postgres.start();
  return postgres.url;
}

/** Stops whatever the work has started, last first. */
export async function withCleanUp(work: (atEnd: AtEnd) => Promise<void>): Promise<void> {
  const cleanUps: (() => unknown)[] = [];
  try {
    await work((cleanUp) => cleanUps.unshift(cleanUp));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
