import { describe, expect, test } from "vitest";
import { canReadPdfs, pagesOf } from "../../services/reporting/src/pdf/testing/read-pdf.ts";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const [seller, buyer] = [falaj.tenant("demo"), falaj.tenant("demo-buyer")];
const envelope = seller.anEnvelope({ id: `فاتورة/"${crypto.randomUUID()}"`, note: null, orderReference: "" });
const { integrationId } = (await seller.erp.ingest(envelope)).body;

test("an unknown document, or another tenant's, has no PDF", async () => {
  expect((await seller.erp.get(documentPath("never-issued", "/pdf"))).status).toBe(404);
  expect((await buyer.erp.get(documentPath(integrationId, "/pdf"))).status).toBe(404);
});

describe.runIf(await canReadPdfs("The PDF route"))("with a browser", () => {
  test("an admitted invoice comes as a PDF, marked as the sandbox's, under a safe file name", async () => {
    const { status, headers, bytes } = await seller.erp.get(documentPath(integrationId, "/pdf"));
    expect([status, headers.get("content-type")]).toEqual([200, "application/pdf"]);
    expect(headers.get("content-disposition")).toMatch(/^attachment; filename="[\w-]+\.pdf"; filename\*=UTF-8''%D9%81/);
    for (const part of ["Tax Invoice", envelope.invoice.uuid, "AED 210.00", "sandbox"]) {
      expect(pagesOf(bytes)[0]).toContain(part);
    }
  });

  test("the buyer can print what it received", async () => {
    const found = await until(
      () => buyer.erp.get(`/documents?q=${envelope.invoice.uuid}`),
      ({ body }) => body.items[0],
    );
    const { bytes } = await buyer.erp.get(documentPath(found.body.items[0].integrationId, "/pdf"));
    expect(pagesOf(bytes)[0]).toContain(seller.trn);
  });
});
