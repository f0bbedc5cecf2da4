import { createHmac } from "node:crypto";
import { Queue, sql, Unavailable } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { afterAll, describe, expect, test } from "vitest";
import { readNotifierSettings } from "./settings.ts";
import { startNotifier } from "./testing/notifier.ts";
import { aReceiver } from "./testing/receiver.ts";

const notifier = await startNotifier();
const { aTenant, publish, db } = notifier;
afterAll(notifier.stop);

const answering = (status) => (response) => response.writeHead(status).end();
const skipTheWait = ({ tenantId }) => db.write(new Queue({ name: "notifier", db }, "deliveries").runNow(tenantId));
const isSignedWith = (secret, { headers, body }) =>
  headers["x-svc-signature"] ===
  `sha256=${createHmac("sha256", secret).update(`${headers["x-svc-timestamp"]}.${body}`).digest("hex")}`;
const feedOf = (tenant, length) =>
  eventually(async () => {
    const { items } = await tenant.feed();
    expect(items).toHaveLength(length);
    return items;
  });
const hasNoJobs = ({ tenantId }) =>
  eventually(async () =>
    expect(
      await db.query(sql`SELECT id FROM notifier.jobs WHERE tenant_id = ${tenantId} AND queue = 'deliveries'`),
    ).toEqual([]),
  );

