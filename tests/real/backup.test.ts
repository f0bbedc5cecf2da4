import { rm } from "node:fs/promises";
import { join } from "node:path";
import { serviceNames } from "@falaj/contracts";
import { expect, onTestFinished, test } from "vitest";
import { rolesScript } from "../../packages/cli/src/deployed/database-roles.ts";
import { expectRestored, leaveWorkWaiting, readNetwork, sendTheRest, writeNetwork } from "../harness/backup-story.ts";
import { aFolder, runFalaj, startLocalProcess } from "../harness/index.ts";
import { postgresServer, query } from "./servers/postgres.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const roles = rolesScript(new Map(serviceNames.map((name) => [name, "test-only"])));
const owners = "SELECT schemaname, tablename, tableowner FROM pg_tables WHERE schemaname !~ '^pg_' ORDER BY 1, 2";

async function aServer() {
  const folder = await scratchFolder();
  const server = await postgresServer(folder);
  await server.start();
  onTestFinished(() => server.stop().then(() => rm(folder, { recursive: true })));
  return { DATABASE_URL: server.url, FALAJ_DATA_DIR: aFolder() };
}

async function startOn(settings) {
  const local = await startLocalProcess({ ...settings, FALAJ_SANDBOX_STRANGERS: "accept" });
  onTestFinished(() => local.kill("SIGKILL"));
  return local;
}

test("PostgreSQL is backed up while it runs, and comes back on another server with its owners", async () => {
  const [lost, restored] = await Promise.all([aServer(), aServer()]);
  const backup = join(aFolder(), "backup");
  const refusal = (reason) => ({ code: 2, stderr: expect.stringContaining(reason) });
  await query(lost.DATABASE_URL, roles);
  const first = await startOn(lost);
  const invoices = await leaveWorkWaiting(first.falaj);
  // Local mode migrates as one user; in a deployment each service's role makes its own tables.
  await query(lost.DATABASE_URL, "ALTER TABLE ledger.documents OWNER TO falaj_ledger");
  expect(await runFalaj(["backup", backup], { env: lost })).toMatchObject({ code: 0 });
  await sendTheRest(first.falaj);
  await first.kill("SIGKILL");

  const overLost = { ...lost, FALAJ_DATA_DIR: aFolder() };
  expect(await runFalaj(["restore", backup], { env: overLost })).toMatchObject(refusal("The database is not empty"));
  expect(await runFalaj(["restore", backup], { env: restored })).toMatchObject(refusal("lacks the roles falaj_audit"));
  await query(restored.DATABASE_URL, roles);
  expect(await runFalaj(["restore", backup], { env: restored })).toMatchObject({ code: 0, stderr: "" });
  expect(await query(restored.DATABASE_URL, owners)).toEqual(await query(lost.DATABASE_URL, owners));

  const [network] = await query(lost.DATABASE_URL, readNetwork);
  await query(restored.DATABASE_URL, writeNetwork(network));
  await expectRestored((await startOn(restored)).falaj, invoices);
});
