import { randomUUID } from "node:crypto";
import { participantsContract } from "@falaj/contracts/network";
import { sandboxContract } from "@falaj/contracts/sandbox";
import { anInvoice } from "@falaj/invoice/testing";
import { accessPointOf, directoryOf, SANDBOX_IDS } from "@falaj/peppol";
import { webhookEnv } from "@falaj/peppol/testing";
import { implement } from "@falaj/platform";
import { startForTest } from "@falaj/platform/testing";
import { writeInvoice } from "@falaj/ubl";
import { writeMls } from "@falaj/ubl/mls";
import { documentTypeOf, MLS, readSbdh, TAX_REPORT, wrapInSbdh } from "@falaj/ubl/sbdh";
import { writeTdd } from "@falaj/ubl/tdd";
import { serializeXml } from "@falaj/xml";
import { fastify } from "fastify";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { sandboxNetwork } from "./index.ts";
import { verdictOn } from "./verdict.ts";

const SELLER = "0235:1000000001";
const BUYER = "0235:1000000002";
const LOCAL = "0235:1000000009";
const { providerId, taxAuthorityId } = SANDBOX_IDS;
const caller = { requestId: "test" };

const webhooks = [];
const gateway = fastify();
let refusals = 0;
let platform;
let accessPoint;

beforeAll(async () => {
  gateway.addContentTypeParser("application/xml", { parseAs: "string" }, (_request, xml, done) => done(null, { xml }));
  gateway.post("/*", ({ url, body }, reply) => {
    if (refusals-- > 0) return reply.code(503).send();
    webhooks.push({ url, ...body });
    return reply.code(202).send();
  });
  const url = await gateway.listen({ host: "127.0.0.1", port: 0 });
  const env = { ...webhookEnv, FALAJ_NETWORK: "sandbox", FALAJ_SANDBOX_STRANGERS: "accept" };
  const registeredParticipants = async ({ participantIds }) => participantIds.filter((id) => id === LOCAL);
  const neighbours = [implement(participantsContract, { registeredParticipants })];
  platform = { env, ...(await startForTest([sandboxNetwork(() => url)], { env, neighbours })) };
  accessPoint = accessPointOf(platform);
});
afterAll(() => platform.stop().then(() => gateway.close()));

function wrapped(xml, documentType, sender, receiver) {
  const instanceId = randomUUID();
  return { instanceId, ...wrapInSbdh(xml, { instanceId, sender, receiver, documentType, createdAt: new Date() }) };
}
const ubl = (changes) => serializeXml(writeInvoice(anInvoice(changes)));
const invoice = (changes, receiver = BUYER) => wrapped(ubl(changes), documentTypeOf(anInvoice()), SELLER, receiver);
function report(changes, edit = (xml) => xml) {
  const parties = { reporter: SELLER, provider: providerId, taxAuthority: taxAuthorityId };
  const tdd = writeTdd({
    ...parties,
    document: ubl(changes),
    type: "submit",
    role: "issuer",
    issuedAt: new Date(),
    version: "1.0.4",
  });
  return wrapped(edit(tdd), TAX_REPORT, SELLER, taxAuthorityId);
}
function answer(answers, code, issues = []) {
  const mls = { id: randomUUID(), sender: providerId, receiver: providerId, answers, code, description: "Why", issues };
  return wrapped(writeMls(mls, new Date()), MLS, providerId, providerId);
}

const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
const about = ({ instanceId }) => webhooks.filter(({ backendTxId }) => backendTxId === instanceId);
async function answered(envelope, expected) {
  await accessPoint.submit([envelope]);
  await eventually(() => expect(about(envelope)).toMatchObject(expected));
}
const receipt = (outcome) => ({ url: "/outbound/receipt/webhook", terminal: true, outcome });
const rejection = (reason) => ({
  url: "/reporting/mls/webhook",
  outcome: "NEGATIVE",
  evidence: expect.stringMatching(reason),
});

test("a stand-in takes a valid invoice to a buyer who is no tenant, and says so", async () => {
  await answered(invoice(), [{ ...receipt("success"), detail: expect.stringContaining("stand-in") }]);
});

