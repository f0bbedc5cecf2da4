import { inboundContract } from "@falaj/contracts/inbound";
import { ledgerContract } from "@falaj/contracts/ledger";
import { sandboxContract } from "@falaj/contracts/sandbox";
import { validatorContract } from "@falaj/contracts/validator";
import { anInvoice } from "@falaj/invoice/testing";
import { signWebhook } from "@falaj/peppol";
import { secrets, webhookEnv } from "@falaj/peppol/testing";
import { implement, newEvent, sql, Unavailable } from "@falaj/platform";
import { startForTest } from "@falaj/platform/testing";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { NAMESPACES, serializeXml } from "@falaj/xml";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { inboundService } from "./service.ts";

const NEW_SECRET = "new-0123456789abcdef0123456789abcdef";
const caller = { requestId: "test" };

/** The neighbours can fail here in ways that the end-to-end tests cannot arrange. */
const world = { unscannable: new Set(), received: [], atAccessPoint: new Map() };
const neighbours = [
  implement(validatorContract, {
    checkReceived: async ({ bytes }) => {
      if ([...world.unscannable].some((id) => Buffer.from(bytes).includes(id))) throw new Unavailable("No scanner.");
      return { invoice: null, malware: null, report: { rulePackId: "any", valid: true, layers: [], findings: [] } };
    },
  }),
  implement(ledgerContract, {
    sendAnswers: async () => null,
    listAnswerFates: async (ids) => ids.map((id) => ({ id, fate: "sent" })),
    receive: async (batch) => {
      world.received.push(...batch);
      return batch.map(({ instanceId, findings }) => ({ integrationId: instanceId, created: true, findings }));
    },
  }),
  implement(sandboxContract, {
    fetchEnvelope: async ({ instanceId }) => world.atAccessPoint.get(instanceId),
  }),
];

let platform;
let inbound;
beforeAll(async () => {
  const env = {
    ...webhookEnv,
    FALAJ_NETWORK: "sandbox",
    FALAJ_ENVELOPE_MISMATCH: "reject",
    FALAJ_WEBHOOK_SECRET_RECEIPT: `${NEW_SECRET},${secrets.receipt}`,
  };
  platform = await startForTest([inboundService()], { env, neighbours });
  inbound = platform.calls.to(inboundContract);
  await platform.publish(participant("registered", "0235:2", "buyer", 1));
});
afterAll(() => platform.stop());

const participant = (change, participantId, tenantId, registration) =>
  newEvent(`participant.${change}`, { tenantId, subject: participantId, ...caller }, { participantId, registration });
const signed = (content, secret) => {
  const body = content instanceof Uint8Array ? content : Buffer.from(JSON.stringify(content));
  return { body, signature: signWebhook(body, secret) };
};
const envelope = (instanceId, receiver = "0235:2", ubl = `<Invoice xmlns="${NAMESPACES.ubl}"/>`) =>
  wrapInSbdh(ubl, {
    instanceId,
    sender: "0235:1",
    receiver,
    documentType: documentTypeOf({ documentKind: "tax-invoice" }),
    createdAt: new Date(),
  }).bytes;
const announce = (backendTxId, bytes) =>
  inbound.acceptInbound(signed({ backendTxId, document: bytes?.toString("base64") }, secrets.inbound), caller);
const reaches = (backendTxId, state, facts = {}) =>
  vi.waitFor(
    async () =>
      expect(await inbound.listDeliveries({ state, limit: 100 }, caller)).toContainEqual(
        expect.objectContaining({ backendTxId, ...facts }),
      ),
    { timeout: 30_000 },
  );

test("both secrets of a rotation are good, and any other stores nothing", async () => {
  const receipt = { backendTxId: "tx", terminal: false };
  expect(await inbound.acceptReceipt(signed(receipt, secrets.mls), caller)).toBeNull();
  expect(await platform.db.query(sql`SELECT id FROM inbound.webhooks`)).toEqual([]);
  for (const secret of [NEW_SECRET, secrets.receipt]) {
    expect(await inbound.acceptReceipt(signed(receipt, secret), caller)).toEqual({ resolution: "pending" });
  }
});

test("a document waits while the scanner is down, holds up no other, and is then received", async () => {
  world.unscannable.add("tx-held");
  await Promise.all(["tx-held", "tx-free"].map((id) => announce(id, envelope(id))));
  await reaches("tx-free", "received");
  await reaches("tx-held", "queued", { problem: "No scanner." });
  world.unscannable.clear();
  await reaches("tx-held", "received", { problem: null });
});

