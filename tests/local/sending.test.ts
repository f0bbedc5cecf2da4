import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { productPath } from "@falaj/platform";
import { openEmbedded } from "@falaj/platform/embedded";
import { readMls } from "@falaj/ubl/mls";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { afterRestore } from "../../services/ledger/src/operations/restore.ts";
import { aFolder } from "../harness/index.ts";
import { scriptedNetwork } from "../harness/scripted-network.ts";
import { log, startSenders } from "../harness/senders.ts";

const SETTLED = { TRANSPORT: "DELIVERED", C5_C2: "REPORTED" };

async function start(network, { folder, first = "", env } = {}) {
  const { pool, close } = await openEmbedded(folder, log);
  if (first) await pool.query(first);
  const senders = await startSenders(pool, network, { env });
  let stopped;
  return { ...senders, pool, stop: () => (stopped ??= senders.stop().then(close)) };
}

async function startOwn(...args) {
  const senders = await start(...args);
  onTestFinished(senders.stop);
  return senders;
}

describe.concurrent("invoices, tax reports and answers meet one policy", async () => {
  const network = scriptedNetwork();
  /** By kind and name: the fate of each try in turn. Further tries are delivered. */
  const scripts = new Map();
  network.fateOf = ({ kind, about }) => scripts.get(`${kind} ${about}`)?.shift() ?? "delivered";
  const senders = await start(network);
  afterAll(senders.stop);

  const kinds = {
    invoice: { begin: senders.admit, outcomeOf: async (name) => (await senders.legsOf(name)).TRANSPORT },
    report: { begin: senders.admit, outcomeOf: async (name) => (await senders.legsOf(name)).C5_C2 },
    answer: { begin: senders.announce, outcomeOf: async (name) => (await senders.deliveryOf(name))?.answer },
  };
  const outcomes = {
    success: { invoice: "DELIVERED", report: "REPORTED", answer: "sent" },
    failure: { invoice: "TRANSMISSION_FAILED", report: "REPORTING_FAILED", answer: "failed" },
    refusal: { invoice: "TRANSMISSION_FAILED", report: "REPORTING_FAILED", answer: "refused" },
  };
  const cases = [
    [["delivered"], "success", ["delivered"]],
    [["unsent", "unsent"], "success", ["delivered"]],
    [["unconfirmed"], "success", ["unconfirmed"]],
    [["lost"], "success", ["delivered"]],
    [["lookup-failed", "lookup-failed"], "success", ["lookup-failed", "lookup-failed", "delivered"]],
    [["failed"], "failure", ["failed"]],
    [["refused"], "refusal", []],
  ];

  test.for(Object.keys(kinds).flatMap((kind) => cases.map((each) => [kind, ...each])))(
    "%s: %j ends in %s, and the access point took %j",
    async ([kind, script, outcome, taken], { expect }) => {
      const name = `${kind}-${script.join("-")}`;
      scripts.set(`${kind} ${name}`, [...script]);
      await kinds[kind].begin(name);
      await expect.poll(() => network.copiesOf(kind, name).map(({ fate }) => fate)).toEqual(taken);
      await expect.poll(() => kinds[kind].outcomeOf(name)).toBe(outcomes[outcome][kind]);
      expect(new Set(network.copiesOf(kind, name).map(({ instanceId }) => instanceId)).size).toBe(taken.length);
    },
  );

  test("a tax report is kept as it was sent, for its tenant alone", async ({ expect }) => {
    await senders.admit("kept");
    await expect.poll(() => senders.legsOf("kept")).toEqual(SETTLED);
    const [{ xml }] = network.copiesOf("report", "kept");
    const sha256 = createHash("sha256").update(xml).digest("hex");
    const reportsFor = (tenantId) => senders.reporting.listTaxReports({ tenantId, integrationId: "kept" });
    expect(await reportsFor("kept")).toMatchObject([{ xml, sha256, sentAt: expect.any(String), failure: null }]);
    expect(await reportsFor("another")).toEqual([]);
  });

  test("a tax report that cannot be built fails its leg with the reason", async ({ expect }) => {
    await senders.admit("unbuildable", { ubl: "<Invoice" });
    await expect.poll(() => senders.legsOf("unbuildable")).toMatchObject({ C5_C2: "REPORTING_FAILED" });
    expect(
      await senders.reporting.listTaxReports({ tenantId: "unbuildable", integrationId: "unbuildable" }),
    ).toMatchObject([{ failure: expect.stringContaining("could not be built"), sentAt: null }]);
  });

  test("an envelope that is announced twice gets one answer", async ({ expect }) => {
    await Promise.all([senders.announce("twice"), senders.announce("twice")]);
    await expect.poll(() => kinds.answer.outcomeOf("twice")).toBe("sent");
    expect(network.copiesOf("answer", "twice")).toHaveLength(1);
  });

  test.for([
    ["0242:000001-OTHER", ["failed"], ["0242:000001-OTHER", "0242:000001-SANDBOX"]],
    ["0242:000001-OTHER", [], ["0242:000001-OTHER"]],
    ["0242:999999", [], ["0242:000001-SANDBOX"]],
  ])("with MLS_TO %s and the fates %j, an answer goes to %j", async ([mlsTo, script, receivers], { expect }) => {
    const name = `to-${receivers.length}-${mlsTo.slice(5)}`;
    scripts.set(`answer ${name}`, script);
    await senders.announce(name, mlsTo);
    await expect.poll(() => network.copiesOf("answer", name).map(({ receiver }) => receiver)).toEqual(receivers);
    const { xml, instanceId } = network.copiesOf("answer", name).at(-1);
    expect(readMls(Buffer.from(xml))).toMatchObject({ mls: { id: instanceId, answers: name, code: "AB" } });
  });
});