describe("events", () => {
  test("each cause has its type, once however often it comes, signed over the exact bytes", async () => {
    const [tenant, receiver] = [aTenant(), await aReceiver()];
    const { secret } = await tenant.save(receiver.url);
    notifier.invoices.set("in-1", { id: "فاتورة/1" });
    const causes = [
      tenant.anEvent("document.received", {}, "in-1"),
      tenant.anEvent("document.rejected", {}, "in-2"),
      ...["PENDING", "DELIVERED", "TRANSMISSION_FAILED", "REPORTED", "REPORTING_FAILED"].map(tenant.aLegChange),
      tenant.anEvent("outage.declared"),
    ];
    await publish(...causes);
    await publish(...causes);

    const items = await feedOf(tenant, 7);
    expect(items.map(({ type, integrationId, document }) => [type, integrationId, document])).toEqual([
      ["inbound-document", "in-1", { id: "فاتورة/1" }],
      ["inbound-rejected", "in-2", undefined],
      ["outbound-delivered", "INV/1", undefined],
      ["outbound-failed", "INV/1", undefined],
      ["reporting-reported", "INV/1", undefined],
      ["reporting-failed", "INV/1", undefined],
      ["fta-outage", null, undefined],
    ]);
    await hasNoJobs(tenant);
    expect(receiver.requests.map(({ body }) => body).sort()).toEqual(items.map((item) => JSON.stringify(item)).sort());
    for (const request of receiver.requests) {
      expect(isSignedWith(secret, request)).toBe(true);
      expect(JSON.parse(request.body)).toMatchObject({
        schemaVersion: 1,
        id: request.headers["x-svc-event-id"],
        tenantId: tenant.tenantId,
      });
    }
  });

  test("the feed pages without a target, keeps its cursor at the end, and holds only the tenant's own", async () => {
    const [tenant, other] = [aTenant(), aTenant()];
    const own = [tenant.aLegChange(), tenant.aLegChange(), tenant.aLegChange()];
    await publish(own[1], other.aLegChange(), own[2]);
    await feedOf(tenant, 2);
    const first = await tenant.feed(0, 1);
    const second = await tenant.feed(first.nextAfter);
    expect(await tenant.feed(second.nextAfter)).toEqual({ items: [], nextAfter: second.nextAfter });

    await publish(own[0]);
    await feedOf(tenant, 3);
    const late = await tenant.feed(second.nextAfter);
    expect([first, second, late].map(({ items }) => items.map(({ id }) => id))).toEqual([
      [own[1].id],
      [own[2].id],
      [own[0].id],
    ]);
  });

  test("a page of large documents ends early, and the next goes on from there", async () => {
    const tenant = aTenant();
    notifier.invoices.set("in-large", { note: "x".repeat(4 * 1024 * 1024) });
    await publish(tenant.anEvent("document.received", { size: 2 ** 22 }, "in-large"), tenant.aLegChange());
    await eventually(async () => expect((await tenant.feed(1)).items).toHaveLength(1));
    expect((await tenant.feed()).nextAfter).toBe(1);
  });

  test("so does a page of deliveries with their events", async () => {
    const tenant = aTenant();
    await tenant.save((await aReceiver((response) => response.end())).url);
    notifier.invoices.set("in-large", { note: "x".repeat(4 * 1024 * 1024) });
    const [older, large] = [tenant.aLegChange(), tenant.anEvent("document.received", { size: 2 ** 22 }, "in-large")];
    await publish(older, large);
    await eventually(async () => expect(await tenant.ask("listDeliveries")).toHaveLength(2));
    const pageBefore = async (before) => {
      const { items, nextBefore } = await tenant.ask("pageDeliveries", { withEvents: true, limit: 100, before });
      return [items.map(({ event }) => event.id), nextBefore];
    };
    expect(await pageBefore()).toEqual([[large.id], large.id]);
    expect(await pageBefore(large.id)).toEqual([[older.id], null]);
    await hasNoJobs(tenant);
  });

  test("large documents are posted one at a time", async () => {
    const tenant = aTenant();
    const largeInFlight = [];
    const receiver = await aReceiver(async (response) => {
      // Nothing is answered until all four are queued, so that a claim could take several.
      await feedOf(tenant, 4);
      const begun = (await tenant.ask("listDeliveries")).filter(
        ({ state, attempts }) => state === "PENDING" && attempts,
      );
      largeInFlight.push(begun.filter(({ integrationId }) => integrationId !== "in-a").length);
      response.end();
    });
    await tenant.save(receiver.url);
    const sizes = { "in-a": 9000, "in-b": 1_200_000, "in-c": 1_200_000, "in-d": 1_200_000 };
    for (const id of Object.keys(sizes)) notifier.invoices.set(id, { id });
    await publish(...Object.entries(sizes).map(([id, size]) => tenant.anEvent("document.received", { size }, id)));
    await feedOf(tenant, 4);

    await hasNoJobs(tenant);
    expect(receiver.requests).toHaveLength(4);
    expect(Math.max(...largeInFlight)).toBe(1);
  });

  test("an invoice is read from the ledger, whose outage costs a delivery no attempt", async () => {
    const [tenant, receiver] = [aTenant(), await aReceiver()];
    await tenant.save(receiver.url);
    notifier.invoices.set("in-later", new Unavailable("The ledger is down."));
    await publish(tenant.anEvent("document.received", {}, "in-later"));
    const postponed = sql`SELECT id FROM notifier.jobs WHERE tenant_id = ${tenant.tenantId} AND last_error IS NOT NULL`;
    await eventually(async () => expect(await db.query(postponed)).toHaveLength(1));
    await expect(tenant.feed()).rejects.toThrow(Unavailable);

    notifier.invoices.set("in-later", { id: "LATER" });
    await skipTheWait(tenant);
    await tenant.delivery({ state: "DELIVERED", attempts: 1 });
    expect(receiver.requests.map(({ body }) => JSON.parse(body).document)).toEqual([{ id: "LATER" }]);
  });

  test("a document that the ledger has lost does not stop the feed", async () => {
    const tenant = aTenant();
    await publish(tenant.anEvent("document.received", {}, "in-lost"), tenant.aLegChange());
    expect((await feedOf(tenant, 2)).map(({ document }) => document)).toEqual([undefined, undefined]);
  });

  test("a target is sent nothing that happened before it was saved, or while it was disabled", async () => {
    const [tenant, receiver] = [aTenant(), await aReceiver()];
    await tenant.save(receiver.url, { enabled: false });
    await publish(tenant.aLegChange());
    await feedOf(tenant, 1);
    expect(await tenant.ask("sendPing")).toMatchObject({ kind: "conflict" });

    const late = { ...tenant.aLegChange(), occurredAt: new Date(Date.now() - 1).toISOString() };
    await tenant.save(receiver.url, { expectedVersion: 1 });
    await publish(late);
    await feedOf(tenant, 2);
    expect(await tenant.ask("listDeliveries")).toEqual([]);
  });
});

