import { REPORTS_RECEIVER } from "@falaj/peppol/statistics";
import { sql } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { hasReportRules, officialProblems } from "@falaj/tools/official-checks";
import { afterAll, expect, test } from "vitest";
import { anEnvelope, startWorld, TENANT } from "../testing/world.ts";

const PARTNER = "0235:1200000001";

/** Two delivered, one failed and one received twice, at the very end of a month; and one received just after. */
async function tradeUntil(world, end) {
  const provider = await world.aProvider(PARTNER);
  const envelopes = [PARTNER, PARTNER, "0235:1999999999"].map((receiver) => anEnvelope({ receiver }));
  const [purchase, later] = [1, 2].map(() => anEnvelope({ sender: PARTNER, receiver: TENANT }));
  await world.ask("submit", { envelopes });
  for (const envelope of [purchase, purchase, later]) await provider.send(envelope);
  await eventually(() => expect(world.posted.filter(({ webhook }) => webhook === "receipt")).toHaveLength(3));
  await world.db.transaction(async (tx) => {
    await tx.query(sql`UPDATE "access-point".outgoing SET settled_at = ${new Date(end - 1)}`);
    await tx.query(sql`UPDATE "access-point".incoming SET received_at = ${new Date(end - 1)}`);
    await tx.query(
      sql`UPDATE "access-point".incoming SET received_at = ${new Date(end)} WHERE backend_tx_id = ${later.instanceId}`,
    );
  });
}

const world = await startWorld();
afterAll(world.stop);
await tradeUntil(world, Date.parse("2026-01-01T00:00:00Z"));
const month = "2025-12";
const read = (kind, of = month) => world.ask("readReport", { month: of, kind });
const totalsOf = (xml) => /<Total>\s*<Incoming>(\d+)<\/Incoming>\s*<Outgoing>(\d+)/.exec(xml).slice(1).map(Number);
const states = async (of = world) => (await of.ask("describe")).reports.map(({ state }) => state);

test("a month counts what was delivered and received in it, each once", async () => {
  expect([totalsOf(await read("tsr")), totalsOf(await read("tsr", "2026-01"))]).toEqual([
    [1, 2],
    [1, 0],
  ]);
  expect(await read("eusr")).toMatch(/<SendingEndUsers>1<.*<ReceivingEndUsers>1<.*<SendingOrReceivingEndUsers>1</s);
});

test.runIf(hasReportRules("The access point's monthly reports"))("both reports pass their official rules", async () => {
  for (const kind of ["tsr", "eusr"]) expect(await officialProblems(kind, [await read(kind)])).toEqual([]);
});

test("what the operator has read goes once, and again only after a failure", async () => {
  expect(await world.ask("sendReports", { month: "2999-01" })).toMatchObject({ kind: "conflict" });
  const drafts = [await read("tsr"), await read("eusr")];
  await world.ask("sendReports", { month });
  await eventually(async () => expect(await states()).toEqual(["failed", "failed"]));
  expect(await world.metrics.render()).toContain("falaj_peppol_reports_failed 2");

  const openPeppol = await world.aProvider(REPORTS_RECEIVER);
  await Promise.all([1, 2].map(() => world.ask("sendReports", { month })));
  await eventually(async () => expect(await states()).toEqual(["delivered", "delivered"]));
  expect(await world.ask("sendReports", { month })).toMatchObject({
    value: [{ state: "delivered" }, { state: "delivered" }],
  });
  const holding = (xml) =>
    openPeppol.received.filter((envelope) => envelope.includes(xml.replace(/^<\?xml.*?>\s*/, "")));
  expect(drafts.map((xml) => holding(xml).length)).toEqual([1, 1]);
  expect(world.posted.filter(({ webhook }) => webhook === "receipt")).toHaveLength(3);
});

test("last month's reports go by themselves once their day has come", async () => {
  const other = await startWorld({ FALAJ_PEPPOL_REPORT_DAY: "1" });
  try {
    const openPeppol = await other.aProvider(REPORTS_RECEIVER);
    await tradeUntil(other, Date.parse(`${new Date().toISOString().slice(0, 7)}-01T00:00:00Z`));
    await eventually(async () => expect(await states(other)).toEqual(["delivered", "delivered"]));
    expect(openPeppol.received.filter((xml) => xml.includes("<Total>")).map((xml) => totalsOf(`${xml}`))).toEqual([
      [1, 2],
    ]);
  } finally {
    await other.stop();
  }
});
