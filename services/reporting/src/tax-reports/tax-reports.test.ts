import { randomUUID } from "node:crypto";
import { anInvoice } from "@falaj/invoice/testing";
import { newEvent } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { writeInvoice } from "@falaj/ubl";
import { readSbdh, textAt } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { afterAll, expect, test } from "vitest";
import { startReporting } from "../testing/reporting.ts";

const [stored, written] = [new Map(), new Map()];
const reporting = await startReporting({
  ledger: {
    getArtifacts: async ({ tenantId, integrationIds }) =>
      integrationIds.map((id) => ({ tenantId, integrationId: id, bytes: stored.get(id), sha256: "" })),
    sendReports: async ({ reports }) => {
      for (const report of reports) written.set(report.backendTxId, report);
      return null;
    },
  },
});
afterAll(() => reporting.stop());

const sound = serializeXml(writeInvoice(anInvoice()));

/** What the ledger is given when it asks for a document's report. */
async function reportOf(xml, data = {}) {
  const [integrationId, backendTxId] = [randomUUID(), randomUUID()];
  stored.set(integrationId, Buffer.from(xml));
  const request = {
    integrationId,
    backendTxId,
    leg: "C5_C2",
    reporterId: "0235:1000000001",
    documentTxId: null,
    size: 1,
  };
  const about = { tenantId: "tenant", subject: integrationId, requestId: "test" };
  await reporting.publish(
    newEvent("report.requested", about, { ...request, rejected: false, overdue: false, ...data }),
  );
  await eventually(() => expect(written.has(backendTxId)).toBe(true));
  return written.get(backendTxId);
}

test.each([
  ["C5_C2", false, "01", "S"],
  ["C5_C3", false, "02", "S"],
  ["C5_C3", true, "02", "F"],
])("leg %s, rejected %s, is reported in role %s as type %s", async (leg, rejected, role, type) => {
  const report = await reportOf(sound, { leg, rejected, documentTxId: "the-invoice-envelope" });
  const { instanceId, sender, payload } = readSbdh(report.envelope);
  expect([instanceId, sender]).toEqual([report.backendTxId, "0235:1000000001"]);
  expect([textAt(payload, "pxs:ReporterRole"), textAt(payload, "pxs:DocumentTypeCode")]).toEqual([role, type]);
  expect(textAt(payload, "pxs:ReportedTransaction", "pxs:TransportHeaderID")).toBe("the-invoice-envelope");
});

test("a rejected document is quoted as text only if it breaks the schema", async () => {
  const quoted = async (xml) => `${(await reportOf(xml, { leg: "C5_C3", rejected: true })).envelope}`;
  expect(await quoted(sound)).toContain("<cac:InvoiceLine>");
  expect(await quoted(sound.replace("<cbc:ID>", "<cbc:Nonsense/><cbc:ID>"))).toContain("&lt;cbc:Nonsense/");
});

test("a report that cannot be built says why, and holds up no other", async () => {
  expect(await Promise.all([reportOf("<Invoice"), reportOf(sound)])).toMatchObject([
    { failure: expect.stringContaining("could not be built") },
    { envelope: expect.any(Uint8Array) },
  ]);
});