describe("deliveries", () => {
  test("six attempts end in DEAD, and a retry gives the same event six more", async () => {
    const [tenant, receiver] = [aTenant(), await aReceiver(answering(503))];
    await tenant.save(receiver.url);
    await publish(tenant.aLegChange());
    const spendBudget = (attempts) =>
      eventually(async () => {
        await skipTheWait(tenant);
        expect(await tenant.ask("listDeliveries")).toMatchObject([
          { state: "DEAD", attempts, lastStatus: 503, nextAttemptAt: null },
        ]);
      });
    const { id } = await tenant.delivery({ state: "PENDING", lastStatus: 503, nextAttemptAt: expect.any(String) });
    expect(await tenant.ask("retryDelivery", { id })).toMatchObject({ kind: "conflict" });
    await spendBudget(6);

    expect(await aTenant().ask("retryDelivery", { id })).toEqual({ kind: "unknown" });
    expect(await tenant.ask("retryDelivery", { id: "no id" })).toEqual({ kind: "unknown" });
    expect(await tenant.ask("retryDelivery", { id })).toMatchObject({ kind: "queued", delivery: { state: "PENDING" } });
    await spendBudget(12);
    expect(receiver.requests).toHaveLength(12);
    expect(new Set(receiver.requests.map(({ body }) => body)).size).toBe(1);
  });

  test("a crash during the sixth attempt buys no seventh", async () => {
    const [tenant, receiver] = [aTenant(), await aReceiver(answering(500))];
    await tenant.save(receiver.url);
    await tenant.ask("sendPing");
    await tenant.delivery({ lastStatus: 500 });
    await db.write(sql`UPDATE notifier.events SET attempts = 6 WHERE tenant_id = ${tenant.tenantId}`);
    await skipTheWait(tenant);
    await tenant.delivery({ state: "DEAD", attempts: 6, lastError: expect.stringContaining("stopped") });
    expect(receiver.requests).toHaveLength(1);
  });

  test("a save cancels what is pending or in flight, and nothing old reaches the new target", async () => {
    const held = [];
    const [tenant, old, next] = [aTenant(), await aReceiver((response) => held.push(response)), await aReceiver()];
    await tenant.save(old.url);
    await publish(tenant.aLegChange(), tenant.aLegChange(), tenant.aLegChange());
    await eventually(() => expect(held).toHaveLength(3));
    await tenant.save(next.url, { expectedVersion: 1 });
    for (const [index, status] of [500, 404, 200].entries()) answering(status)(held[index]);

    await eventually(async () => {
      const results = (await tenant.ask("listDeliveries")).map(({ lastStatus, state }) => `${lastStatus} ${state}`);
      expect(results.sort()).toEqual(["200 DELIVERED", "404 CANCELLED", "500 CANCELLED"]);
    });
    for (const { id } of await tenant.ask("listDeliveries")) {
      expect((await tenant.ask("retryDelivery", { id })).kind).toBe("conflict");
    }
    await skipTheWait(tenant);
    await hasNoJobs(tenant);
    expect([old.requests.length, next.requests.length]).toEqual([3, 0]);
  });

  test("a dead delivery of an older version is not retried", async () => {
    const [tenant, receiver] = [aTenant(), await aReceiver(answering(410))];
    await tenant.save(receiver.url);
    await tenant.ask("sendPing");
    const { id } = await tenant.delivery({ type: "ping", state: "DEAD", attempts: 1 });
    await tenant.save(`${receiver.url}/new`, { expectedVersion: 1 });
    expect(await tenant.ask("retryDelivery", { id })).toMatchObject({
      kind: "conflict",
      reason: expect.stringContaining("GET /events"),
    });
    expect((await tenant.feed()).items).toEqual([]);
  });

  test("DNS is asked again before each attempt: no answer is retried, and a private one is final", async () => {
    const tenant = aTenant();
    await tenant.save("https://erp.example.ae/hook");
    await tenant.ask("sendPing");
    await tenant.delivery({ state: "PENDING", lastError: expect.stringContaining("DNS") });
    notifier.dns.set("erp.example.ae", ["127.0.0.1"]);
    await skipTheWait(tenant);
    await tenant.delivery({ state: "DEAD", lastError: expect.stringContaining("not public") });
    expect(await tenant.ask("saveTarget", { url: "https://erp.example.ae/", expectedVersion: 1 })).toMatchObject({
      kind: "refused",
    });
  });

  test("targets that hang hold up no other tenant, whose latest 100 deliveries are listed", async () => {
    const [hanging, sound, tenant] = [await aReceiver(() => {}), await aReceiver(), aTenant()];
    const stuck = Array.from({ length: 12 }, aTenant);
    for (const each of stuck) await each.save(hanging.url);
    await tenant.save(sound.url);
    await publish(...stuck.flatMap((each) => Array.from({ length: 200 }, () => each.aLegChange())));
    await eventually(() => expect(hanging.requests.length).toBeGreaterThanOrEqual(stuck.length));

    const events = Array.from({ length: 120 }, () => tenant.aLegChange());
    await publish(...events);
    await eventually(() => expect(sound.requests).toHaveLength(120));
    expect(hanging.requests.length).toBeLessThan(stuck.length * 100);
    const listed = await tenant.ask("listDeliveries");
    expect(listed.map(({ eventId }) => eventId)).toEqual(
      events
        .slice(20)
        .map(({ id }) => id)
        .reverse(),
    );
    for (const each of stuck) await each.save(hanging.url, { expectedVersion: 1, enabled: false });
  });
});