test("a document that is only announced is fetched, once the access point has it", async () => {
  await announce("tx-fetched");
  await reaches("tx-fetched", "missing");
  const bytes = envelope("tx-fetched");
  world.atAccessPoint.set("tx-fetched", bytes);
  await reaches("tx-fetched", "received");
  expect(world.received.find(({ instanceId }) => instanceId === "tx-fetched").envelope).toEqual(bytes);
});

test.each([
  ["standard", "1", "2", []],
  ["self-billing", "2", "1", []],
  ["standard", "9", "2", ["sbdh.sender"]],
  ["standard", "1", "9", ["sbdh.receiver"]],
  ["self-billing", "1", "2", ["sbdh.sender", "sbdh.receiver"]],
])("a %s invoice of %s to %s, in an envelope from 1 to 2, is wrong in %j", async (billingMode, from, to, fields) => {
  const id = `tx-${billingMode}-${from}-${to}`;
  const invoice = anInvoice({ billingMode, seller: { endpoint: { value: from } }, buyer: { endpoint: { value: to } } });
  await announce(id, envelope(id, "0235:2", serializeXml(writeInvoice(invoice))));
  await reaches(id, fields.length > 0 ? "rejected" : "received");
  const { findings, uuid } = world.received.find(({ instanceId }) => instanceId === id);
  expect(findings ?? []).toMatchObject(fields.map((field) => ({ rule: "SBDH_MISMATCH", detail: { field } })));
  expect(uuid).toBe(fields.length > 0 ? null : invoice.uuid);
});

test("another document under a used id is kept for operators, and a mere repeat is not", async () => {
  await announce("tx-reused", envelope("tx-reused"));
  await reaches("tx-reused", "received");
  const first = world.received.find(({ instanceId }) => instanceId === "tx-reused").envelope;
  const other = envelope("tx-reused", "0235:3");
  await Promise.all([announce("tx-reused", first), announce("tx-reused", other)]);

  const kept = () => inbound.listKeptWebhooks({ limit: 100 }, caller);
  await expect.poll(kept, { timeout: 30_000 }).toMatchObject([{ problem: expect.stringContaining("tx-reused") }]);
  const body = await inbound.getKeptWebhookBody((await kept())[0], caller);
  expect(JSON.parse(body).document).toBe(other.toString("base64"));
});

test("a participant that changed hands belongs to its latest tenant, in whatever order the news comes", async () => {
  await announce("tx-moved", envelope("tx-moved", "0235:3"));
  await reaches("tx-moved", "waiting");
  await platform.publish(participant("registered", "0235:3", "new", 3), participant("released", "0235:4", "old", 4));
  await reaches("tx-moved", "received", { tenantId: "new" });
  await platform.publish(
    participant("released", "0235:3", "old", 2),
    participant("registered", "0235:4", "old", 4),
    participant("registered", "0235:5", "last", 5),
  );
  await announce("tx-last", envelope("tx-last", "0235:5"));
  await reaches("tx-last", "received");
  await announce("tx-kept", envelope("tx-kept", "0235:3"));
  await announce("tx-released", envelope("tx-released", "0235:4"));
  await reaches("tx-kept", "received", { tenantId: "new" });
  await reaches("tx-released", "waiting");
});

test("any signed body is accepted and stored", async () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\0", "\uD800", "success", "NEGATIVE"));
  const names = ["backendTxId", "messageId", "terminal", "outcome", "evidence", "detail", "document"];
  const fields = fc.record(
    Object.fromEntries(names.map((name) => [name, fc.oneof(text, fc.boolean(), fc.jsonValue())])),
  );
  const bodies = fc.sample(fc.oneof(fields, fields, fc.jsonValue(), fc.uint8Array()), { seed: 5, numRuns: 200 });
  const stored = async () => (await platform.db.query(sql`SELECT count(*) FROM inbound.webhooks`))[0].count;
  const before = await stored();
  await Promise.all(
    bodies.flatMap((body) => [
      inbound.acceptInbound(signed(body, secrets.inbound), caller),
      inbound.acceptReceipt(signed(body, secrets.receipt), caller),
      inbound.acceptMls(signed(body, secrets.mls), caller),
    ]),
  );
  expect((await stored()) - before).toBe(600);
});
