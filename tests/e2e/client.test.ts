import { FalajClient } from "@falaj/client";
import { anInvoice } from "@falaj/invoice/testing";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { expect, test } from "vitest";
import { sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const tenant = await falaj.newTenant();
const client = new FalajClient({ baseUrl: falaj.credentials.baseUrl, tenantId: tenant.id, ...tenant.client });

test("each answer to a submission is a result", async () => {
  const envelope = tenant.anEnvelope({ id: "فاتورة/2026 #1?" });
  expect(await client.ingest(envelope)).toMatchObject({ kind: "created", integrationId: envelope.invoice.id });
  expect(await client.ingest(envelope)).toMatchObject({ kind: "duplicate" });
  expect(await client.ingest({ ...envelope, invoice: { ...envelope.invoice, note: "x" } })).toMatchObject({
    kind: "conflict",
  });
  expect(await client.ingest(tenant.anEnvelope({ seller: { name: undefined } }))).toMatchObject({
    kind: "invalid",
    violations: [{ rule: "MANDATORY_FIELD", path: "seller.name" }],
  });
  expect(await client.invoice(envelope.invoice.id)).toEqual(envelope.invoice);
  expect(Buffer.from(await client.ubl(envelope.invoice.id)).toString()).toContain("StandardBusinessDocument");
  await expect(client.document("unknown")).rejects.toMatchObject({ status: 404 });
});

test.each([
  ["ASYNC-1", "compliant"],
  ["ASYNC-2-FAIL-REPORT", "failed"],
])("it waits for the job and then the outcome of %s", async (id, outcome) => {
  const { messageId } = await client.ingestAsync(tenant.anEnvelope({ id }));
  expect(await client.waitForJob(messageId)).toMatchObject({ status: "done", integrationId: id });
  expect(await client.waitForOutcome(id)).toMatchObject({ outcome });
});

test("a rejected document has failed, although its rejection was reported", async () => {
  const seller = { endpoint: { value: "1777000111" }, taxRegistrationId: "177700011100003" };
  const invoice = anInvoice({ seller, buyer: tenant.party, paymentDueDate: undefined });
  const { bytes } = wrapInSbdh(serializeXml(writeInvoice(invoice)), {
    instanceId: invoice.uuid,
    sender: "0235:1777000111",
    receiver: tenant.participantId,
    documentType: documentTypeOf(invoice),
    createdAt: new Date(),
  });
  await falaj.webhook("inbound", { backendTxId: invoice.uuid, document: bytes.toString("base64") });
  const { items } = await until(
    () => client.searchPage({ attention: "rejected", reportingStatus: "reported" }),
    ({ total }) => total === 1,
  );
  expect(await client.document(items[0].integrationId)).toMatchObject({ outcome: "failed" });
});

test("it pages through a search, and through the events", async () => {
  const ids = ["PAGED-1", "PAGED-2", "PAGED-3"];
  for (const id of ids) await client.ingest(tenant.anEnvelope({ id }));
  await until(
    () => client.searchPage({ q: "PAGED" }),
    ({ total }) => total === 3,
  );
  const found = [];
  for await (const { invoiceId } of client.search({ q: "PAGED", limit: 2 })) found.push(invoiceId);
  expect(found).toEqual(ids.toReversed());

  const heardOf = new Set();
  let after = 0;
  const catchUp = async () => {
    for await (const { items, nextAfter } of client.events(after)) {
      for (const { integrationId } of items) heardOf.add(integrationId);
      after = nextAfter;
    }
    return [...heardOf];
  };
  await expect.poll(catchUp).toEqual(expect.arrayContaining(ids));
});
