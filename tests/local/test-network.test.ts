import { fork } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { gunzipSync } from "node:zlib";
import { productPath } from "@falaj/platform";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { runFalaj } from "../harness/command.ts";
import { documentPath, until } from "../harness/index.ts";
import { startLocalProcess } from "../harness/local-process.ts";

const folder = mkdtempSync(join(tmpdir(), "falaj test network-"));
const execArgv = ["--import", new URL("../harness/end-with-parent.mjs", import.meta.url).href];
const network = fork(productPath("dist", "falaj.js"), ["test-network", folder, "--port", "0"], {
  execArgv,
  silent: true,
});
let printed = "";
for (const stream of [network.stdout, network.stderr]) stream.on("data", (chunk) => (printed += chunk));
const prints = (text) =>
  until(
    async () => printed,
    (all) => all.includes(text),
  );
await prints("examples");

const fileOf = (member) => join(folder, `${member}.env`);
const settingsOf = (member) => ({
  ...parseEnv(readFileSync(fileOf(member), "utf8")),
  FALAJ_PORT: "0",
  FALAJ_OPS_PORT: "0",
  FALAJ_CALLBACK_ALLOW_LOOPBACK: "0",
});
const seller = await startLocalProcess(settingsOf("seller"));
let buyer;
afterAll(async () => {
  await Promise.all([seller.stop(), buyer?.stop(), network.kill() && once(network, "close")]);
  rmSync(folder, { recursive: true });
});
const demo = seller.falaj.tenant("demo");
const asSeller = (...args) => runFalaj([...args, "--settings", fileOf("seller")]);

test("an invoice waits for its buyer's installation, then crosses over AS4, and both sides report it", async () => {
  expect(await asSeller("send", "examples/invoice.json")).toMatchObject({ code: 0 });
  const { body } = await until(
    () => seller.falaj.operator.get("/ops/peppol"),
    ({ body: { waiting } }) => waiting.some(({ problem }) => problem),
  );
  expect(body.waiting[0]).toMatchObject({
    receiver: "0235:1000000002",
    problem: expect.stringContaining("SMP answered 503"),
  });

  buyer = await startLocalProcess(settingsOf("buyer"));
  const { erp } = buyer.falaj.tenant("demo-buyer");
  const { items } = (
    await until(
      () => erp.get("/documents"),
      (answer) => answer.body.items.length > 0,
    )
  ).body;
  expect(items).toHaveLength(1);
  await erp.settled(items[0].integrationId);
  expect(await erp.legsOf(items[0].integrationId)).toMatchObject({ C5_C3: "REPORTED" });
  await demo.erp.settled("FIRST-1");
  expect(await demo.erp.legsOf("FIRST-1")).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
  for (const tin of ["1000000001", "1000000002"]) await prints(`the report of FIRST-1 from 0235:${tin} is accepted`);
  expect((await seller.falaj.tenant("demo-buyer").erp.get("/documents")).body.items).toEqual([]);
});

test("the buyer's MLS comes back, and the bundle holds each signed receipt with what it covers", async () => {
  const hasBoth = ({ receipts }) => new Set(receipts.map(({ kind }) => kind)).size === 2;
  const { body } = await until(
    () => demo.erp.get(documentPath("FIRST-1")),
    ({ body: { dispatch } }) => [...dispatch.outbound, ...dispatch.reporting].every(hasBoth),
  );
  const entries = unzipSync((await demo.erp.get(documentPath("FIRST-1", "/evidence"))).bytes);
  expect(JSON.parse(Buffer.from(entries["manifest.json"])).network).toBe("peppol-test");
  const [invoice, report] = [body.dispatch.outbound[0].backendTxId, body.dispatch.reporting[0].backendTxId];
  for (const [id, original] of [
    [invoice, "document.xml"],
    [report, `tax-reports/${report}.xml`],
  ]) {
    const payload = entries[`as4/${id}.envelope.xml.gz`];
    expect(gunzipSync(payload)).toEqual(Buffer.from(entries[original]));
    expect(`${Buffer.from(entries[`as4/${id}.receipt.xml`])}`).toContain(
      createHash("sha256").update(payload).digest("base64"),
    );
  }
});

