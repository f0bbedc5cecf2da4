import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { afterAll, expect, test } from "vitest";
import { documentPath, startLocalProcess, until } from "../harness/index.ts";

// These tests tell one story, on one data folder.
let local = await startLocalProcess();
const sameData = { FALAJ_DATA_DIR: local.dataDir };
afterAll(() => local.stop());
const demo = () => local.falaj.tenant("demo");

test("the printed curl lines work as pasted", async () => {
  const [send, read] = local.output().match(/curl .*/g);
  expect(JSON.parse(execSync(send))).toMatchObject({ integrationId: "INV-1", created: true });
  await demo().erp.settled("INV-1");
  expect(JSON.parse(execSync(read)).legs).toMatchObject([{ state: "DELIVERED" }, { state: "REPORTED" }]);
});

test("the README's commands work", () => {
  const readme = readFileSync(productPath("README.md"), "utf8");
  const here = (command) =>
    command.replace(".falaj", local.dataDir).replace("http://127.0.0.1:8080", local.falaj.credentials.baseUrl);
  const [sent, read, validated] = readme
    .match(/^(curl|node) .*/gm)
    .map((line) => `${execSync(here(line), { cwd: productPath(), timeout: 60_000 })}`);
  expect(JSON.parse(sent)).toMatchObject({ integrationId: "INV-1", outcome: "compliant" });
  expect(JSON.parse(read).legs).toHaveLength(2);
  expect(validated).toMatch(/\b1 valid/);
});

test("the credentials are for their owner alone, and never logged", () => {
  expect(statSync(join(local.dataDir, "credentials.json")).mode & 0o777).toBe(0o600);
  const { tenants, operator, webhookSecrets } = local.falaj.credentials;
  for (const secret of [
    tenants[0].client.clientSecret,
    tenants[0].admin.password,
    operator.password,
    webhookSecrets.mls,
  ]) {
    expect(local.output()).not.toContain(secret);
  }
});

test("a second start on the same folder is refused, and so is a wrong setting, by name", async () => {
  await expect(startLocalProcess(sameData)).rejects.toThrow("already running");
  await expect(startLocalProcess({ ...sameData, FALAJ_LOG_LEVEL: "loud" })).rejects.toThrow(
    "FALAJ_LOG_LEVEL must be one of",
  );
});

test("after kill -9, all that was acknowledged is there, and is sent once", async () => {
  const { credentials } = local.falaj;
  const first = (await demo().erp.get(documentPath("INV-1", "/ubl"))).body;
  const { erp, anEnvelope } = demo();
  const envelopes = Array.from({ length: 20 }, () => anEnvelope());
  await Promise.all(envelopes.map((envelope, n) => erp.post(n % 2 ? "/ingest" : "/ingest/async", envelope)));
  await local.kill("SIGKILL");

  local = await startLocalProcess(sameData);
  expect(local.falaj.credentials.tenants).toEqual(credentials.tenants);
  expect((await demo().erp.get(documentPath("INV-1", "/ubl"))).body).toEqual(first);
  const restarted = demo().erp;
  for (const { invoice } of envelopes) {
    expect((await restarted.settled(invoice.id)).legs).toMatchObject([{ state: "DELIVERED" }, { state: "REPORTED" }]);
  }
  const { items } = (await local.falaj.operator.get("/ops/sandbox/transmissions?limit=100")).body;
  expect(new Set(items.map(({ submissions }) => submissions))).toEqual(new Set([1]));
});

test("while the scanner is down, sync gets 503 and an async job fails, until an operator retries it", async () => {
  const scanner = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(scanner, "listening");
  expect(await local.kill("SIGTERM")).toBe(0);
  const FALAJ_CLAMD = `127.0.0.1:${scanner.address().port}`;
  local = await startLocalProcess({ ...sameData, FALAJ_CLAMD, FALAJ_ASYNC_GIVE_UP_SECONDS: "1" });

  const { erp, anEnvelope } = demo();
  const embedded = { content: "YSxi", mimeCode: "text/csv", filename: "a.csv" };
  const envelope = anEnvelope({ attachments: [{ id: "1", embedded }] });
  const refusal = await erp.ingest(envelope);
  expect([refusal.status, refusal.headers.get("retry-after")]).toEqual([503, "2"]);
  const { statusUrl } = (await erp.post("/ingest/async", envelope)).body;
  const second = (await erp.post("/ingest/async", anEnvelope({ attachments: [{ id: "1", embedded }] }))).body;
  const failed = await until(
    () => erp.get(statusUrl),
    ({ body }) => body.status === "failed",
  );
  expect(failed.body.error).toMatch(/scanner/i);
  await expect.poll(async () => (await erp.get(second.statusUrl)).body.status).toBe("failed");
  scanner.close();

  await local.kill("SIGTERM");
  local = await startLocalProcess({ ...sameData, FALAJ_RATE_LIMIT: "20", FALAJ_REQUEST_SECONDS: "2" });
  const job = demo().erp;
  await job.post("/ingest/async", envelope);
  await job.settled((await job.ingest(anEnvelope())).body.integrationId);
  expect((await job.get(statusUrl)).body.status).toBe("failed");
  expect((await local.falaj.operator.post(`/ops${statusUrl}/retry`)).status).toBe(202);
  expect(
    (
      await until(
        () => job.get(statusUrl),
        ({ body }) => body.status === "done",
      )
    ).body.result.kind,
  ).toBe("created");

  const retryAll = async (tenantId) => (await local.falaj.operator.post("/ops/ingest/retry", { tenantId })).body;
  expect([await retryAll("demo-buyer"), await retryAll("demo")]).toEqual([{ retried: 0 }, { retried: 1 }]);
  await expect.poll(async () => (await job.get(second.statusUrl)).body.result?.kind).toBe("created");
});

test("a client over its rate gets 429 with Retry-After, and no other does", async () => {
  const { erp, admin } = demo();
  const burst = () => Promise.all(Array.from({ length: 60 }, () => erp.get("/me")));
  const limited = (await until(burst, (answers) => answers.some(({ status }) => status === 429))).find(
    ({ status }) => status === 429,
  );
  expect(limited.headers.get("retry-after")).toBe("1");
  expect((await admin.get("/me")).status).toBe(200);
});

test.each([
  ["GET /documents?q=النخيل HTTP/1.1", /must be percent-encoded/],
  ["GET /health HTTP/1.1\r\nbad header: 1", /not valid HTTP.*header/],
])("%j, which reaches no route, is refused in the error envelope", async (head, message) => {
  const socket = connect(Number(new URL(local.falaj.credentials.baseUrl).port), "127.0.0.1");
  socket.write(`${head}\r\nhost: falaj\r\n\r\n`);
  const [, body] = `${await once(socket, "data")}`.split("\r\n\r\n");
  expect(JSON.parse(body)).toMatchObject({ statusCode: 400, message: expect.stringMatching(message) });
  socket.destroy();
});

test("a sender that stalls is cut off with 408", async () => {
  const socket = connect(Number(new URL(local.falaj.credentials.baseUrl).port), "127.0.0.1");
  socket.write("POST /inbound/webhook HTTP/1.1\r\nhost: falaj\r\ncontent-length: 100\r\n\r\n{");
  expect(`${await once(socket, "data")}`).toMatch(/^HTTP\/1.1 408/);
  socket.destroy();
});
