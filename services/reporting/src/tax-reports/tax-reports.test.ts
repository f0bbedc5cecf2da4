import { createHash, randomUUID } from "node:crypto";
import { anInvoice } from "@falaj/invoice/testing";
import { newEvent } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { writeInvoice } from "@falaj/ubl";
import { readSbdh, textAt } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { afterAll, afterEach, expect, test } from "vitest";
import { aSummary, changed, startReporting, withLegs } from "../testing/reporting.ts";

/** Keeps all that it takes, as one that is not idempotent would. `answer` is what it tells the sender. */
const accessPoint = {
  network: "sandbox",
  longestRequestMs: 60_000,
  taken: [],
  results: new Map(),
  answer: { kind: "accepted" },
  async submit(envelopes) {
    if (["accepted", "unconfirmed"].includes(this.answer.kind)) this.taken.push(...envelopes);
    return envelopes.map(() => this.answer);
  },
  async poll(ids) {
    return ids.map((instanceId) => {
      const status = { instanceId, transport: { state: "sent" }, mls: this.results.get(instanceId) };
      return copiesOf(instanceId).length > 0 ? { kind: "known", status } : { kind: "unknown" };
    });
  },
};
const copiesOf = (id) => accessPoint.taken.filter(({ instanceId }) => instanceId === id);

const stored = new Map();
let pauseChecks = null;
const ledger = {
  isDispatchPaused: async () => pauseChecks !== null && ++pauseChecks > 0,
  getArtifacts: async ({ integrationIds }) =>
    integrationIds.map((id) => ({ integrationId: id, bytes: stored.get(id) })),
};

const reporting = await startReporting({ ledger, accessPoint, env: { FALAJ_OUTAGE_AFTER_MS: "0" } });
const { api } = reporting;
afterAll(() => reporting.stop());
afterEach(() => {
  accessPoint.answer = { kind: "accepted" };
});

/** A document in the ledger whose report leg has just opened. */
function aRequest({ tenantId = randomUUID(), xml = serializeXml(writeInvoice(anInvoice())), ...data } = {}) {
  const document = aSummary(withLegs("partial", "DELIVERED", "PENDING"));
  const { integrationId } = document;
  stored.set(integrationId, Buffer.from(xml));
  const backendTxId = randomUUID();
  const request = {
    integrationId,
    backendTxId,
    leg: "C5_C2",
    reporterId: "0235:1000000001",
    documentTxId: null,
    rejected: false,
    ...data,
  };
  const ask = (overdue = false) =>
    reporting.publish(
      changed(tenantId, document),
      newEvent("report.requested", { tenantId, subject: integrationId, requestId: "test" }, { ...request, overdue }),
    );
  const events = (type) =>
    reporting.events.filter((each) => each.type === type && each.data.backendTxId === backendTxId);
  const next = (type, count = 1) =>
    eventually(() => {
      expect(events(type)).toHaveLength(count);
      return events(type).at(-1).data;
    });
  return { tenantId, integrationId, backendTxId, ask, events, next };
}

const noticesTo = (tenantId) =>
  reporting.events.filter((each) => each.type === "outage.declared" && each.tenantId === tenantId);

test.each([
  ["C5_C2", false, "01", "S"],
  ["C5_C3", false, "02", "S"],
  ["C5_C3", true, "02", "F"],
])("leg %s, rejected %s, is reported in role %s as type %s, and kept as sent", async (leg, rejected, role, type) => {
  const report = aRequest({ leg, rejected, documentTxId: "the-invoice-envelope" });
  await report.ask();
  expect(await report.next("report.submitted")).toMatchObject({ network: "sandbox", attempts: 1 });

  const [{ bytes }] = copiesOf(report.backendTxId);
  const { instanceId, sender, payload } = readSbdh(bytes);
  expect([instanceId, sender]).toEqual([report.backendTxId, "0235:1000000001"]);
  expect([textAt(payload, "pxs:ReporterRole"), textAt(payload, "pxs:DocumentTypeCode")]).toEqual([role, type]);
  expect(textAt(payload, "pxs:ReportedTransaction", "pxs:TransportHeaderID")).toBe("the-invoice-envelope");

  const sha256 = createHash("sha256").update(bytes).digest("hex");
  expect(await api.listTaxReports(report)).toMatchObject([{ leg, xml: bytes.toString(), sha256, failure: null }]);
  expect(await api.listTaxReports({ ...report, tenantId: "another" })).toEqual([]);
});

test("a rejected document is quoted as text only if it breaks the schema", async () => {
  const sound = serializeXml(writeInvoice(anInvoice()));
  const quoted = async (xml) => {
    const report = aRequest({ leg: "C5_C3", rejected: true, xml });
    await report.ask();
    await report.next("report.submitted");
    return copiesOf(report.backendTxId)[0].bytes.toString();
  };
  expect(await quoted(sound)).toContain("<cac:InvoiceLine>");
  expect(await quoted(sound.replace("<cbc:ID>", "<cbc:Nonsense/><cbc:ID>"))).toContain("&lt;cbc:Nonsense/");
});

