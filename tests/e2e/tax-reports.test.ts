import { randomUUID } from "node:crypto";
import { anInvoice } from "@falaj/invoice/testing";
import { officialProblems } from "@falaj/tools/official-checks";
import { hasTestData } from "@falaj/tools/test-data";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, readSbdh, textAt, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml, sourceTextOf } from "@falaj/xml";
import { beforeAll, expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const [seller, buyer] = [falaj.tenant("demo"), falaj.tenant("demo-buyer")];

async function reportOf({ erp }, uuid) {
  const found = await until(
    () => erp.get(`/documents?q=${uuid}&reportingStatus=reported`),
    ({ body }) => body.items[0],
  );
  const { integrationId } = found.body.items[0];
  const { items } = (await erp.get(documentPath(integrationId, "/reports"))).body;
  expect(items).toHaveLength(1);
  const { dispatch } = (await erp.get(documentPath(integrationId))).body;
  return { ...items[0], integrationId, dispatch, tdd: readSbdh(items[0].xml).payload };
}

/** Sends the buyer an invoice that breaks the UBL schema. */
async function receiveBroken() {
  const invoice = anInvoice();
  const xml = serializeXml(writeInvoice(invoice)).replace("<cbc:IssueDate>", "<cbc:Colour/><cbc:IssueDate>");
  const instanceId = randomUUID();
  const addressing = { instanceId, sender: seller.participantId, receiver: buyer.participantId, createdAt: new Date() };
  const { bytes } = wrapInSbdh(xml, { ...addressing, documentType: documentTypeOf(invoice) });
  await falaj.webhook("inbound", { backendTxId: instanceId, document: bytes.toString("base64") });
  return invoice.uuid;
}

let issued, received, rejected;
beforeAll(async () => {
  const envelope = seller.anEnvelope();
  await seller.erp.ingest(envelope);
  const { uuid } = envelope.invoice;
  [issued, received, rejected] = await Promise.all([
    reportOf(seller, uuid),
    reportOf(buyer, uuid),
    reportOf(buyer, await receiveBroken()),
  ]);
});

test("the issuer reports in role 01 and the receiver in role 02, both naming the invoice's envelope", () => {
  const facts = ({ tdd }) => [
    textAt(tdd, "pxs:ReporterRole"),
    textAt(tdd, "pxs:ReportingParty", "cbc:EndpointID"),
    textAt(tdd, "pxs:ReportedTransaction", "pxs:TransportHeaderID"),
  ];
  const [{ backendTxId }] = issued.dispatch.outbound;
  expect(facts(issued)).toEqual(["01", "1000000001", backendTxId]);
  expect(facts(received)).toEqual(["02", "1000000002", backendTxId]);
});

test("a rejected document is reported as type F", () => {
  expect(textAt(rejected.tdd, "pxs:DocumentTypeCode")).toBe("F");
});

test("a stored report is the very bytes that the network got, and the ledger knows when it left", async () => {
  const { bytes } = await falaj.operator.get(`/ops/sandbox/transmissions/${issued.backendTxId}/envelope`);
  expect(issued.xml).toBe(bytes.toString());
  const { body } = await until(
    () => seller.erp.get(documentPath(issued.integrationId)),
    (answer) => answer.body.dispatch.reporting[0].sentAt,
  );
  expect(body.dispatch.reporting).toMatchObject([
    { backendTxId: issued.backendTxId, attempts: 1, sentAt: issued.sentAt },
  ]);
});

test("another tenant cannot read a document's reports", async () => {
  expect((await buyer.erp.get(documentPath(issued.integrationId, "/reports"))).status).toBe(404);
});

test.runIf(hasTestData("The official check of sent reports"))("sent reports pass the official rules", async () => {
  const reports = [issued, received, rejected].map(({ tdd }) => sourceTextOf(tdd));
  expect(await officialProblems("tdd-1.0.5", reports)).toEqual([]);
});
