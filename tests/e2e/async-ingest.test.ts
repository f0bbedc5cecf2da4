import { expect, test } from "vitest";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { erp, anEnvelope } = await falaj.newTenant();

async function finished(envelope) {
  const { status, body } = await erp.post("/ingest/async", envelope);
  expect({ status, body }).toEqual({
    status: 202,
    body: { messageId: expect.stringMatching(/^[0-9a-f]{64}$/), statusUrl: `/ingest/${body.messageId}` },
  });
  return (
    await until(
      () => erp.get(body.statusUrl),
      (job) => !["queued", "processing"].includes(job.body.status),
    )
  ).body;
}

test("a queued invoice is admitted, and the same body is the same job", async () => {
  const { sbdh, invoice } = anEnvelope();
  const job = await finished({ sbdh, invoice });
  expect(job).toMatchObject({
    status: "done",
    integrationId: invoice.id,
    result: { kind: "created", outcome: "partial", routeClass: "normal" },
    error: null,
  });
  expect(await finished({ invoice, sbdh })).toEqual(job);
  expect((await erp.settled(invoice.id)).dispatch.outbound).toHaveLength(1);
});

test("one that was admitted before is a duplicate, and other content under its id a conflict", async () => {
  const { sbdh, invoice } = anEnvelope();
  await erp.ingest({ sbdh, invoice });
  expect((await finished({ sbdh, invoice })).result.kind).toBe("duplicate");
  const conflict = await finished({ sbdh, invoice: { ...invoice, note: "Changed" } });
  expect([conflict.status, conflict.result]).toEqual(["done", { kind: "conflict" }]);
});

test.each([anEnvelope({ buyer: { name: "a\0b" } }), anEnvelope({ currencyCode: "ZZZ" }), [], "null"])(
  "a parseable but invalid body is accepted, and ends with the violations that /ingest gives (%#)",
  async (body) => {
    const { violations } = (await erp.ingest(body)).body;
    expect(await finished(body)).toMatchObject({ status: "invalid", integrationId: null, result: { violations } });
  },
);

test("malformed JSON is refused at once", async () => {
  expect((await erp.post("/ingest/async", "{")).status).toBe(400);
});

test("a job is its tenant's alone, and only a failed one can be retried", async () => {
  const { messageId } = await finished(anEnvelope());
  expect((await falaj.tenant("demo").erp.get(`/ingest/${messageId}`)).status).toBe(404);
  expect((await falaj.operator.post(`/ops/ingest/${messageId}/retry`)).status).toBe(409);
  expect((await falaj.operator.post("/ops/ingest/unknown/retry")).status).toBe(404);
});
