import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createLogger, migrateService, openPostgres, productPath } from "@falaj/platform";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { digestOf, multiplyLedger } from "../releases/large-ledger.ts";
import { postgresServer, query } from "./servers/postgres.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
afterAll(() => postgres.stop().then(() => rm(folder, { recursive: true })));

const { url } = postgres;
const ledger = { name: "ledger", folder: "services/ledger" };

/** With the columns that release 0.2.0 knows. */
const storeAsOldRelease = (id) =>
  query(
    url,
    `INSERT INTO ledger.artifacts (tenant_id, integration_id, bytes, sha256) VALUES ('demo', '${id}', '', '');
     INSERT INTO ledger.transmissions (backend_tx_id, tenant_id, integration_id, leg, ordinal, network, sending_since)
     VALUES ('${id}', 'demo', '${id}', 'TRANSPORT', 1, 'sandbox', NULL)`,
  );

test("the ledger of 0.2.0 is partitioned while it is written to, and a death at any step loses nothing", async () => {
  const dump = readFileSync(productPath("tests/releases/0.2.0/database.sql"), "utf8");
  // The fixture has a setting of a column that this server may not know.
  await query(url, dump.replace(/^ALTER TABLE ONLY .* SET \(.*\);$/gm, ""));
  await multiplyLedger(url, 50);
  const before = await digestOf(url, "%");
  const { pool, close } = openPostgres({ url, poolSize: 2 }, createLogger("silent"));
  onTestFinished(close);
  const dieAfter = (step) =>
    query(
      url,
      `CREATE OR REPLACE FUNCTION die() RETURNS trigger LANGUAGE plpgsql
       AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(60); END';
       CREATE OR REPLACE TRIGGER die BEFORE INSERT ON ledger._prisma_migrations FOR EACH ROW
       WHEN (NEW.migration_name LIKE '%${step}') EXECUTE FUNCTION die()`,
    );

  // A backup holds such a lock for as long as it runs. The migration waits, and writers do not wait with it.
  const backup = await pool.connect();
  await backup.query("BEGIN; LOCK ledger.artifacts IN ACCESS SHARE MODE");
  await dieAfter("_months");
  const waiting = migrateService(pool, ledger).catch((error) => error);
  await expect.poll(() => query(url, "SELECT FROM pg_locks WHERE NOT granted"), { interval: 10 }).toHaveLength(1);
  await storeAsOldRelease("live-0");
  await backup.query("COMMIT").finally(() => backup.release());
  expect((await waiting).message).toContain("terminat");

  for (const step of ["_months_checked", "_partitions", "_review"]) {
    await dieAfter(step);
    await expect(migrateService(pool, ledger)).rejects.toThrow("terminat");
    await storeAsOldRelease(`live${step}`);
  }
  await expect(storeAsOldRelease("live-0")).rejects.toMatchObject({ constraint: "artifacts_earlier_pkey" });

  await dieAfter("nothing");
  await Promise.all([migrateService(pool, ledger), migrateService(pool, ledger)]);
  expect(await digestOf(url, "%")).toEqual(before);
  expect(await query(url, "SELECT FROM ledger.artifacts WHERE integration_id LIKE 'live%'")).toHaveLength(4);
  // That release would misread what the new one stores.
  for (const column of ["invoice", "bytes"])
    await expect(query(url, `SELECT ${column} FROM ledger.artifacts`)).rejects.toThrow("does not exist");
});
