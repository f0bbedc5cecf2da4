import { randomUUID } from "node:crypto";
import { signWebhook } from "@falaj/peppol";
import { writeMls } from "@falaj/ubl/mls";
import { describe, expect, test } from "vitest";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const { erp, anEnvelope } = falaj.tenant("demo");
const { webhookSecrets } = falaj.credentials;
const madeUpBuyer = { endpoint: { scheme: "0235", value: "1555000999" }, taxRegistrationId: "155500099900003" };

describe.concurrent("the webhooks", () => {
  test.each([
    ["/inbound/webhook", "receipt"],
    ["/outbound/receipt/webhook", "mls"],
    ["/reporting/mls/webhook", "inbound"],
  ])("%s refuses no signature, a malformed one, and one by the %s secret", async (path, other) => {
    const body = JSON.stringify({ backendTxId: randomUUID() });
    for (const signature of [undefined, "sha256=zz", signWebhook(body, webhookSecrets[other])]) {
      expect((await falaj.anonymous.post(path, body, { "x-svc-signature": signature })).status).toBe(401);
    }
  });

  test.each([
    ["receipt", { terminal: true, outcome: "failure" }, "recorded"],
    ["receipt", { terminal: false, outcome: "success" }, "pending"],
    ["receipt", { terminal: true, outcome: "perhaps" }, "unresolved"],
    ["mls", { messageId: "m", outcome: "POSITIVE" }, "recorded"],
    ["mls", { messageId: "m", outcome: "perhaps" }, "unresolved"],
  ])("the %s %j is %s, whether or not it matches a transmission", async (webhook, fields, resolution) => {
    const answer = await falaj.webhook(webhook, { backendTxId: randomUUID(), ...fields });
    expect(answer).toMatchObject({ status: 202, body: { resolution } });
  });

  test.each(["inbound", "receipt", "mls"])(
    "a signed %s body that makes no sense is kept as it came",
    async (webhook) => {
      const body = Buffer.concat([Buffer.from([0xff, 0]), Buffer.from(randomUUID())]);
      expect((await falaj.webhook(webhook, body)).status).toBe(202);
      const { items } = (await falaj.operator.get("/ops/inbound/webhooks?limit=100")).body;
      const kept = await Promise.all(items.map(({ id }) => falaj.operator.get(`/ops/inbound/webhooks/${id}/body`)));
      expect(items[kept.findIndex(({ bytes }) => bytes.equals(body))]).toMatchObject({
        webhook,
        problem: expect.stringContaining("JSON"),
      });
    },
  );

  test("a receiver's RE, as XML, overturns the delivery of an invoice", async () => {
    const sent = anEnvelope();
    await erp.ingest(sent);
    const { dispatch } = await erp.settled(sent.invoice.id);
    expect(await erp.legsOf(sent.invoice.id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });

    const about = {
      id: "mls-late",
      sender: "0242:000009",
      receiver: "0242:000001",
      answers: dispatch.outbound[0].backendTxId,
    };
    const issues = [{ reason: "FD", location: "NA", description: "No such customer" }];
    const mls = writeMls({ ...about, code: "RE", description: "Undeliverable", issues }, new Date());
    expect((await falaj.webhook("mls", mls, "application/xml")).body).toEqual({ resolution: "recorded" });
    await until(
      () => erp.legsOf(sent.invoice.id),
      ({ TRANSPORT }) => TRANSPORT === "TRANSMISSION_FAILED",
    );
  });
});

describe.concurrent("the sandbox", () => {
  test.each([
    ["-FAIL-TRANSPORT", { TRANSPORT: "TRANSMISSION_FAILED", C5_C2: "REPORTED" }],
    ["-FAIL-REPORT", { TRANSPORT: "DELIVERED", C5_C2: "REPORTING_FAILED" }],
  ])("fails one leg of an invoice whose id ends in %s", async (marker, legs) => {
    const id = randomUUID() + marker;
    await erp.ingest(anEnvelope({ id }));
    await erp.settled(id);
    expect(await erp.legsOf(id)).toEqual(legs);
  });

  test("fails an invoice to a buyer whom its look-up does not know, and the number is spent", async () => {
    const sent = anEnvelope({ buyer: madeUpBuyer });
    await erp.ingest(sent);
    const { legs, dispatch } = await erp.settled(sent.invoice.id);
    expect(legs[0]).toMatchObject({ leg: "TRANSPORT", state: "TRANSMISSION_FAILED" });
    expect(dispatch.outbound[0].receipts[0].detail).toContain("0235:1555000999 is not on the network");
    expect((await erp.ingest(anEnvelope({ id: sent.invoice.id }))).status).toBe(409);
  });
});

describe.concurrent("GET /peppol/verify", () => {
  test("finds a local tenant, and nobody else", async () => {
    expect((await erp.get("/peppol/verify?trn=100000000200003")).body).toMatchObject({
      trn: "100000000200003",
      participantId: "0235:1000000002",
      registered: true,
      documentTypes: expect.arrayContaining([expect.stringContaining("Invoice##urn:peppol:pint:billing-1@ae-1")]),
      network: "sandbox",
    });
    const unknown = await erp.get(`/peppol/verify?trn=${madeUpBuyer.taxRegistrationId}`);
    expect(unknown.body).toMatchObject({ registered: false, documentTypes: [] });
  });

  test.each(["", "trn=", "trn=1000000002", "trn=10000000020000x", "trn=100000000200003&trn=100000000200003"])(
    "refuses the query %j",
    async (query) => {
      const violations = [{ rule: "INVALID_TRN", path: "trn" }];
      expect(await erp.get(`/peppol/verify?${query}`)).toMatchObject({ status: 422, body: { violations } });
    },
  );
});
