import { rmSync } from "node:fs";
import { createDatabase, createLogger, migrateService, newId, openPostgres, Queue, sql } from "@falaj/platform";
import { afterAll, expect, test } from "vitest";
import { storeEvents } from "../../services/notifier/src/deliveries/deliveries.ts";
import { listEvents, numberInFeeds } from "../../services/notifier/src/events/feed.ts";
import { OldEvents } from "../../services/notifier/src/events/old-events.ts";
import { notifierService } from "../../services/notifier/src/service.ts";
import { postgresServer } from "./servers/postgres.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

// The embedded database has one connection, so only here can two transactions overlap.
const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
const { pool, close } = openPostgres({ url: postgres.url, poolSize: 4 }, createLogger("silent"));
await migrateService(pool, notifierService());
const db = createDatabase(pool);
const source = { db, old: await OldEvents.open({ db }) };
const queue = new Queue({ name: "notifier", db }, "deliveries");
afterAll(async () => {
  await close();
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

async function append(tx, tenantId, integrationId) {
  const envelope = {
    id: newId(),
    tenantId,
    integrationId,
    type: "outbound-delivered",
    occurredAt: new Date().toISOString(),
  };
  const [{ sequence }] = await numberInFeeds(tx, [envelope]);
  await tx.write(storeEvents(queue, [{ ...envelope, sequence, targetVersion: null }]));
}

const feedOf = async (tenantId) =>
  (await listEvents(source, { tenantId, after: 0, limit: 10 })).items.map(({ integrationId }) => integrationId);
const waitingForLocks = () => db.query(sql`SELECT pid FROM pg_locks WHERE NOT granted`);

test("no event shows ahead of a slow transaction's, and other tenants do not wait for it", async () => {
  const { quick } = await db.transaction(async (slow) => {
    await append(slow, "demo", "slow");
    const quick = db.transaction((tx) => append(tx, "demo", "quick"));
    await expect.poll(waitingForLocks, { timeout: 30_000 }).toHaveLength(1);
    await db.transaction((tx) => append(tx, "other", "unrelated"));
    expect([await feedOf("demo"), await feedOf("other")]).toEqual([[], ["unrelated"]]);
    return { quick };
  });
  await quick;
  expect(await feedOf("demo")).toEqual(["slow", "quick"]);
});
