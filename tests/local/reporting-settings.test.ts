import { afterAll, expect, test } from "vitest";
import { documentPath, startLocalProcess, until } from "../harness/index.ts";

const local = await startLocalProcess({
  FALAJ_OUTAGE_AFTER_MS: "0",
  FALAJ_ATTENTION_AFTER_MS: "0",
  FALAJ_TDD_VERSION: "1.0.4",
  FALAJ_CHROMIUM: "/no/such/browser",
});
afterAll(() => local.stop());

const { operator } = local.falaj;
const [seller, buyer] = [local.falaj.tenant("demo"), local.falaj.tenant("demo-buyer")];

async function issueReportOnly() {
  const { body } = await seller.erp.ingest(seller.anEnvelope({ buyer: { endpoint: { value: "9900000098" } } }));
  return body.integrationId;
}

async function outageEventsOf({ erp }) {
  return (await erp.get("/events")).body.items.filter(({ type }) => type === "fta-outage");
}

test("an outage of the tax authority loses nothing: reports wait, their tenant hears once, and they drain", async () => {
  await operator.put("/ops/sandbox/tax-authority", { available: false });
  const ids = [await issueReportOnly(), await issueReportOnly()];
  await until(
    () => outageEventsOf(seller),
    (events) => events.length > 0,
  );
  expect(await seller.erp.legsOf(ids[0])).toEqual({ C5_C2: "PENDING" });
  await expect.poll(async () => (await seller.erp.get("/reports/attention")).body.overdue).toBe(2);

  await operator.put("/ops/sandbox/tax-authority", { available: true });
  for (const id of ids) expect((await seller.erp.settled(id)).legs).toMatchObject([{ state: "REPORTED" }]);
  expect(await outageEventsOf(seller)).toMatchObject([{ integrationId: null }]);
  expect(await outageEventsOf(buyer)).toEqual([]);
  const ended = { declaredBy: null, tenantsNotified: 1, endedAt: expect.any(String) };
  await expect.poll(async () => (await operator.get("/ops/outages")).body.items).toMatchObject([ended]);
});

test("an operator declares an outage with a reason, and ends it", async () => {
  expect((await operator.post("/ops/outages", {})).status).toBe(400);
  const declared = await operator.post("/ops/outages", { reason: "Planned maintenance" });
  expect(declared).toMatchObject({ status: 201, body: { reason: "Planned maintenance", endedAt: null } });
  expect((await operator.delete("/ops/outages/current")).body).toMatchObject({ id: declared.body.id });
  expect((await operator.delete("/ops/outages/current")).status).toBe(404);
});

test("a setting chooses the 1.0.4 form of a report, whose summary does not name the parties", async () => {
  const id = await issueReportOnly();
  await seller.erp.settled(id);
  const [{ xml }] = (await seller.erp.get(documentPath(id, "/reports"))).body.items;
  expect(xml.split("SourceDocument")[0]).toMatch(/<cac:AccountingSupplierParty>(?!.*RegistrationName)/s);
});

test("without a browser, the PDF route says how to get one", async () => {
  const { status, body } = await seller.erp.get(documentPath(await issueReportOnly(), "/pdf"));
  expect([status, body.message]).toEqual([422, expect.stringContaining("falaj install-browser")]);
});