test("an invalid invoice, or one in the wrong envelope, is rejected after its good receipt", async () => {
  await answered(invoice({ totals: { amountDueForPayment: "1.00" } }), [receipt("success"), rejection(/ibr-co-16/)]);
  await answered(invoice({}, "0235:1000000003"), [receipt("success"), rejection(/envelope's receiver/)]);
  await answered({ instanceId: randomUUID(), bytes: Buffer.from("not XML") }, [receipt("failure")]);
});

test("a local tenant gets the exact envelope, and its MLS is relayed to the sender and to polls", async () => {
  const sent = invoice({}, LOCAL);
  await answered(sent, [receipt("success"), { url: "/inbound/webhook", document: sent.bytes.toString("base64") }]);
  const refusal = answer(sent.instanceId, "RE", [{ reason: "BV", location: "NA", description: "Wrong" }]);
  await accessPoint.submit([answer("from-elsewhere", "AP"), refusal]);
  await eventually(() => expect(webhooks.flatMap(({ xml }) => xml ?? [])).toEqual([refusal.bytes.toString()]));
  expect(await accessPoint.poll([sent.instanceId, "unknown"])).toMatchObject([
    { status: { transport: { outcome: "success" }, mls: { outcome: "NEGATIVE", evidence: "Why\nWrong" } } },
    { kind: "unknown" },
  ]);
});

test("an MLS that rejects without a reason is not delivered", async () => {
  const { instanceId, bytes } = answer("any", "RE");
  expect(verdictOn(instanceId, readSbdh(bytes), {}).transport.outcome).toBe("failure");
});

test("the tax authority accepts a sound report and rejects one that disagrees with its source", async () => {
  await answered(report(), [{ url: "/reporting/mls/webhook", outcome: "POSITIVE" }]);
  await answered(
    report({ id: "A-1" }, (xml) => xml.replace(">A-1<", ">A-2<")),
    [rejection(/must agree/)],
  );
});

test("each marker in an invoice id fails its own leg and no other", async () => {
  await answered(invoice({ id: "A-FAIL-TRANSPORT" }, LOCAL), [receipt("failure")]);
  await answered(report({ id: "A-FAIL-TRANSPORT" }), [{ outcome: "POSITIVE" }]);
  await answered(invoice({ id: "A-FAIL-REPORT" }), [receipt("success")]);
  await answered(report({ id: "A-FAIL-REPORT" }), [rejection(/FAIL-REPORT/)]);
});

test("a webhook that the gateway did not store is still owed", async () => {
  refusals = 1;
  await answered(invoice(), [receipt("success")]);
});

test("while the tax authority is down, reports are not taken and invoices are", async () => {
  const sandbox = platform.calls.to(sandboxContract);
  const held = report();
  await sandbox.setTaxAuthority({ available: false }, caller);
  expect(await accessPoint.submit([held, invoice()])).toMatchObject([{ kind: "unsent" }, { kind: "accepted" }]);
  expect(await accessPoint.poll([held.instanceId])).toEqual([{ kind: "unknown" }]);
  await sandbox.setTaxAuthority({ available: true }, caller);
  await answered(held, [{ outcome: "POSITIVE" }]);
});

test("a submit that its caller has given up on is not taken", async () => {
  const late = invoice();
  await platform.calls.to(sandboxContract).submit({ envelopes: [late], expiresAt: new Date(0) }, caller);
  expect(await accessPoint.poll([late.instanceId])).toEqual([{ kind: "unknown" }]);
});

test("the records show an envelope that was submitted twice", async () => {
  const sent = invoice({ id: "TWICE" });
  await answered(sent, [receipt("success")]);
  await accessPoint.submit([sent]);
  const { items } = await platform.calls.to(sandboxContract).listRecords({ subject: "TWICE", limit: 10 }, caller);
  expect(items).toMatchObject([{ instanceId: sent.instanceId, submissions: 2, kind: "invoice", outcome: "accepted" }]);
});

test("the register holds the tenants, and those for whom a stand-in receives", async () => {
  const { lookUp } = directoryOf(platform);
  for (const participant of [LOCAL, BUYER]) expect((await lookUp(participant)).documentTypes).toHaveLength(4);
});