describe("the configuration", () => {
  test("the secret is shown when made or rotated, signs from then on, and is neither stored nor audited in clear", async () => {
    const [tenant, receiver] = [aTenant(), await aReceiver()];
    const first = await tenant.save(receiver.url);
    const rotated = await tenant.save(receiver.url, { expectedVersion: 1, rotateSecret: true });
    const kept = await tenant.save(receiver.url, { expectedVersion: 2 });
    expect(kept).toEqual({ available: true, url: receiver.url, enabled: true, version: 3 });
    expect(await tenant.ask("readTarget")).toEqual(kept);

    await tenant.ask("sendPing");
    await tenant.delivery({ state: "DELIVERED" });
    expect([first, rotated].map(({ secret }) => isSignedWith(secret, receiver.requests[0]))).toEqual([false, true]);
    const audited = () =>
      notifier.events.filter(({ tenantId }) => tenantId === tenant.tenantId).map(({ data }) => data);
    await eventually(() =>
      expect(audited().map(({ actor, action }) => `${actor} ${action}`)).toEqual([
        ...Array(3).fill("mariam callbacks.saved"),
        "mariam callbacks.tested",
      ]),
    );
    const [{ sealedSecret }] = await db.query(
      sql`SELECT sealed_secret FROM notifier.targets WHERE tenant_id = ${tenant.tenantId}`,
    );
    expect(`${sealedSecret}${JSON.stringify(audited())}`).not.toContain(rotated.secret);
  });

  test("of saves that expect one version, one wins", async () => {
    const tenant = aTenant();
    for (const expectedVersion of [0, 1]) {
      const saves = Array.from({ length: 4 }, () =>
        tenant.ask("saveTarget", { url: "https://a.example.ae/", expectedVersion }),
      );
      expect((await Promise.all(saves)).map(({ kind }) => kind).sort()).toEqual(["saved", "stale", "stale", "stale"]);
    }
  });

  test("loopback targets are off by default, and refused on the real network", () => {
    expect(readNotifierSettings({}).allowLoopback).toBe(false);
    expect(() => readNotifierSettings({ FALAJ_CALLBACK_ALLOW_LOOPBACK: "1", FALAJ_NETWORK: "peppol" })).toThrow(
      "FALAJ_CALLBACK_ALLOW_LOOPBACK",
    );
  });
});

test("a secret that the encryption key does not open is named as the cause, until the tenant rotates it", async () => {
  const [tenant, receiver] = [aTenant(), await aReceiver()];
  await tenant.save(receiver.url);
  await db.write(sql`UPDATE notifier.targets SET sealed_secret = 'other' WHERE tenant_id = ${tenant.tenantId}`);
  await publish(tenant.aLegChange());
  await tenant.delivery({ state: "PENDING", lastError: expect.stringContaining("FALAJ_ENCRYPTION_KEY") });
  await expect(tenant.save(receiver.url, { expectedVersion: 1 })).rejects.toThrow(Unavailable);

  await tenant.save(receiver.url, { expectedVersion: 1, rotateSecret: true });
  await publish(tenant.aLegChange());
  await tenant.delivery({ state: "DELIVERED" });
});
