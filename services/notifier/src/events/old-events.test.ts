import { notifierContract } from "@falaj/contracts/callbacks";
import { ledgerContract } from "@falaj/contracts/ledger";
import * as platform from "@falaj/platform";
import { openEmbedded } from "@falaj/platform/embedded";
import { eventually } from "@falaj/platform/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { tables } from "#tables";
import { notifierService } from "../service.ts";
import { aReceiver } from "../testing/receiver.ts";

const log = platform.createLogger("silent");
const { pool, close } = await openEmbedded(undefined, log);
const db = platform.createDatabase(pool);
const env = {
  FALAJ_ENCRYPTION_KEY: platform.newSecret(),
  FALAJ_NETWORK: "sandbox",
  FALAJ_CALLBACK_ALLOW_LOOPBACK: "1",
};
const tenantId = "demo";
const invoices = { "in-1": { note: "فاتورة\u0000", id: "1" }, "in-2": { id: "2" } };
afterAll(close);

async function start(FALAJ_BACKGROUND_WORK) {
  const calls = platform.createLocalCalls();
  const getInvoices = async ({ integrationIds }) =>
    integrationIds.flatMap((id) => (invoices[id] ? { tenantId, integrationId: id, invoice: invoices[id] } : []));
  calls.serve(platform.implement(ledgerContract, { getInvoices }));
  const runtime = {
    log,
    pool,
    calls,
    metrics: platform.createMetrics(),
    eventLog: platform.createLocalEventLog(db, log),
  };
  const running = await platform.startServices([notifierService({ resolve: async () => [] })], {
    ...runtime,
    env: { ...env, FALAJ_BACKGROUND_WORK },
  });
  onTestFinished(running.stop);
  return (name, input) => calls.to(notifierContract)[name]({ tenantId, actor: "mariam", ...input }, { requestId: "r" });
}

function anEnvelope(type, integrationId, document) {
  const occurredAt = "2026-12-25T17:05:55.329Z";
  return { schemaVersion: 1, id: platform.newId(), tenantId, integrationId, type, occurredAt, document };
}

test("what 0.2.0 stored reads the same before, during and after its move, which leaves no needless copy", async () => {
  const receiver = await aReceiver();
  await (await start("0"))("saveTarget", { url: receiver.url, expectedVersion: 0 });
  const feed = [
    anEnvelope("inbound-document", "in-1", invoices["in-1"]),
    anEnvelope("inbound-document", "in-2", invoices["in-2"]),
    anEnvelope("inbound-document", "in-lost", { id: "only here" }),
    ...Array.from({ length: 600 }, (_, index) => anEnvelope("outbound-delivered", `INV/${index}`)),
  ];
  const ping = anEnvelope("ping", null);
  const rows = [ping, ...feed].map((each, at) => ({ ...each, sequence: at || null, body: JSON.stringify(each) }));
  const [dead, pending] = feed;
  const deliveries = [
    { id: dead.id, state: "DEAD", attempts: 6, lastStatus: 500 },
    { id: pending.id, state: "PENDING", attempts: 1, lastStatus: 503 },
    { id: ping.id, state: "DELIVERED", attempts: 1, lastStatus: 200 },
  ];
  await db.write(
    tables.insertRows("oldEvents", rows, ["tenantId", "id", "sequence", "type", "integrationId", "occurredAt", "body"]),
    tables.insertInto("oldDeliveries").values(deliveries.map((each) => ({ ...each, tenantId, targetVersion: 1 }))),
    new platform.Queue({ name: "notifier", db }, "deliveries").add([{ ...pending, requestId: "r", payload: null }]),
  );

  const textOfFeed = async (ask) => {
    const items = [];
    for (let page = { nextAfter: 0, items: [1] }; page.items.length > 0; items.push(...page.items)) {
      page = await ask("listEvents", { after: page.nextAfter, limit: 100 });
    }
    return JSON.stringify(items);
  };
  const before = await start("0");
  expect(await textOfFeed(before)).toBe(JSON.stringify(feed));
  expect(await before("retryDelivery", { id: dead.id })).toMatchObject({ kind: "queued", delivery: { attempts: 6 } });
  expect(await textOfFeed(before)).toBe(JSON.stringify(feed));
  const listed = await before("pageDeliveries", { withEvents: true, limit: 100 });
  expect(listed).toMatchObject({ items: deliveries.toReversed().map(({ id }) => ({ id, event: { id } })) });
  expect(listed.undelivered).toEqual({ pending: 2, retryable: 0, abandoned: 0 });

  const after = await start("1");
  await eventually(async () => {
    for (const table of ["oldEvents", "oldDeliveries"])
      expect(await db.query(tables.selectFrom(table).select("id"))).toEqual([]);
    expect((await after("pageDeliveries", { withEvents: true, limit: 100 })).items).toEqual([
      listed.items[0],
      expect.objectContaining({ state: "DELIVERED", attempts: 2 }),
      expect.objectContaining({ state: "DELIVERED", attempts: 7 }),
    ]);
  });
  expect(receiver.requests.map(({ body }) => body).sort()).toEqual([rows[1].body, rows[2].body]);
  expect(await textOfFeed(after)).toBe(JSON.stringify(feed));
  const copies = tables.selectFrom("events").select("integrationId").where("fields", "is not", null);
  expect(await db.query(copies)).toEqual([{ integrationId: "in-lost" }]);
});