test("in an outage reports wait, each waiting tenant is told once, and they leave afterwards", async () => {
  const network = scriptedNetwork();
  const senders = await startOwn(network, { env: { FALAJ_OUTAGE_AFTER_MS: "0" } });
  const noticesTo = (id) =>
    senders.events.filter(({ type, tenantId }) => type === "outage.declared" && tenantId === id);
  await senders.admit("idle");
  await expect.poll(() => senders.legsOf("idle")).toEqual(SETTLED);

  network.fateOf = ({ kind }) => (kind === "report" ? "unsent" : "delivered");
  for (const name of ["first", "latecomer"]) {
    await senders.admit(name);
    await expect.poll(() => noticesTo(name)).toHaveLength(1);
  }
  network.fateOf = () => "delivered";
  for (const name of ["first", "latecomer"]) await expect.poll(() => senders.legsOf(name)).toEqual(SETTLED);
  expect(noticesTo("first")).toMatchObject([{ data: { reason: expect.not.stringContaining("internal-host") } }]);
  expect(noticesTo("idle")).toEqual([]);
  await expect.poll(senders.reporting.listOutages).toMatchObject([{ endedAt: expect.any(String) }]);

  const { id } = await senders.reporting.declareOutage({ actor: "operator", reason: "Planned" });
  await senders.reporting.declareOutage({ actor: "operator", reason: "Planned maintenance" });
  network.fateOf = ({ kind }) => (kind === "report" ? "silent" : "delivered");
  await senders.admit("during");
  await expect
    .poll(() => noticesTo("during"))
    .toMatchObject([{ data: { outageId: id, reason: "Planned maintenance" } }]);
  await expect.poll(() => network.copiesOf("report", "during")).toHaveLength(1);
  expect(await senders.reporting.endOutage()).toMatchObject({ id, declaredBy: "operator" });
});

test("what is done again after a restore is found at the access point, and what never left is sent", async () => {
  const network = scriptedNetwork();
  const [lost, restored] = [join(aFolder(), "database"), join(aFolder(), "database")];
  const before = await startOwn(network, { folder: lost });
  await before.ledger.setDispatchPaused({ paused: true });
  await before.admit("in-backup");
  await before.stop();
  cpSync(lost, restored, { recursive: true });

  const work = async (senders, ...invoices) => {
    await senders.ledger.setDispatchPaused({ paused: false });
    await Promise.all([senders.announce("received"), ...invoices.map((name) => senders.admit(name))]);
    for (const name of ["in-backup", ...invoices]) await expect.poll(() => senders.legsOf(name)).toEqual(SETTLED);
    await expect.poll(() => senders.deliveryOf("received")).toMatchObject({ answer: "sent" });
    const { integrationId } = await senders.deliveryOf("received");
    await expect.poll(() => senders.legsOf("received", integrationId)).toMatchObject({ C5_C3: "REPORTED" });
    await senders.stop();
  };
  await work(await startOwn(network, { folder: lost }), "posted-again");
  expect(network.taken).toHaveLength(6);
  await work(await startOwn(network, { folder: restored, first: afterRestore }), "posted-again", "new");
  expect(network.taken.slice(6)).toMatchObject([
    { kind: "invoice", about: "new" },
    { kind: "report", about: "new" },
  ]);
});

