import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { documentPath, until } from "../../harness/index.ts";

const callers = 24;
const statusesOf = (answers) => answers.map(({ status }) => status).sort();
const oneWinnerAnd = (status) => [201, ...Array(callers - 1).fill(status)].sort();

export function testAdmissionRaces({ gateways }) {
  const demo = gateways.map((gateway) => gateway.tenant("demo"));
  const [{ erp, anEnvelope }] = demo;
  const atOnce = (send) => Promise.all(Array.from({ length: callers }, (_, n) => send(demo[n % demo.length], n)));

  test("the same invoice sent at once is created once, and replayed for the rest", async () => {
    for (let round = 0; round < 5; round++) {
      const envelope = anEnvelope();
      expect(statusesOf(await atOnce((tenant) => tenant.erp.ingest(envelope)))).toEqual(oneWinnerAnd(200));
    }
  });

  test("of different invoices under one id, one is stored and the rest conflict", async () => {
    const id = randomUUID();
    const answers = await atOnce((tenant, n) => tenant.erp.ingest(anEnvelope({ id, note: `caller ${n}` })));
    expect(statusesOf(answers)).toEqual(oneWinnerAnd(409));
    const winner = answers.findIndex(({ status }) => status === 201);
    expect((await erp.get(documentPath(id, "/invoice"))).body.note).toBe(`caller ${winner}`);
  });

  test("of different ids under one UUID, one is stored and the rest are UUID_NOT_UNIQUE", async () => {
    const uuid = randomUUID();
    const answers = await atOnce((tenant) => tenant.erp.ingest(anEnvelope({ id: randomUUID(), uuid })));
    expect(statusesOf(answers)).toEqual(oneWinnerAnd(422));
    expect(new Set(answers.flatMap(({ body }) => body.violations ?? []).map(({ rule }) => rule))).toEqual(
      new Set(["UUID_NOT_UNIQUE"]),
    );
  });

  test("the same async submission at once is one job, which creates the invoice", async () => {
    const envelope = anEnvelope();
    const answers = await atOnce((tenant) => tenant.erp.post("/ingest/async", envelope));
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.messageId}`)).size).toBe(1);
    const job = await until(
      () => erp.get(answers[0].body.statusUrl),
      ({ body }) => body.result,
    );
    expect(job.body).toMatchObject({ status: "done", result: { kind: "created" } });
  });

  test("a number series has no gap and no repeat", async () => {
    const numberSeries = `RACE-${randomUUID()}-`;
    const answers = await atOnce((tenant) => {
      const { sbdh, invoice } = anEnvelope();
      return tenant.admin.ingest({ sbdh, invoice: { ...invoice, id: undefined }, numberSeries });
    });
    const numbers = answers.map(({ body }) => Number(body.integrationId?.slice(numberSeries.length)));
    expect(numbers.sort((a, b) => a - b)).toEqual(answers.map((_, n) => n + 1));
  });

  test("a suspension made at one gateway holds at the other", async () => {
    const tenant = await gateways[0].newTenant();
    const elsewhere = gateways[1].signIn(tenant.client, tenant.id);
    expect((await elsewhere.ingest(tenant.anEnvelope())).status).toBe(201);
    await gateways[0].operator.send("PATCH", `/ops/tenants/${tenant.id}`, { status: "suspended" });
    await expect.poll(async () => (await elsewhere.ingest(tenant.anEnvelope())).status, { timeout: 10_000 }).toBe(403);
  });
}
