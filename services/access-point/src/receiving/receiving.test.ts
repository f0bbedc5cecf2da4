import { sql } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { writeMls } from "@falaj/ubl/mls";
import { MLS, TAX_REPORT } from "@falaj/ubl/sbdh";
import { afterAll, expect, test } from "vitest";
import { anEnvelope, startWorld, TENANT } from "../testing/world.ts";

const world = await startWorld();
const { ask, aProvider, db } = world;
afterAll(world.stop);

const SUPPLIER = "0235:1200000001";
const provider = await aProvider(SUPPLIER);
const anInvoice = (given = {}) => anEnvelope({ sender: SUPPLIER, ...given });
const receipt = { kind: "receipt" };
const handedOver = ({ bytes }) => world.posted.filter(({ document }) => document === bytes.toString("base64"));
const allIsHandedOver = () =>
  eventually(async () =>
    expect(await db.query(sql`SELECT id FROM "access-point".jobs WHERE queue = 'handovers'`)).toEqual([]),
  );

test("an envelope has its receipt while inbound is down, and is one document however often it comes", async () => {
  const envelope = anInvoice();
  world.isInboundDown = true;
  expect(await Promise.all([1, 2, 3].map(() => provider.send(envelope)))).toMatchObject([receipt, receipt, receipt]);
  world.isInboundDown = false;
  await allIsHandedOver();
  expect(await provider.send(envelope)).toMatchObject(receipt);
  await allIsHandedOver();
  expect(handedOver(envelope)).toMatchObject([{ webhook: "inbound", backendTxId: envelope.instanceId }]);
});

test("of two envelopes under one id only one gets a receipt, also when they race", async () => {
  const envelopes = ["one", "other"].map((note) => anInvoice({ instanceId: "raced", note }));
  const answers = await Promise.all(envelopes.map((envelope) => provider.send(envelope)));
  expect(answers.map(({ kind, code }) => code ?? kind).sort()).toEqual(["EBMS:0004", "receipt"]);
  await allIsHandedOver();
  expect(envelopes.map((each) => handedOver(each).length)).toEqual(
    answers.map(({ kind }) => Number(kind === "receipt")),
  );
});

test("senders who choose the same id each get theirs in, and each is answered at its own provider", async () => {
  const other = await aProvider();
  const sent = [
    [provider, anInvoice({ instanceId: "1" })],
    [provider, anInvoice({ instanceId: "1", sender: "0235:1200000002" })],
    [other, anInvoice({ instanceId: "1", note: "another provider's" })],
  ];
  for (const [from, envelope] of [...sent, ...sent]) expect(await from.send(envelope)).toMatchObject(receipt);
  await allIsHandedOver();
  const ids = sent.flatMap(([, envelope]) => handedOver(envelope).map(({ backendTxId }) => backendTxId));
  expect(new Set(ids).size).toBe(3);
  expect(await Promise.all(ids.map((backendTxId) => ask("senderOf", { backendTxId })))).toEqual(
    sent.map(([{ seatId }]) => `0242:${seatId.slice(3)}`),
  );
});

test.each([
  ["a stranger", { receiver: "0235:1999999999" }],
  ["a tax report for a tenant", { documentType: TAX_REPORT }],
  ["an invoice for the provider itself", { receiver: "0242:000101" }],
])("%s is not serviced, and nothing is stored", async (_, given) => {
  const envelope = anInvoice(given);
  expect(await provider.send(envelope)).toEqual({ kind: "error", code: "EBMS:0004", detail: "PEPPOL:NOT_SERVICED" });
  expect(await ask("senderOf", { backendTxId: envelope.instanceId })).toBeNull();
});

test("a revoked provider is refused", async () => {
  const other = await aProvider();
  world.revoked.push(other.issued);
  expect(await other.send(anInvoice())).toMatchObject({
    code: "EBMS:0101",
    detail: expect.stringContaining("revoked"),
  });
});

test("during a rollover a sender may still use the former certificate", async () => {
  expect(await provider.send(anInvoice(), world.formerOwn)).toMatchObject(receipt);
});

test("an MLS counts only from the provider that was sent the envelope, and can be asked for later", async () => {
  const invoice = anEnvelope({ sender: TENANT, receiver: SUPPLIER });
  await ask("submit", { envelopes: [invoice] });
  await eventually(() => expect(provider.received).toEqual([invoice.bytes]));
  const parties = { sender: "0242:200001", receiver: "0242:000101" };
  const issues = [{ reason: "BV", location: "NA", description: "Wrong total." }];
  const payload = writeMls({ id: "mls-1", ...parties, answers: invoice.instanceId, code: "RE", issues }, new Date());
  const answer = anEnvelope({ ...parties, documentType: MLS, payload });
  expect(await (await aProvider()).send(answer)).toMatchObject(receipt);
  await allIsHandedOver();
  expect(world.posted.filter(({ webhook }) => webhook === "mls")).toEqual([]);

  expect(await provider.send(answer)).toMatchObject(receipt);
  await allIsHandedOver();
  expect(world.posted).toContainEqual({ webhook: "mls", body: answer.bytes });
  expect(await ask("status", { instanceIds: [invoice.instanceId] })).toMatchObject([
    { mls: { messageId: "mls-1", outcome: "NEGATIVE", evidence: "Wrong total." } },
  ]);
});

test("an MLS that is sent as an invoice settles nothing, and goes where invoices go", async () => {
  const invoice = anEnvelope({ sender: TENANT, receiver: SUPPLIER });
  await ask("submit", { envelopes: [invoice] });
  await eventually(() => expect(provider.received).toContainEqual(invoice.bytes));
  const mls = { id: "mls-2", sender: SUPPLIER, receiver: TENANT, answers: invoice.instanceId, code: "AB", issues: [] };
  const mislabelled = anInvoice({ payload: writeMls(mls, new Date()) });
  expect(await provider.send(mislabelled)).toMatchObject(receipt);
  await allIsHandedOver();
  expect(handedOver(mislabelled)).toMatchObject([{ webhook: "inbound" }]);
  const [status] = await ask("status", { instanceIds: [invoice.instanceId] });
  expect(status.mls).toBeUndefined();
});