test("in a database with documents of both networks, unsent sandbox work never leaves", async () => {
  const folder = join(aFolder(), "database");
  const trial = await startOwn(scriptedNetwork(), { folder });
  await trial.ledger.setDispatchPaused({ paused: true });
  for (const name of ["trial", "real"]) await trial.admit(name);
  await trial.stop();

  const { pool, close } = await openEmbedded(folder, log);
  await pool.query(`
    COMMENT ON SCHEMA ledger IS NULL;
    UPDATE ledger.transmissions SET network = 'peppol' WHERE tenant_id = 'real'`);
  const submitted = [];
  const accessPoint = {
    network: "peppol",
    longestRequestMs: 1000,
    submit: async (envelopes) => envelopes.map(({ bytes }) => submitted.push(`${bytes}`) && { kind: "accepted" }),
    poll: async (ids) => ids.map(() => ({ kind: "unknown" })),
  };
  const env = {
    FALAJ_NETWORK: "peppol",
    FALAJ_PROVIDER_ID: "0242:000123",
    FALAJ_TAX_AUTHORITY_ID: "0242:000456",
    FALAJ_ACCESS_POINT_URL: "http://127.0.0.1:9",
    FALAJ_ACCESS_POINT_TOKEN: "unused",
  };
  const live = await startSenders(pool, scriptedNetwork(), { env, accessPoint });
  onTestFinished(() => live.stop().then(close));
  await live.ledger.setDispatchPaused({ paused: false });
  const failed = { TRANSPORT: "TRANSMISSION_FAILED", C5_C2: "REPORTING_FAILED" };
  await expect.poll(() => live.legsOf("trial")).toEqual(failed);
  for (const leg of Object.keys(failed)) await live.ledger.retryLegs({ leg, actor: "operator", limit: 10 });
  await expect.poll(() => live.legsOf("trial")).toEqual(failed);
  await expect.poll(() => submitted).toHaveLength(2);
  expect(submitted.filter((xml) => xml.includes("0235:trial"))).toEqual([]);
});

test("a look at such a database in the sandbox does not make a real invoice go twice", async () => {
  const folder = join(aFolder(), "database");
  const trial = await startOwn(scriptedNetwork(), { folder });
  await trial.ledger.setDispatchPaused({ paused: true });
  await trial.admit("real");
  await trial.stop();
  const inDoubt = "UPDATE ledger.transmissions SET network = 'peppol', state = 'sending', state_since = 'epoch'";
  const network = scriptedNetwork();
  const look = await startOwn(network, { folder, first: inDoubt });
  await look.ledger.setDispatchPaused({ paused: false });
  const rowsOf = async (text) => (await look.pool.query(text)).rows;
  await expect.poll(() => rowsOf("SELECT FROM ledger.jobs WHERE last_error IS NOT NULL")).toHaveLength(1);
  expect([await rowsOf("SELECT state FROM ledger.transmissions"), network.taken]).toEqual([[{ state: "sending" }], []]);
});

test("what release 0.2.0 left in every state goes out once", { timeout: 240_000 }, async () => {
  const read = (name) => readFileSync(productPath("tests", "releases", "in-flight", name));
  const { documents, taken } = JSON.parse(read("recorded.json"));
  const network = scriptedNetwork(taken.map((each) => ({ ...each, fate: "delivered" })));
  const senders = await startOwn(network, { first: `${gunzipSync(read("database.sql.gz"))}; RESET ALL` });
  await senders.ledger.setDispatchPaused({ paused: false });
  for (const service of ["ledger", "reporting", "inbound"]) {
    expect(await senders.upkeepOf(service).replayDeadLetters({})).toBeGreaterThan(0);
  }

  const failures = {
    "invoice-refused": { TRANSPORT: "TRANSMISSION_FAILED" },
    "report-refused": { C5_C2: "REPORTING_FAILED" },
    "report-unbuildable": { C5_C2: "REPORTING_FAILED" },
  };
  for (const { tenantId, integrationId, answer, taxReports } of documents) {
    const settled = answer ? { C5_C3: "REPORTED" } : { ...SETTLED, ...failures[tenantId] };
    await expect.poll(() => senders.legsOf(tenantId, integrationId), { message: tenantId }).toMatchObject(settled);
    if (answer) {
      const fate = answer === "refused" ? answer : "sent";
      await expect.poll(() => senders.deliveryOf(tenantId), { message: tenantId }).toMatchObject({ answer: fate });
    }
    const reports = await senders.reporting.listTaxReports({ tenantId, integrationId });
    expect(reports, tenantId).toHaveLength(1);
    for (const { sentAt, ...kept } of taxReports)
      expect(reports[0]).toMatchObject({ ...kept, ...(sentAt && { sentAt }) });
  }

  const never = [
    "invoice invoice-refused",
    "report report-refused",
    "report report-unbuildable",
    "answer answer-refused",
  ];
  const expected = documents.flatMap(({ tenantId, answer }) =>
    ["report", answer ? "answer" : "invoice"].map((kind) => `${kind} ${tenantId}`),
  );
  expect(network.taken.map(({ kind, about }) => `${kind} ${about}`).sort()).toEqual(
    expected.filter((each) => !never.includes(each)).sort(),
  );
});
