import { chainProblem, provesConsistency, provesInclusion } from "@falaj/evidence";
import { readSettings, sql } from "@falaj/platform";
import { afterAll, beforeAll, expect, test } from "vitest";
import { auditSettings } from "../settings.ts";
import { startAudit } from "../testing/audit.ts";
import { RECORDS_PER_DELETE } from "./retention.ts";

// One story, as the years pass.
let audit;
let tenant;
let quiet;
beforeAll(async () => {
  audit = await startAudit({ FALAJ_AUDIT_RETENTION_YEARS: "5" });
  [tenant, quiet] = [audit.aTenant(), audit.aTenant()];
  audit.clock.time = "2030-06-01";
  await tenant.grow(4, 7);
  await quiet.grow(2);
  audit.clock.time = "2031-01-01";
  await tenant.record({ ...tenant.anAction("late"), occurredAt: "2030-12-31T23:59:59.000Z" });
  await tenant.grow(2);
});
afterAll(() => audit.stop());

const retainAt = (time) => {
  audit.clock.time = time;
  return audit.ask("applyRetention");
};
const hold = (by, holdId, bounds = {}) => by.ask("placeHold", { actor: "omar", holdId, ...bounds });
const release = (by, holdId) => by.ask("releaseHold", { actor: "omar", holdId });

test("retention cannot be set under five years", () => {
  expect(() => readSettings(auditSettings, { FALAJ_AUDIT_RETENTION_YEARS: "4" })).toThrow("at least 5");
});

test("a year stays until its last record is five years old", async () => {
  expect(await retainAt("2035-12-31T23:59:59Z")).toEqual({
    droppedYears: [],
    kept: [],
    stoppedBecause: "No more is due.",
  });
});

test("a hold that cannot be logged is neither placed nor released", async () => {
  const other = audit.aTenant();
  await hold(other, "kept", { fromOccurredAt: "2040-01-01T00:00:00Z" });
  await audit.db.query(sql`ALTER TABLE audit.records ADD CONSTRAINT refuses CHECK (false) NOT VALID`);
  await expect(hold(other, "unlogged")).rejects.toThrow("refuses");
  await expect(release(other, "kept")).rejects.toThrow("refuses");
  await audit.db.query(sql`ALTER TABLE audit.records DROP CONSTRAINT refuses`);
  expect(await other.ask("listHolds")).toMatchObject([{ holdId: "kept", active: true }]);
  expect(await other.verify()).toMatchObject({ valid: true, length: 1 });
});

test.each([
  ["an open-ended hold", {}],
  ["a hold up to its first instant", { toOccurredAt: "2030-01-01T00:00:00.000Z" }],
  ["a hold from its last instant", { fromOccurredAt: "2030-12-31T23:59:59.999Z" }],
])("%s keeps a year", async (holdId, bounds) => {
  await hold(tenant, holdId, bounds);
  const reason = expect.stringContaining(holdId);
  expect(await retainAt("2036-01-01")).toEqual({
    droppedYears: [],
    kept: [{ tenantId: tenant.tenantId, fromYear: 2030, reason }],
    stoppedBecause: reason,
  });
  expect(await tenant.verify()).toMatchObject({ valid: true, dropped: 0 });
  await release(tenant, holdId);
});

test("those holds have kept no other tenant's records, and the year is still append-only", async () => {
  expect(await quiet.verify()).toMatchObject({ valid: true, length: 3, dropped: 2 });
  expect(await quiet.records()).toMatchObject([{ action: "audit.dropped", resource: "2030" }]);
  await expect(audit.db.query(sql`DELETE FROM audit.records_2030`)).rejects.toThrow("append-only");
});

test("a year is not dropped from under a chain that does not verify", async () => {
  const actor = (name) => audit.tamper(sql`UPDATE audit.records SET actor = ${name} ${tenant.where("sequence = 1")}`);
  await actor("someone else");
  expect(await retainAt("2036-01-01")).toMatchObject({ stoppedBecause: expect.stringContaining("does not verify") });
  await actor("mariam");
});