test("asked again, it polls instead of sending, and publishes what the access point knows", async () => {
  const report = aRequest();
  await report.ask();
  const submitted = await report.next("report.submitted");
  accessPoint.results.set(report.backendTxId, { messageId: "m1", outcome: "POSITIVE" });
  await report.ask(true);
  expect(await report.next("receipt.received")).toMatchObject({ kind: "mls", outcome: "POSITIVE" });
  expect(await report.next("report.submitted", 2)).toEqual(submitted);
  expect(copiesOf(report.backendTxId)).toHaveLength(1);
});

test("an overdue report whose first request was lost is sent, unless the access point already has it", async () => {
  const [lost, sentBeforeRestore] = [aRequest(), aRequest()];
  accessPoint.taken.push({ instanceId: sentBeforeRestore.backendTxId });
  for (const report of [lost, sentBeforeRestore]) {
    await report.ask(true);
    await report.next("report.submitted");
    expect(copiesOf(report.backendTxId)).toHaveLength(1);
  }
});

test("a report whose answer never came is not sent twice", async () => {
  accessPoint.answer = { kind: "unconfirmed", reason: "timeout" };
  const report = aRequest();
  await report.ask();
  expect(await report.next("report.submitted")).toMatchObject({ attempts: 1 });
  expect(copiesOf(report.backendTxId)).toHaveLength(1);
});

test("a report that cannot be built fails its leg, each time that it is asked for, and holds up no other", async () => {
  const broken = aRequest({ xml: "<Invoice" });
  const sound = aRequest({ tenantId: broken.tenantId });
  await Promise.all([broken.ask(), sound.ask()]);
  const failure = { terminal: true, outcome: "failure", detail: expect.stringContaining("could not be built") };
  expect(await broken.next("receipt.received")).toMatchObject(failure);
  await sound.next("report.submitted");
  await broken.ask(true);
  expect(await broken.next("receipt.received", 2)).toMatchObject(failure);
  expect(broken.events("report.submitted")).toEqual([]);
});

test("a report that the access point refuses fails its leg, and is kept with the reason", async () => {
  accessPoint.answer = { kind: "refused", reason: "Unknown receiver." };
  const report = aRequest();
  await report.ask();
  expect(await report.next("receipt.received")).toMatchObject({ outcome: "failure", detail: "Unknown receiver." });
  expect(await api.listTaxReports(report)).toMatchObject([
    { failure: "Unknown receiver.", sentAt: null, xml: expect.any(String) },
  ]);
});

test("nothing leaves while dispatch is paused", async () => {
  pauseChecks = 0;
  const report = aRequest();
  await report.ask();
  await eventually(() => expect(pauseChecks).toBeGreaterThan(2));
  expect(copiesOf(report.backendTxId)).toEqual([]);
  pauseChecks = null;
  await report.next("report.submitted");
});

test("in an outage reports wait, each waiting tenant is told once, and they drain afterwards", async () => {
  accessPoint.answer = { kind: "unsent", reason: "connect ECONNREFUSED internal-host" };
  const [first, latecomer] = [aRequest(), aRequest()];
  const second = aRequest({ tenantId: first.tenantId });
  await reporting.publish(changed("idle", aSummary()));
  await first.ask();
  await eventually(() => expect(noticesTo(first.tenantId)).toHaveLength(1));
  await Promise.all([second.ask(), latecomer.ask()]);
  await eventually(() => expect(noticesTo(latecomer.tenantId)).toHaveLength(1));

  accessPoint.answer = { kind: "accepted" };
  for (const report of [first, second, latecomer]) {
    expect((await report.next("report.submitted")).attempts).toBeGreaterThan(1);
    expect(copiesOf(report.backendTxId)).toHaveLength(1);
  }
  expect(noticesTo(first.tenantId)).toMatchObject([{ data: { reason: expect.not.stringContaining("internal-host") } }]);
  expect(noticesTo("idle")).toEqual([]);
  expect(await api.endOutage()).toBeNull();
});

test("an operator's outage lasts until an operator ends it, even while reports are handed over", async () => {
  const { id } = await api.declareOutage({ actor: "operator", reason: "Planned" });
  expect(await api.declareOutage({ actor: "operator", reason: "Planned maintenance" })).toMatchObject({ id });
  const report = aRequest();
  await report.ask();
  await report.next("report.submitted");
  const notice = { data: { outageId: id, reason: "Planned maintenance" } };
  await eventually(() => expect(noticesTo(report.tenantId)).toMatchObject([notice]));
  expect(await api.endOutage()).toMatchObject({ id, declaredBy: "operator", endedAt: expect.any(String) });
});
