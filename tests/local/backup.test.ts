import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { anInvoice } from "@falaj/invoice/testing";
import { createLogger } from "@falaj/platform";
import { openEmbedded } from "@falaj/platform/embedded";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { expect, onTestFinished, test } from "vitest";
import { expectRestored, leaveWorkWaiting, readNetwork, sendTheRest, writeNetwork } from "../harness/backup-story.ts";
import { aFolder, runFalaj, startLocalProcess } from "../harness/index.ts";

async function startOn(dataDir, settings = {}) {
  const local = await startLocalProcess({ FALAJ_DATA_DIR: dataDir, FALAJ_SANDBOX_STRANGERS: "accept", ...settings });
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

test("jobs and webhooks that a backup holds go out once, and no number is given twice", {
  timeout: 240_000,
}, async () => {
  const [lost, restored, backup] = [aFolder(), aFolder(), join(aFolder(), "backup")];
  const buyer = { endpoint: { value: "1000000777" }, taxRegistrationId: "100000077700003" };
  const sale = (falaj, id) => falaj.tenant("demo").anEnvelope({ id, buyer });
  const inSeries = (falaj, path = "/ingest") =>
    falaj.tenant("demo").admin.post(path, { ...sale(falaj, undefined), numberSeries: "INV-" });
  const settle = async (falaj) => {
    const { erp } = falaj.tenant("demo");
    await erp.settled("QUEUED");
    const reported = async () => (await erp.get("/documents?direction=inbound&reportingStatus=reported")).body.total;
    await expect.poll(reported).toBe(1);
  };

  await (await startOn(lost)).kill("SIGTERM");
  const idle = await startOn(lost, { FALAJ_BACKGROUND_WORK: "0" });
  const { erp, party, participantId: receiver } = idle.falaj.tenant("demo");
  expect((await erp.post("/ingest/async", sale(idle.falaj, "QUEUED"))).status).toBe(202);
  const { statusUrl } = (await inSeries(idle.falaj, "/ingest/async")).body;
  const purchase = anInvoice({ seller: buyer, buyer: party });
  const addressing = { instanceId: "arrived", sender: "0235:1000000777", receiver, createdAt: new Date() };
  const envelope = { ...addressing, documentType: documentTypeOf(purchase), mlsTo: "0242:000001-SANDBOX" };
  const document = wrapInSbdh(serializeXml(writeInvoice(purchase)), envelope).bytes.toString("base64");
  expect((await idle.falaj.webhook("inbound", { backendTxId: "arrived", document })).status).toBe(202);
  await idle.kill("SIGTERM");
  expect(await runFalaj(["backup", backup], { env: { FALAJ_DATA_DIR: lost } })).toMatchObject({ code: 0 });

  const old = await startOn(lost);
  await settle(old.falaj);
  await old.falaj.tenant("demo").erp.settled("INV-1");
  const transmissions = async ({ falaj }) => (await falaj.operator.get("/ops/sandbox/transmissions")).body.items;
  await expect.poll(() => transmissions(old)).toHaveLength(6);
  await old.kill("SIGTERM");

  expect(await runFalaj(["restore", backup], { env: { FALAJ_DATA_DIR: restored } })).toMatchObject({ code: 0 });
  await queryIn(restored, writeNetwork((await queryIn(lost, readNetwork))[0]));
  const next = await startOn(restored);
  const { falaj } = next;
  await falaj.operator.put("/ops/dispatch", { paused: false });
  await settle(falaj);
  expect(await inSeries(falaj)).toMatchObject({ status: 503, body: { message: expect.stringContaining("restored") } });
  expect((await falaj.operator.get("/ops/number-series")).body).toEqual({ held: true, items: [] });
  const items = [{ tenantId: "demo", prefix: "INV-", lastNumber: 1 }];
  expect((await falaj.operator.post("/ops/number-series/confirm", { items })).body).toEqual({ held: false, items });

  // Under the next number, the invoice that the lost system issued as INV-1 would be issued again.
  await expect
    .poll(async () => (await falaj.tenant("demo").admin.get(statusUrl)).body)
    .toMatchObject({ status: "failed", error: expect.stringContaining("may have issued") });
  expect((await falaj.operator.get("/ops/ingest/failed/count")).body).toEqual({ count: 0, until: null, leftOut: 1 });
  expect((await falaj.operator.post("/ops/ingest/retry", {})).body).toEqual({ retried: 0 });
  expect((await transmissions(next)).map(({ submissions }) => submissions)).toEqual(Array(6).fill(1));
  expect((await inSeries(falaj)).body.integrationId).toBe("INV-2");
});
