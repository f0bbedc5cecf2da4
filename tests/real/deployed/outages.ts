import { expect, test } from "vitest";
import { EICAR } from "../../../services/validator/src/scanning/basic.ts";
import { documentPath } from "../../harness/index.ts";

const withAttachment = (bytes) => ({
  attachments: [
    { id: "1", embedded: { content: Buffer.from(bytes).toString("base64"), mimeCode: "text/csv", filename: "a.csv" } },
  ],
});

export function testOutages({ gateways, services, servers: { kafka, clamd, postgres } }) {
  const [falaj] = gateways;
  const demo = falaj.tenant("demo");

  /** What each consumer has made of an invoice's events. */
  async function effectsOf(tenant, auditor, id) {
    const itemsOf = async (session, path) => (await session.get(path)).body.items;
    const events = await itemsOf(tenant.admin, "/events?limit=100");
    const sent = await itemsOf(falaj.operator, `/ops/sandbox/transmissions?subject=${encodeURIComponent(id)}`);
    return {
      legs: await tenant.erp.legsOf(id),
      found: (await itemsOf(tenant.erp, "/documents")).filter(({ invoiceId }) => invoiceId === id).length,
      audited: (await itemsOf(auditor, `/audit?action=document.admitted&resource=${encodeURIComponent(id)}`)).length,
      callbacks: events.flatMap(({ integrationId, type }) => (integrationId === id ? [type] : [])).sort(),
      // The tax authority gets the seller's report and the buyer's.
      sent: sent.map(({ kind, submissions }) => `${kind} ${submissions}`).sort(),
    };
  }

  const eachOnce = {
    legs: { TRANSPORT: "DELIVERED", C5_C2: "REPORTED" },
    found: 1,
    audited: 1,
    callbacks: ["outbound-delivered", "reporting-reported"],
    sent: ["invoice 1", "tax-report 1", "tax-report 1"],
  };

  test("of Kafka stops no admission, and afterwards every event has its effect once", async () => {
    const since = new Date().toISOString();
    const tenant = await falaj.newTenant();
    const reader = await tenant.admin.post("/api-clients", { name: "Audit", scopes: ["svc:audit-read"] });
    const auditor = falaj.signIn({ clientId: reader.body.clientId, clientSecret: reader.body.clientSecret }, tenant.id);
    const envelopes = Array.from({ length: 20 }, () => tenant.anEnvelope());
    const admit = async (some) => (await Promise.all(some.map((each) => tenant.erp.ingest(each)))).map((a) => a.status);

    expect(await admit(envelopes.slice(0, 5))).toEqual(Array(5).fill(201));
    await kafka.stop();
    await Promise.all(services.ledger.map((ledger) => ledger.kill().then(() => ledger.start())));
    await expect.poll(async () => (await tenant.erp.get(documentPath(envelopes[0].invoice.id))).status).toBe(200);
    expect(await admit(envelopes.slice(5))).toEqual(Array(15).fill(201));
    expect((await tenant.erp.get("/documents")).body.total).toBeLessThanOrEqual(5);

    await kafka.start();
    for (const { invoice } of envelopes)
      await expect.poll(() => effectsOf(tenant, auditor, invoice.id)).toEqual(eachOnce);

    // Every event a second time, as after a loss of Kafka's data.
    expect((await falaj.operator.post("/ops/events/republish", { since })).body.batches).toBeGreaterThan(0);
    await expect.poll(() => backlogOf(services)).toEqual([]);
    for (const { invoice } of envelopes) expect(await effectsOf(tenant, auditor, invoice.id)).toEqual(eachOnce);
  });

  test("of clamd is a 503 for an invoice with a file, never a pass or a rejection", async () => {
    const [clean, infected] = [demo.anEnvelope(withAttachment("a,b")), demo.anEnvelope(withAttachment(`${EICAR}\n`))];
    await clamd.stop();
    expect((await demo.erp.ingest(clean)).status).toBe(503);
    expect((await demo.erp.ingest(infected)).status).toBe(503);
    expect((await demo.erp.ingest(demo.anEnvelope())).status).toBe(201);

    await clamd.start();
    expect((await demo.erp.ingest(clean)).status).toBe(201);
    expect((await demo.erp.ingest(infected)).body.violations).toMatchObject([{ rule: "ATTACHMENT_MALWARE" }]);
  });

  test("of PostgreSQL is a 503 and no readiness, and ends without a restart", async () => {
    const processes = Object.values(services).flat();
    const readiness = () =>
      Promise.all(processes.map(async ({ privateUrl }) => (await fetch(`${privateUrl}/ready`)).ok));
    const envelope = demo.anEnvelope();
    await postgres.stop();
    const refused = await demo.erp.ingest(envelope);
    expect([refused.status, refused.headers.has("retry-after")]).toEqual([503, true]);
    expect(await readiness()).not.toContain(true);

    await postgres.start();
    await expect.poll(readiness).not.toContain(false);
    expect((await demo.erp.ingest(envelope)).status).toBe(201);
    await expect.poll(() => demo.erp.legsOf(envelope.invoice.id)).toEqual(eachOnce.legs);
  });

  test("leaves no dead letter", async () => {
    expect((await falaj.operator.get("/ops/dead-letters")).body).toMatchObject({ items: [], unavailable: [] });
  });
}

/** The metrics that show events still on their way: outboxes first, since an event leaves one for a topic. */
async function backlogOf(services) {
  const lines = [];
  for (const metric of ["falaj_outbox_age_seconds", "falaj_consumer_lag"]) {
    for (const [{ privateUrl }] of Object.values(services)) {
      const page = await (await fetch(`${privateUrl}/metrics`)).text();
      lines.push(...page.split("\n").filter((line) => line.startsWith(metric) && !line.endsWith(" 0")));
    }
  }
  return lines;
}
