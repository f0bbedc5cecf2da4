import { aCreditNote } from "@falaj/invoice/testing";
import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

test("an undelivered invoice needs no more action once it is credited in full", async () => {
  const falaj = await sharedFalaj();
  const tenant = await falaj.newTenant();
  const issue = async (id: string, creditId?: string) => {
    const { sbdh, invoice } = tenant.anEnvelope({ id });
    expect((await tenant.erp.ingest({ sbdh, invoice })).status).toBe(201);
    if (!creditId) return;
    const creditNote = aCreditNote({ id: creditId, seller: invoice.seller, precedingInvoices: [{ id }] });
    expect((await tenant.erp.ingest({ sbdh, invoice: creditNote })).status).toBe(201);
  };
  await issue("A-FAIL-TRANSPORT");
  await issue("B-FAIL-TRANSPORT", "CN-B");
  await issue("C-FAIL-TRANSPORT", "CN-C-FAIL-TRANSPORT");
  await issue("D", "CN-D-FAIL-TRANSPORT");
  await issue("E-FAIL-REPORT", "CN-E");
  await expect.poll(async () => (await tenant.erp.get("/documents?state=failed")).body.total).toBe(6);
  await expect.poll(async () => (await tenant.erp.get("/documents?state=compliant")).body.total).toBe(3);

  const { items } = (await tenant.erp.get("/documents?attention=failed")).body;
  const left = ["A-FAIL-TRANSPORT", "CN-D-FAIL-TRANSPORT", "E-FAIL-REPORT"];
  expect(items.map(({ invoiceId }) => invoiceId).sort()).toEqual(left);
  expect((await tenant.erp.get("/reports/attention")).body.failed).toBe(3);
  expect((await tenant.erp.get("/documents?attention=failed&q=TRANSPORT")).body.total).toBe(2);
});
