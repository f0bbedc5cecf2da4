import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { createLogger } from "@falaj/platform";
import { openEmbedded } from "@falaj/platform/embedded";
import { expect, onTestFinished, test } from "vitest";
import { expectRestored, leaveWorkWaiting, readNetwork, sendTheRest, writeNetwork } from "../harness/backup-story.ts";
import { aFolder, runFalaj, startLocalProcess } from "../harness/index.ts";

async function startOn(dataDir) {
  const local = await startLocalProcess({ FALAJ_DATA_DIR: dataDir, FALAJ_SANDBOX_STRANGERS: "accept" });
  onTestFinished(() => local.kill("SIGKILL"));
  return local;
}

async function queryIn(dataDir, statement) {
  const { pool, close } = await openEmbedded(join(dataDir, "database"), createLogger("error"));
  return (await pool.query(statement).finally(close)).rows;
}

test("local mode comes back from a backup whole, paused, and sends nothing twice", { timeout: 240_000 }, async () => {
  const [lost, restored, backup] = [aFolder(), aFolder(), join(aFolder(), "backup")];
  const falajIn = (dataDir, ...args) => runFalaj(args, { env: { FALAJ_DATA_DIR: dataDir } });
  const refusal = (reason) => ({ code: 2, stderr: expect.stringContaining(reason) });

  const first = await startOn(lost);
  const before = await leaveWorkWaiting(first.falaj);
  expect(await falajIn(lost, "backup", backup)).toMatchObject(refusal("Stop it first"));
  expect(existsSync(backup)).toBe(false);
  await first.kill("SIGKILL");
  expect(await falajIn(lost, "backup", backup)).toMatchObject({ code: 0 });
  expect(await falajIn(lost, "backup", backup)).toMatchObject(refusal("already exists"));

  const second = await startOn(lost);
  await sendTheRest(second.falaj);
  await second.kill("SIGTERM");

  expect(await falajIn(lost, "restore", backup)).toMatchObject(refusal("is not empty"));
  expect(await falajIn(restored, "restore", backup)).toMatchObject({ code: 0 });
  const [network] = await queryIn(lost, readNetwork);
  await queryIn(restored, writeNetwork(network));
  const third = await startOn(restored);
  expect(third.output()).toContain("Sending is paused");
  expect(first.output()).not.toContain("Sending is paused");
  await expectRestored(third.falaj, before);

  appendFileSync(join(backup, "data", "secrets.json"), " ");
  expect(await falajIn(aFolder(), "restore", backup)).toMatchObject(
    refusal("data/secrets.json is missing or has changed"),
  );
});
