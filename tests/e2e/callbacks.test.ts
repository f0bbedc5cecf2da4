import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";
import { aReceiver } from "../harness/receiver.ts";

const falaj = await sharedFalaj();

async function aTenantWithTarget(status?) {
  const [tenant, receiver] = [await falaj.newTenant(), await aReceiver(status)];
  const { secret } = (await tenant.admin.put("/callbacks", { url: receiver.url, expectedVersion: 0 })).body;
  const events = () => receiver.requests.map(({ body }) => JSON.parse(body));
  const latest = async () => (await tenant.admin.get("/callbacks/deliveries")).body.items[0];
  return {
    ...tenant,
    receiver,
    secret,
    events,
    latest,
    types: () =>
      events()
        .map(({ type }) => type)
        .sort(),
  };
}

test("seller and buyer each hear of an invoice, signed with their own secret, and can poll the same events", async () => {
  const [seller, buyer] = [await aTenantWithTarget(), await aTenantWithTarget()];
  await seller.erp.ingest(seller.anEnvelope({ id: "INV/2026/001", buyer: buyer.party }));
  await expect.poll(seller.types).toEqual(["outbound-delivered", "reporting-reported"]);
  await expect.poll(buyer.types).toEqual(["inbound-document", "reporting-reported"]);

  expect(seller.events()).toMatchObject(
    Array(2).fill({ schemaVersion: 1, tenantId: seller.id, integrationId: "INV/2026/001" }),
  );
  const inbound = buyer.events().find(({ document }) => document);
  expect(inbound.document).toEqual((await buyer.erp.get(documentPath(inbound.integrationId, "/invoice"))).body);
  for (const { receiver, secret, erp, events } of [seller, buyer]) {
    for (const { headers, body } of receiver.requests) {
      const signature = createHmac("sha256", secret).update(`${headers["x-svc-timestamp"]}.${body}`).digest("hex");
      expect(headers).toMatchObject({
        "x-svc-signature": `sha256=${signature}`,
        "x-svc-event-id": JSON.parse(body).id,
      });
      expect(Math.abs(headers["x-svc-timestamp"] - Date.now() / 1000)).toBeLessThan(300);
    }
    const { items, nextAfter } = (await erp.get("/events")).body;
    expect(new Set(items)).toEqual(new Set(events()));
    expect((await erp.get(`/events?after=${nextAfter}`)).body).toEqual({ items: [], nextAfter });
  }
});

test("a failed transport and a failed report each have their event", async () => {
  const seller = await aTenantWithTarget();
  for (const id of ["1-FAIL-TRANSPORT", "2-FAIL-REPORT"]) await seller.erp.ingest(seller.anEnvelope({ id }));
  await expect
    .poll(() => seller.events().map(({ integrationId, type }) => `${integrationId} ${type}`))
    .toEqual(expect.arrayContaining(["1-FAIL-TRANSPORT outbound-failed", "2-FAIL-REPORT reporting-failed"]));
});

test("a 4xx is final at once, and a retry sends the same event again", async () => {
  const { admin, receiver, latest } = await aTenantWithTarget(404);
  const { id } = (await admin.post("/callbacks/test")).body;
  await expect.poll(latest).toMatchObject({ id, type: "ping", state: "DEAD", attempts: 1, lastStatus: 404 });

  const retry = `/callbacks/deliveries/${encodeURIComponent(id)}/retry`;
  expect((await falaj.tenant("demo").admin.post(retry)).status).toBe(404);
  receiver.status = 200;
  expect((await admin.post(retry)).status).toBe(202);
  await expect.poll(latest).toMatchObject({ state: "DELIVERED", attempts: 2, lastStatus: 200 });
  expect(receiver.requests[1].body).toBe(receiver.requests[0].body);
  expect((await admin.post(retry)).status).toBe(409);
});

test("a 5xx is tried again, and a save cancels what is still pending", async () => {
  const { admin, receiver, latest } = await aTenantWithTarget(503);
  await admin.post("/callbacks/test");
  await until(latest, ({ attempts }) => attempts === 2);
  const countOf = async (state) => (await admin.get(`/callbacks/deliveries?state=${state}`)).body.items.length;
  expect([await countOf("PENDING"), await countOf("CANCELLED")]).toEqual([1, 0]);
  await admin.put("/callbacks", { url: receiver.url, expectedVersion: 1, enabled: false });
  expect([await countOf("PENDING"), await countOf("CANCELLED")]).toEqual([0, 1]);
  expect(await latest()).toMatchObject({ state: "CANCELLED", nextAttemptAt: null });
  expect((await admin.post("/callbacks/test")).status).toBe(409);
});

test("the configuration starts at version 0, and a refused or stale save changes nothing", async () => {
  const { admin, erp } = await falaj.newTenant();
  const { url } = await aReceiver();
  for (const refused of ["", "https://localhost/", `${url}?token=1`, `${url}#top`]) {
    expect(await admin.put("/callbacks", { url: refused, expectedVersion: 0 })).toMatchObject({
      status: 422,
      body: { violations: [{ rule: "CALLBACK_TARGET", path: "url" }] },
    });
  }
  expect((await admin.put("/callbacks", { url })).body.violations).toMatchObject([{ path: "expectedVersion" }]);
  expect((await admin.put("/callbacks", { url, expectedVersion: 1e20 })).status).toBe(409);
  expect((await erp.put("/callbacks", { url, expectedVersion: 0 })).status).toBe(403);
  expect((await admin.get("/callbacks")).body).toEqual({ available: true, url: null, enabled: false, version: 0 });
});

test.each(["after=-1", "after=x", "after=1e30", "limit=0", "limit=101"])("GET /events?%s is a 400", async (query) => {
  expect((await falaj.tenant("demo").erp.get(`/events?${query}`)).status).toBe(400);
});

test("deliveries are paged, filtered and counted, and say whether they can be retried", async () => {
  const { admin, receiver, latest } = await aTenantWithTarget();
  const list = async (query) => (await admin.get(`/callbacks/deliveries?${query}`)).body;
  const ids = [];
  for (const status of [400, 204, 400]) {
    receiver.status = status;
    ids.unshift((await admin.post("/callbacks/test")).body.id);
    await until(latest, ({ state }) => state !== "PENDING");
  }
  const first = await list("state=DEAD&limit=1");
  expect(first).toMatchObject({ items: [{ id: ids[0], retryable: true }], undelivered: { retryable: 2 } });
  expect(await list(`state=DEAD&limit=1&before=${first.nextBefore}`)).toMatchObject({
    items: [{ id: ids[2] }],
    nextBefore: null,
  });

  await admin.put("/callbacks", { url: receiver.url, expectedVersion: 1 });
  expect(await list("undelivered=true&withEvents=true")).toMatchObject({
    items: [ids[0], ids[2]].map((id) => ({ retryable: false, event: { id, type: "ping" } })),
    undelivered: { pending: 0, retryable: 0, abandoned: 2 },
  });
  for (const query of ["state=dead", "limit=101", "before=%00", "withEvents=perhaps"]) {
    expect(await list(query)).toMatchObject({ statusCode: 400, message: expect.stringContaining(query.split("=")[0]) });
  }
});