test("after a drop, which the chain records, it still verifies, grows and proves", async () => {
  const earlier = await tenant.ask("listCheckpoints", { limit: 100 });
  expect(await retainAt("2036-01-01")).toMatchObject({ droppedYears: [2030] });
  await tenant.grow(3);

  const { checkpoint, ...verification } = await tenant.verify();
  expect(verification).toMatchObject({ valid: true, length: 24, dropped: 11 });
  expect(await quiet.verify()).toMatchObject({ valid: true, length: 3, dropped: 2 });
  expect(await quiet.records()).toMatchObject([{ action: "audit.dropped", resource: "2030" }]);

  const records = await tenant.records();
  expect(records[0].sequence).toBe(12);
  for (const record of records) {
    const { proof } = await tenant.ask("proveInclusion", { sequence: record.sequence });
    expect(provesInclusion(proof.path, record, checkpoint)).toBe(true);
  }
  for (const from of earlier.filter(({ size }) => size > 11)) {
    const { proof } = await tenant.ask("proveConsistency", { from: from.size });
    expect(provesConsistency(proof.path, from, checkpoint)).toBe(true);
  }
  expect(await tenant.ask("proveInclusion", { sequence: 11 })).toEqual({ refusal: expect.stringContaining("dropped") });
  expect(await tenant.seal("INV/1", "<a/>", "2030-06-01T00:00:00Z")).toEqual({ kind: "dropped" });
});

test("what is left of it is exported so that it verifies offline", async () => {
  const ends = await tenant.ask("readEnds");
  const keys = new Map([[ends.checkpoint.keyId, await audit.publicKey(ends.checkpoint.keyId)]]);
  const pages = await Promise.all([0, 8, 16].map((start) => tenant.ask("readSpan", { start, end: start + 8 })));
  expect(pages.map(({ records }) => records.length)).toEqual([0, 5, 8]);
  expect(pages[0].checkpoints.map(({ size }) => size)).toEqual([4]);
  expect(await chainProblem(tenant.tenantId, ends, pages, keys)).toBeUndefined();
});

test("a hold on December keeps what was appended in January", async () => {
  await hold(tenant, "December", { toOccurredAt: "2030-12-31T23:59:59.999Z" });
  expect(await retainAt("2037-01-01")).toMatchObject({ droppedYears: [] });
  await release(tenant, "December");
  expect(await retainAt("2037-01-01")).toMatchObject({ droppedYears: [2031] });
  expect(await tenant.verify()).toMatchObject({ valid: true, dropped: 14 });
});

test("records that are removed in the guise of a drop are caught", async () => {
  await audit.tamper(
    sql`DELETE FROM audit.records ${tenant.where()}`,
    sql`UPDATE audit.chains SET start = head ${tenant.where()}`,
  );
  expect(await tenant.verify()).toMatchObject({ valid: false, firstInvalidSequence: 1 });
});

test("a hold on one year keeps its tenant's later ones, while a long chain beside it goes in steps", async () => {
  const [held, long] = [audit.aTenant(), audit.aTenant()];
  for (const year of [2041, 2042]) {
    audit.clock.time = `${year}-06-01`;
    await held.grow(2);
    await long.grow(year === 2041 ? RECORDS_PER_DELETE + 1 : 1);
  }
  await hold(held, "2041", { fromOccurredAt: "2041-03-01T00:00:00Z", toOccurredAt: "2041-03-02T00:00:00Z" });
  const before = await held.records();
  const { kept } = await retainAt("2048-01-01");
  expect(kept).toContainEqual({ tenantId: held.tenantId, fromYear: 2041, reason: expect.stringContaining("hold") });
  expect(await held.records()).toEqual(before);
  expect(await held.verify()).toMatchObject({ valid: true, dropped: 0 });
  expect(await long.verify()).toMatchObject({ valid: true, dropped: RECORDS_PER_DELETE + 2 });
  expect((await long.records()).map(({ resource }) => resource)).toEqual(["2041", "2041", "2042"]);

  await release(held, "2041");
  expect((await retainAt("2048-01-01")).droppedYears).toEqual([2041, 2042]);
  expect(await held.verify()).toMatchObject({ valid: true, dropped: 5 });
});
