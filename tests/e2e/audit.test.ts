import { isGenuineCheckpoint, provesConsistency, provesInclusion, readPublicKey } from "@falaj/evidence";
import { expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const tenant = await falaj.newTenant();
const username = `auditor-${tenant.id}`;
const auditor = falaj.signIn((await tenant.admin.post("/users", { username, roles: ["auditor"] })).body, tenant.id);

const records = async (query) => (await auditor.get(`/audit?${new URLSearchParams(query)}`)).body.items;
const recorded = (query, count = 1) =>
  until(
    () => records(query),
    (items) => items.length >= count,
  );
const latestCheckpoint = async () => (await auditor.get("/audit/verify")).body.checkpoint;
const holdPath = (holdId) => `/audit/legal-hold/${encodeURIComponent(holdId)}`;

test("an admission is recorded once, with its actor and the hash of the stored XML, and then its legs", async () => {
  const envelope = tenant.anEnvelope();
  const { integrationId } = (await tenant.erp.ingest(envelope)).body;
  await tenant.erp.ingest(envelope);
  const { sha256 } = (await tenant.erp.get(documentPath(integrationId, "/ubl"))).body;

  const legs = await recorded({ resource: integrationId, action: "leg." }, 3);
  expect(legs.map(({ details }) => details.state).sort()).toEqual(["DELIVERED", "PENDING", "REPORTED"]);
  expect(await recorded({ resource: integrationId, action: "document." })).toMatchObject([
    { action: "document.admitted", actor: tenant.client.clientId, outcome: "success", details: { xmlSha256: sha256 } },
  ]);
  expect(await auditor.get("/audit/verify")).toMatchObject({ body: { valid: true, firstInvalidSequence: null } });
});

test("the filters are actor, outcome and a range, in which a date is its whole day", async () => {
  const [{ occurredAt }] = await recorded({ action: "api-client.created", actor: `admin-${tenant.trn.slice(0, 10)}` });
  const count = async (query) => (await records({ action: "api-client.created", ...query })).length;
  const shifted = (ms) => new Date(Date.parse(occurredAt) + ms).toISOString();
  const day = occurredAt.slice(0, 10);

  expect(await count({ from: day, to: day, outcome: "success" })).toBe(1);
  expect(await count({ from: occurredAt, to: shifted(4 * 3_600_000).replace("Z", "+04:00") })).toBe(1);
  for (const query of [{ from: shifted(1) }, { to: shifted(-1) }, { outcome: "failure" }, { actor: "admin" }]) {
    expect(await count(query)).toBe(0);
  }
});

test.each([
  ...["limit=0", "limit=1001", "limit=many", "after=-1", "after=1.5", "after=1e30", "actor=%00", "actor=a&actor=b"],
  ...["from=yesterday", "to=2026-02-30", "to=0000-01-01", "from=2026-01-01T25:00:00Z", "to=9999-12-31T23:00:00-05:00"],
])("?%s is a 400 that names the parameter", async (query) => {
  const message = expect.stringContaining(query.split("=")[0]);
  expect(await auditor.get(`/audit?${query}`)).toMatchObject({ status: 400, body: { message } });
});

test("an outsider can check a record, and that the chain only grew, with nothing but a public key", async () => {
  const [record] = await recorded({ action: "tenant.created" });
  const earlier = await latestCheckpoint();
  await auditor.post("/audit/legal-hold", { holdId: "growth", fromOccurredAt: "2999-01-01" });
  const later = await latestCheckpoint();
  expect(later.size).toBeGreaterThan(earlier.size);
  expect((await auditor.get("/audit/checkpoints")).body.items).toEqual(expect.arrayContaining([earlier, later]));

  const keys = (await falaj.anonymous.get("/signing-keys")).body.items;
  const key = readPublicKey(keys.find(({ keyId }) => keyId === later.keyId).publicKey);
  expect(isGenuineCheckpoint(tenant.id, later, key)).toBe(true);
  const inclusion = await auditor.get(`/audit/proofs/inclusion?sequence=${record.sequence}&size=${earlier.size}`);
  expect(provesInclusion(inclusion.body.path, record, earlier)).toBe(true);
  const consistency = await auditor.get(`/audit/proofs/consistency?from=${earlier.size}&to=${later.size}`);
  expect(provesConsistency(consistency.body.path, earlier, later)).toBe(true);
});

test.each(["inclusion?sequence=9999", "inclusion?sequence=2&size=1", "consistency?from=1&to=9999"])(
  "there is no proof for %s",
  async (query) => expect((await auditor.get(`/audit/proofs/${query}`)).status).toBe(404),
);

test("a legal hold is placed, listed and released, and each change is in the chain at once", async () => {
  const holdId = "قضية 2026/17";
  const asked = { holdId, fromOccurredAt: "2026-01-01T04:00:00+04:00", toOccurredAt: "2026-03-31" };
  const bounds = { fromOccurredAt: "2026-01-01T00:00:00.000Z", toOccurredAt: "2026-03-31T23:59:59.999Z" };
  const { status, body: hold } = await auditor.post("/audit/legal-hold", asked);
  expect([status, hold]).toEqual([
    201,
    { holdId, ...bounds, active: true, createdBy: username, createdAt: expect.any(String) },
  ]);
  expect((await auditor.post("/audit/legal-hold", { holdId })).status).toBe(409);
  expect((await auditor.get("/audit/legal-hold")).body.items).toContainEqual(hold);
  expect((await falaj.tenant("demo").auditor.delete(holdPath(holdId))).status).toBe(404);

  expect(await auditor.delete(holdPath(holdId))).toMatchObject({ status: 200, body: { ...hold, active: false } });
  expect((await auditor.delete(holdPath(holdId))).status).toBe(404);
  expect((await auditor.post("/audit/legal-hold", { holdId })).status).toBe(409);
  expect((await auditor.get("/audit/legal-hold")).body.items.map((each) => each.holdId)).not.toContain(holdId);
  expect(await records({ resource: holdId })).toMatchObject([
    { action: "legal-hold.created", actor: username, details: bounds },
    { action: "legal-hold.released", actor: username },
  ]);
});

test("a hold without bounds is open-ended", async () => {
  expect(await auditor.post("/audit/legal-hold", { holdId: "all", toOccurredAt: null })).toMatchObject({
    status: 201,
    body: { fromOccurredAt: null, toOccurredAt: null },
  });
});

test.each([
  [{}, "holdId"],
  [{ holdId: " " }, "holdId"],
  [{ holdId: ".." }, "holdId"],
  [{ holdId: "a\0" }, "holdId"],
  [{ holdId: "h".repeat(201) }, "holdId"],
  [{ holdId: "h", fromOccurredAt: "soon" }, "fromOccurredAt"],
  [{ holdId: "h", fromOccurredAt: "2026-02-01", toOccurredAt: "2026-01-01" }, "fromOccurredAt"],
  [{ holdId: "h", until: "2026-01-01" }, "until"],
])("a bad hold is a 400 that names the field (%#)", async (hold, field) => {
  const message = expect.stringContaining(field);
  expect(await auditor.post("/audit/legal-hold", hold)).toMatchObject({ status: 400, body: { message } });
});

test("a document's records leave out a hold of the same name", async () => {
  await tenant.erp.ingest(tenant.anEnvelope({ id: "NAMESAKE" }));
  await auditor.post("/audit/legal-hold", { holdId: "NAMESAKE" });
  await auditor.delete(holdPath("NAMESAKE"));
  await recorded({ resource: "NAMESAKE" }, 6);
  const actions = (await records({ document: "NAMESAKE" })).map(({ action }) => action);
  expect(actions.sort()).toEqual(["document.admitted", ...Array(3).fill("leg.changed")]);
});
