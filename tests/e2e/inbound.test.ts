import { randomInt, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { anInvoice } from "@falaj/invoice/testing";
import { officialProblems } from "@falaj/tools/official-checks";
import { hasTestData, testDataPath } from "@falaj/tools/test-data";
import { writeInvoice } from "@falaj/ubl";
import { readMls } from "@falaj/ubl/mls";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import { describe, expect, test } from "vitest";
import { EICAR } from "../../services/validator/src/scanning/basic.ts";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const buyer = await falaj.newTenant();
const supplier = { endpoint: { scheme: "0235", value: "1777000111" }, taxRegistrationId: "177700011100003" };

const suppliersInvoice = (changes = {}) => anInvoice({ seller: supplier, buyer: buyer.party, ...changes });
const ublOf = (invoice) => serializeXml(writeInvoice(invoice));
const attaching = (mimeCode, content) => ({
  attachments: [{ id: "A1", embedded: { mimeCode, filename: "a", content: Buffer.from(content).toString("base64") } }],
});

/** Announces a document as an access point would. */
async function arrive(ubl, { sender = "0235:1777000111", receiver = buyer.participantId } = {}) {
  const instanceId = randomUUID();
  const documentType = documentTypeOf({
    documentKind: ubl.includes("CreditNote-2") ? "tax-credit-note" : "tax-invoice",
  });
  const { bytes } = wrapInSbdh(ubl, { instanceId, sender, receiver, documentType, createdAt: new Date() });
  const answer = await falaj.webhook("inbound", { backendTxId: instanceId, document: bytes.toString("base64") });
  expect(answer).toMatchObject({ status: 202, body: { jobId: instanceId } });
  return { instanceId, bytes };
}

async function reaches({ instanceId }, state) {
  const read = () => falaj.operator.get(`/ops/inbound/documents?backendTxId=${instanceId}`);
  return (await until(read, ({ body }) => body.items[0].state === state)).body.items[0];
}

const envelopeAtSandbox = async (instanceId) =>
  (await falaj.operator.get(`/ops/sandbox/transmissions/${instanceId}/envelope`)).bytes;

async function mlsAnswering({ instanceId }) {
  const read = () => falaj.operator.get(`/ops/sandbox/transmissions?subject=${instanceId}`);
  const { items } = (await until(read, ({ body }) => body.items.length > 0)).body;
  expect(items).toMatchObject([{ kind: "mls", submissions: 1, outcome: "accepted" }]);
  return envelopeAtSandbox(items[0].instanceId);
}

const reportOf = (document) => envelopeAtSandbox(document.dispatch.reporting[0].backendTxId);

async function documentsOf(tenant, count = 1) {
  const read = () => tenant.erp.get("/documents?direction=inbound&reportingStatus=reported&limit=100");
  const { items } = (await until(read, ({ body }) => body.total >= count)).body;
  return Promise.all(items.map(({ integrationId }) => tenant.erp.settled(integrationId)));
}

describe.concurrent("a document from the network", () => {
  test("goes from one tenant to another byte for byte, and both report it", async () => {
    const [seller, receiver] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
    const sent = seller.anEnvelope({ buyer: receiver.party });
    await seller.erp.ingest(sent);
    const [{ integrationId, legs }] = await documentsOf(receiver);
    await seller.erp.settled(sent.invoice.id);

    expect(await seller.erp.legsOf(sent.invoice.id)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });
    expect(legs).toMatchObject([{ leg: "C5_C3", state: "REPORTED" }]);
    const received = await receiver.erp.get(documentPath(integrationId, "/ubl"));
    expect(received.body).toEqual((await seller.erp.get(documentPath(sent.invoice.id, "/ubl"))).body);
    expect((await seller.erp.get(documentPath(integrationId))).status).toBe(404);
  });

  test("goes to the seller when it is self-billed", async () => {
    const [issuer, seller] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
    const sent = seller.anEnvelope({ billingMode: "self-billing", buyer: issuer.party });
    expect((await issuer.erp.ingest(sent)).status).toBe(201);
    const [document] = await documentsOf(seller);
    expect(document).toMatchObject({ routeClass: "self-billed", legs: [{ leg: "C5_C3", state: "REPORTED" }] });
  });

  test("is delivered unchanged with an image that we would not issue, and answered with AB", async () => {
    const invoice = suppliersInvoice(attaching("image/png", "a picture"));
    const arrived = await arrive(ublOf(invoice));
    const { integrationId } = await reaches(arrived, "received");

    expect((await buyer.erp.get(documentPath(integrationId, "/ubl"), { accept: "application/xml" })).bytes).toEqual(
      arrived.bytes,
    );
    expect((await buyer.erp.get(documentPath(integrationId, "/invoice"))).body.attachments).toEqual(
      invoice.attachments,
    );
    expect(readMls(await mlsAnswering(arrived)).mls).toMatchObject({ code: "AB", answers: arrived.instanceId });
    expect(`${await reportOf(await buyer.erp.settled(integrationId))}`).not.toContain("EmbeddedDocumentBinaryObject");
  });

  test.each([
    ["a rule", (invoice) => ublOf({ ...invoice, paymentDueDate: undefined }), "ibr-127-ae", "BV"],
    ["the schema", (invoice) => ublOf(invoice).replace("<cac:Item>", "<cac:Item><cbc:Bogus/>"), "UBL_SCHEMA", "SV"],
    ["the scan", (invoice) => ublOf({ ...invoice, ...attaching("text/csv", EICAR) }), "ATTACHMENT_MALWARE", "BV"],
  ])("that fails %s is kept, answered with RE and reported as failed", async (_, write, rule, reason) => {
    const arrived = await arrive(write(suppliersInvoice()));
    const document = await buyer.erp.settled((await reaches(arrived, "rejected")).integrationId);
    const [mls, report] = await Promise.all([mlsAnswering(arrived), reportOf(document)]);

    expect(document.rejection.findings[0].rule).toBe(rule);
    expect(document.legs).toMatchObject([{ leg: "C5_C3", state: "REPORTED" }]);
    expect(readMls(mls).mls.code).toBe("RE");
    expect(readMls(mls).mls.issues[0]).toMatchObject({ reason, description: expect.stringContaining(rule) });
    expect(`${report}`).toMatch(/DocumentTypeCode>F</);
  });

  test.each([
    ["a number longer than ours may be", "received", { id: "9".repeat(300) }],
    ["no lines", "rejected", { lines: [] }],
    ["a date that is none", "rejected", { issueDate: "yesterday" }],
    ["no currency", "rejected", { currencyCode: undefined }],
  ])("with %s is %s, and can be read within the contract", async (_, state, changes) => {
    const invoice = { ...suppliersInvoice(), ...changes };
    const { integrationId } = await reaches(await arrive(ublOf(invoice)), state);
    const answer = await buyer.erp.get(documentPath(integrationId, "/invoice"));
    expect(answer).toMatchObject({ status: 200, body: { id: invoice.id, uuid: invoice.uuid } });
  });

  test("is a duplicate in a new envelope, and rejected when its UUID comes again with other content", async () => {
    const invoice = suppliersInvoice();
    const first = await reaches(await arrive(ublOf(invoice)), "received");
    const again = await reaches(await arrive(ublOf(invoice).replace(/>\s+</g, "><")), "duplicate");
    const changed = await arrive(ublOf({ ...invoice, note: "Changed" }));

    expect(again.integrationId).toBe(first.integrationId);
    expect((await reaches(changed, "rejected")).integrationId).not.toBe(first.integrationId);
    expect(readMls(await mlsAnswering(changed)).mls.code).toBe("RE");
    expect((await buyer.erp.get(documentPath(first.integrationId))).body.rejection).toBeUndefined();
  });

  test("waits for an unknown receiver, in sight of operators, until its participant is registered", async () => {
    const participantId = `0235:1${randomInt(100_000_000, 1_000_000_000)}`;
    const arrived = await arrive(ublOf(suppliersInvoice()), { receiver: participantId });
    expect(await reaches(arrived, "waiting")).toMatchObject({ receiver: participantId, answer: null });
    expect((await falaj.operator.get(`/ops/inbound/documents/${arrived.instanceId}/envelope`)).bytes).toEqual(
      arrived.bytes,
    );

    await falaj.operator.post(`/ops/tenants/${buyer.id}/participants`, { participantId });
    expect(await reaches(arrived, "received")).toMatchObject({ tenantId: buyer.id });
  });

  test("is kept for operators when it is in no envelope", async () => {
    const instanceId = randomUUID();
    await falaj.webhook("inbound", { backendTxId: instanceId, document: btoa("<Invoice/>") });
    expect((await reaches({ instanceId }, "unreadable")).problem).toContain("StandardBusinessDocument");
  });

  test("that is no invoice is stored as unreadable, and its sender is told so", async () => {
    const arrival = await arrive('<Order xmlns="urn:oasis:names:specification:ubl:schema:xsd:Order-2"/>');
    expect((await reaches(arrival, "unreadable")).problem).toContain("not Order");
    expect(readMls(await mlsAnswering(arrival))).toMatchObject({ mls: { answers: arrival.instanceId, code: "RE" } });
  });

  test.runIf(hasTestData("Receiving the official examples"))(
    "is received if it is one of the 27 official examples that 1.0.5 accepts, and our reports and answers are valid",
    async () => {
      const receiver = await falaj.newTenant();
      const folder = testDataPath("standards", "examples");
      // Some examples share a UUID, so each gets a sender of its own.
      const arrivals = await Promise.all(
        readdirSync(folder).map((name, index) =>
          arrive(readFileSync(`${folder}/${name}`), {
            sender: `0235:${1777000200 + index}`,
            receiver: receiver.participantId,
          }),
        ),
      );
      const broken = ublOf(suppliersInvoice({ paymentDueDate: undefined, ...attaching("text/csv", EICAR) }));
      arrivals.push(await arrive(broken, { receiver: receiver.participantId }));
      const documents = await documentsOf(receiver, 33);

      expect(documents.filter(({ rejection }) => !rejection)).toHaveLength(27);
      expect(await officialProblems("tdd-1.0.5", await Promise.all(documents.map(reportOf)))).toEqual([]);
      expect(await officialProblems("mls", await Promise.all(arrivals.map(mlsAnswering)))).toEqual([]);
    },
  );
});