test("a new tenant is on the network at once, and a stranger is not", async () => {
  const newcomer = await buyer.falaj.newTenant();
  const stranger = { endpoint: { scheme: "0235", value: "1000000099" }, taxRegistrationId: "100000009900003" };
  const ends = [newcomer.party, stranger].map(async (party) => {
    const { integrationId } = (await demo.erp.ingest(demo.anEnvelope({ buyer: party }))).body;
    const { legs, failures } = await demo.erp.settled(integrationId);
    return { ...legs.find(({ leg }) => leg === "TRANSPORT"), ...failures?.[0] };
  });
  expect(await Promise.all(ends)).toMatchObject([
    { state: "DELIVERED" },
    { state: "TRANSMISSION_FAILED", reasonCode: "not-on-network" },
  ]);
});

test("rubbish at /as4 gets an ebMS error, and the SMP knows no stranger", async () => {
  const { anonymous } = seller.falaj;
  for (const type of ["text/plain", "multipart/related; boundary=x", undefined]) {
    const { status, bytes } = await anonymous.post("/as4", Buffer.from("rubbish"), { "content-type": type });
    expect([status, `${bytes}`]).toEqual([200, expect.stringContaining('errorCode="EBMS:0007"')]);
  }
  const statuses = ["1000000001", "1999999999", "%00"].map(
    async (tin) => (await anonymous.get(`/smp/iso6523-actorid-upis::0235:${tin}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 404, expect.toBeOneOf([400, 404])]);
});

test("an operator reads a month's reports and sends them, and has no SML here", async () => {
  const { operator } = seller.falaj;
  expect(`${(await operator.get("/ops/peppol/reports/2026-01/tsr")).bytes}`).toContain("PAE000101");
  expect(await operator.get("/ops/peppol/reports/2026-13/tsr")).toMatchObject({ status: 400 });
  expect(await operator.post("/ops/peppol/reports/2026-01/send")).toMatchObject({ status: 202 });
  for (const kind of ["TransactionStatisticsReport", "EndUserStatisticsReport"]) await prints(kind);
  expect(await operator.post("/ops/peppol/participants/0235:1000000001/move-out")).toMatchObject({
    status: 409,
    body: { message: "A private test network has no SML." },
  });
  expect((await operator.get("/ops/dead-letters?service=access-point")).body).toMatchObject({
    items: [],
    unavailable: [],
  });
});

test("it says that it is a test network", async () => {
  expect((await seller.falaj.anonymous.get("/info")).body).toMatchObject({ network: "peppol", testNetwork: true });
  expect(await (await fetch(`${seller.falaj.credentials.baseUrl}/docs-json`)).text()).toContain(
    "This is a test network",
  );
  expect(seller.output()).toContain("on a private test network");
});

test("the doctor looks us up as a peer would, and sees a certificate that no peer would take", async () => {
  const examine = async (env) => {
    const { stdout } = await runFalaj(["doctor", "--json", "--settings", fileOf("seller")], { env });
    return Object.fromEntries(JSON.parse(stdout).checks.map(({ subject, state }) => [subject, state]));
  };
  const well = { "AS4 certificate": "ok", "SMP certificate": "ok", Published: "ok", "Tax authority": "ok" };
  expect(await examine()).toMatchObject(well);
  const { FALAJ_SMP_KEY_FILE: key, FALAJ_SMP_CERT_FILE: certificate } = settingsOf("seller");
  expect(
    await examine({ FALAJ_AS4_KEY_FILE: key, FALAJ_AS4_CERT_FILE: certificate, FALAJ_TAX_AUTHORITY_ID: "0242:000777" }),
  ).toMatchObject({
    "AS4 certificate": "problem",
    Published: "problem",
    "Tax authority": "problem",
  });
});

test("its database opens on no other network, and a missing file of settings is named", async () => {
  await buyer.kill("SIGTERM");
  await expect(startLocalProcess({ FALAJ_DATA_DIR: buyer.dataDir })).rejects.toThrow(
    "belongs to a private test network",
  );
  expect(await runFalaj(["start", "--settings", "nowhere.env"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("nowhere.env"),
  });
});
