import { rmSync } from "node:fs";
import { actionEvent, chunks, newSecret } from "@falaj/platform";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startReplica } from "../../services/audit/src/testing/replica.ts";
import { postgresServer, query } from "./servers/postgres.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
const url = Object.assign(new URL(postgres.url), { username: "audit", password: newSecret() });
const env = { FALAJ_ENCRYPTION_KEY: newSecret(), FALAJ_AUDIT_RETENTION_YEARS: "5" };
const context = { requestId: "request-1" };
const tenantIds = ["a", "b", "c"];

let time = "2030-06-01T00:00:00.000Z";
let replicas = [];
beforeAll(async () => {
  await postgres.start();
  await query(postgres.url, `CREATE ROLE audit LOGIN PASSWORD '${url.password}'; CREATE SCHEMA AUTHORIZATION audit`);
  replicas = await Promise.all([1, 2, 3].map(() => startReplica(url.href, env, () => new Date(time))));
});
afterAll(async () => {
  await Promise.all(replicas.map((replica) => replica.stop()));
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

const someEvents = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...actionEvent({ tenantId: tenantIds[index % 3], actor: "mariam", ...context }, "profile.saved", `${index}`),
    occurredAt: time,
  }));
const verifications = () =>
  Promise.all(tenantIds.map((id) => replicas[0].audit.verifyChain({ tenantId: id }, context)));

test("replicas that race over the same events, through rotations, keep one gapless chain for each tenant", async () => {
  const events = someEvents(600);
  const appending = replicas.map(async ({ deliver }, index) => {
    for (const batch of chunks(index === 1 ? events.toReversed() : events, 7 + index)) await deliver(batch);
  });
  const meddling = replicas.map(async ({ audit }) => {
    await audit.rotateKey({ actor: "operator" }, context);
    for (const { valid } of await verifications()) expect(valid).toBe(true);
  });
  await Promise.all([...appending, ...meddling]);
  expect(await verifications()).toMatchObject(tenantIds.map(() => ({ valid: true, length: 200 })));
  expect(await query(url.href, "SELECT * FROM audit.dead_letters")).toEqual([]);
});

test("of the same hold placed on every replica at once, one is placed and logged", async () => {
  const hold = { tenantId: "a", actor: "omar", holdId: "case", fromOccurredAt: "2040-01-01T00:00:00Z" };
  const placed = await Promise.all(replicas.map(({ audit }) => audit.placeHold(hold, context)));
  expect(placed.filter(Boolean)).toHaveLength(1);
  expect((await verifications())[0]).toMatchObject({ valid: true, length: 201 });
});

test.each(["records", "records_2030", "checkpoints"])("the service's own role cannot change %s", async (table) => {
  for (const change of ["UPDATE @ SET tenant_id = 'x'", "DELETE FROM @", "TRUNCATE @"]) {
    await expect(query(url.href, change.replace("@", `audit.${table}`))).rejects.toThrow("permission denied");
  }
});

test("replicas that apply retention together, while records flow, drop the year once", async () => {
  time = "2036-01-01T00:00:00.000Z";
  const appending = replicas.map(({ deliver }) => deliver(someEvents(30)));
  const runs = await Promise.all(replicas.map(({ audit }) => audit.applyRetention(null, context)));
  await Promise.all(appending);
  expect(runs.flatMap(({ droppedYears }) => droppedYears)).toEqual([2030]);
  expect(await verifications()).toMatchObject(
    [201, 200, 200].map((dropped) => ({ valid: true, dropped, length: dropped + 31 })),
  );
});

test("beside a held tenant they delete the others' records once, and leave the guards in place", async () => {
  await replicas[0].audit.placeHold({ tenantId: "b", actor: "omar", holdId: "all" }, context);
  time = "2042-01-01T00:00:00.000Z";
  const appending = replicas.map(({ deliver }) => deliver(someEvents(30)));
  await Promise.all([...appending, ...replicas.map(({ audit }) => audit.applyRetention(null, context))]);
  expect(await verifications()).toMatchObject([
    { valid: true, dropped: 232, length: 263 },
    { valid: true, dropped: 200, length: 262 },
    { valid: true, dropped: 231, length: 262 },
  ]);
  await expect(query(url.href, "DELETE FROM audit.records_2036")).rejects.toThrow("permission denied");
  await expect(query(postgres.url, "DELETE FROM audit.records_2036")).rejects.toThrow("append-only");
});

test("a replica with the wrong encryption key refuses to start", async () => {
  await expect(startReplica(url.href, { FALAJ_ENCRYPTION_KEY: newSecret() })).rejects.toThrow("FALAJ_ENCRYPTION_KEY");
});
