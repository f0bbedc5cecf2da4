// Run by hand: `npx tsx tests/releases/upgrade-under-load.ts <a built checkout of 0.2.0> [documents]`.
// Release 0.2.0 admits invoices while the ledger is migrated under it. The migration is killed three times.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createLogger, migrateService, openPostgres, sha256Of } from "@falaj/platform";
import pg from "pg";
import { documentPath, Falaj, startLocalProcess, until } from "../harness/index.ts";
import { postgresServer, query } from "../real/servers/postgres.ts";
import { scratchFolder } from "../real/servers/scratch-folder.ts";
import { digestOf, multiplyLedger } from "./large-ledger.ts";

const SEEDS = 100;
const COPIES = "%/%";
const [checkout, size = "100000"] = process.argv.slice(2);
if (!checkout) throw new Error("Name a built checkout of release 0.2.0.");

if (checkout === "--migrate") {
  const { pool, close } = openPostgres({ url: process.env.DATABASE_URL ?? "", poolSize: 1 }, createLogger("error"));
  await migrateService(pool, { name: "ledger", folder: "services/ledger" }).finally(close);
} else {
  const folder = await scratchFolder();
  const postgres = await postgresServer(folder);
  await postgres.start();
  try {
    await upgrade(resolve(checkout), postgres.url, join(folder, "data"));
  } finally {
    await postgres.stop();
    await rm(folder, { recursive: true });
  }
}

async function upgrade(oldRelease: string, url: string, dataDir: string): Promise<void> {
  const settings = { DATABASE_URL: url, FALAJ_DATA_DIR: dataDir, FALAJ_SANDBOX_STRANGERS: "accept" };
  const old = await startOldRelease(oldRelease, settings);
  const { erp, anEnvelope } = old.falaj.tenant("demo");
  const stranger = { endpoint: { value: "1000000009" }, taxRegistrationId: "100000000900003" };
  const admit = (id: string, buyer: object = stranger) => erp.ingest(anEnvelope({ id, buyer }));
  // One in nine goes to another tenant, which makes a tenth of the documents received ones.
  for (let seed = 0; seed < SEEDS * 0.9; seed++) await admit(`seed-${seed}`, seed % 9 === 0 ? {} : stranger);
  await until(
    () => query(url, "SELECT FROM ledger.legs WHERE state = 'REPORTED'"),
    (reported) => reported.length === SEEDS,
    300_000,
  );
  await multiplyLedger(url, Number(size) / SEEDS);
  const before = await digestOf(url, COPIES);

  const admitted: string[] = [];
  let [sent, longestMs, refused, isServing] = [0, 0, 0, true];
  const erps = Array.from({ length: 4 }, async () => {
    while (isServing) {
      const [id, sentAt] = [`live-${sent++}`, performance.now()];
      if ((await admit(id).catch(() => undefined))?.status === 201) admitted.push(id);
      else refused++;
      longestMs = Math.max(longestMs, performance.now() - sentAt);
      await setTimeout(100);
    }
  });
  const during = async (title: string, work: () => Promise<unknown>): Promise<void> => {
    const [admittedBefore, startedAt] = [admitted.length, performance.now()];
    [longestMs, refused] = [0, 0];
    await work();
    await setTimeout(3000);
    const cells = [performance.now() - startedAt, admitted.length - admittedBefore, refused, longestMs];
    console.log(`| ${title} | ${cells.map(Math.round).join(" | ")} |`);
  };
  console.log("| Release 0.2.0, while | ms | Admitted | Refused | Longest answer, ms |\n|---|---|---|---|---|");
  await during("nothing happens", () => setTimeout(5000));
  await during("the migration is killed as it checks the old table", () => migrate(url, "VALIDATE CONSTRAINT"));
  await during("it is killed as it attaches that", () => migrate(url, "ATTACH PARTITION"));
  await during("it is killed in the step that ends 0.2.0's service", () => migrate(url, '"sending_since"'));
  await during("it runs to its end", () => migrate(url));
  isServing = false;
  await Promise.all(erps);
  await old.kill();
  const steps = await query(
    url,
    `SELECT migration_name AS migration, round(extract(epoch FROM finished_at - started_at) * 1000)::int AS "ms into its transaction"
     FROM ledger._prisma_migrations WHERE started_at > (SELECT min(started_at) FROM ledger._prisma_migrations) ORDER BY finished_at`,
  );
  console.table(steps);

  assert.deepEqual(await digestOf(url, COPIES), before);
  await expectWhole(settings, admitted);
  console.log(
    `${before?.documents} documents are unchanged. All ${admitted.length} that came meanwhile were reported.`,
  );
}

async function startOldRelease(folder: string, settings: Record<string, string>) {
  const env = { ...settings, FALAJ_PORT: "0", FALAJ_OPS_PORT: "0", FALAJ_RATE_LIMIT: "0", FALAJ_LOG_LEVEL: "silent" };
  const execArgv = ["--import", new URL("../harness/end-with-parent.mjs", import.meta.url).href];
  const child = fork(join(folder, "dist", "falaj.js"), ["start"], {
    env,
    execArgv,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const ended = once(child, "exit");
  const connect = () => Falaj.at(join(settings.FALAJ_DATA_DIR ?? "", "credentials.json")).catch(() => undefined);
  const falaj = (await until(connect, Boolean, 300_000)) as Falaj;
  return { falaj, kill: () => child.kill("SIGKILL") && ended };
}

/** In a process of its own, which is killed once it runs the script that holds `killAt`. */
async function migrate(url: string, killAt?: string): Promise<void> {
  const child = fork(import.meta.filename, ["--migrate"], {
    env: { DATABASE_URL: `${url}?application_name=migrating` },
  });
  const ended = once(child, "exit");
  const watcher = new pg.Client(url);
  await watcher.connect();
  const running = "SELECT FROM pg_stat_activity WHERE application_name = 'migrating' AND strpos(query, $1) > 0";
  while (killAt && child.exitCode === null && (await watcher.query(running, [killAt])).rowCount === 0)
    await setTimeout(2);
  if (killAt) child.kill("SIGKILL");
  assert.deepEqual(await ended, killAt ? [null, "SIGKILL"] : [0, null], "The migration did not end where it should.");
  // The server rolls back once it finds its client gone.
  await until(
    () => watcher.query(running, [""]),
    ({ rowCount }) => rowCount === 0,
    300_000,
  );
  await watcher.end();
}

async function expectWhole(settings: Record<string, string>, admitted: readonly string[]): Promise<void> {
  const { falaj, stop } = await startLocalProcess(settings);
  const { erp } = falaj.tenant("demo");
  await until(
    () => query(settings.DATABASE_URL ?? "", "SELECT FROM ledger.legs WHERE state = 'PENDING' LIMIT 1"),
    (pending) => pending.length === 0,
    600_000,
  );
  for (const id of ["seed-1/1", ...admitted]) {
    const { body } = await erp.get(documentPath(id));
    const { bytes } = await erp.get(documentPath(id, "/ubl"), { accept: "application/xml" });
    assert.equal(sha256Of(bytes), body.artifact.sha256);
    assert.deepEqual(await erp.legsOf(id), { TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
  }
  await stop();
}
