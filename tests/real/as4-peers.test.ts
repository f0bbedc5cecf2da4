// The built product against two other implementations of AS4: phase4 and Python's `as4`.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { readCertificates, readCredentials } from "@falaj/as4/pki";
import { writeServiceGroup, writeServiceMetadata } from "@falaj/as4/smp";
import { envelopeOf } from "@falaj/invoice";
import { aCreditNote, anInvoice } from "@falaj/invoice/testing";
import { capabilityOf, withScheme } from "@falaj/peppol/as4";
import { ensurePki, settingsOf, startTestNetwork, TAX_AUTHORITY_ID } from "@falaj/sandbox/test-network";
import { buildWithPython, openWithPython, type Phase4, startPhase4 } from "@falaj/tools/as4-peers";
import { writeInvoice } from "@falaj/ubl";
import { readMls, writeMls } from "@falaj/ubl/mls";
import { documentTypeId, documentTypeOf, INVOICE_TYPES, MLS, readSbdh, TAX_REPORT, wrapInSbdh } from "@falaj/ubl/sbdh";
import { writeTdd } from "@falaj/ubl/tdd";
import { serializeXml } from "@falaj/xml";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { documentPath, type Falaj, startLocalProcess, until } from "../harness/index.ts";
import { LOOPBACK } from "./servers/ports.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const FALAJ = { seat: "PAE000101", id: "0242:000101" };
const PEER = { seat: "PAE000102", id: "0242:000102" };
/** The tax authority that the product reports to is at the peer's access point too. */
const PEERS_AUTHORITY = `${PEER.id}-tax`;
const [PHASE4S_CUSTOMER, PYTHONS_CUSTOMER] = ["0235:1777000111", "0235:1777000222"];

// Written out, so that a wrong identifier in the product cannot agree with itself.
const UBL = "urn:oasis:names:specification:ubl:schema:xsd";
const billing = (root) => ({
  action: `peppol-doctype-wildcard::${UBL}:${root}-2::${root}##urn:peppol:pint:billing-1@ae-1::2.1`,
  service: "urn:peppol:bis:billing",
});
const AS_TDD = {
  action: "busdox-docid-qns::urn:peppol:schema:taxdata:1.0::TaxData##urn:peppol:taxdata:ae-1::1.0",
  service: "urn:peppol:taxreporting",
};
const AS_MLS = {
  action: `busdox-docid-qns::${UBL}:ApplicationResponse-2::ApplicationResponse##urn:peppol:edec:mls:1.0::2.1`,
  service: "urn:peppol:edec:mls",
};
const KINDS = [
  ["an invoice", anInvoice, billing("Invoice")],
  ["a credit note", aCreditNote, billing("CreditNote")],
];

/** phase4 alone would also say SUCCESS to a receipt that proves nothing. */
const RECEIPT = { result: "SUCCESS", receiptDigestsMatch: true, errors: [] };
const refusal = (detail) => ({ result: "AS4_ERROR_MESSAGE_RECEIVED", errors: [{ code: "EBMS:0004", detail }] });
const SECURED = { signed: true, encrypted: true, from: FALAJ.seat, to: PEER.seat };

const cleanUps = [];
const [atPhase4, atPython, atStandIn] = [[], [], []];
let pkiFolder: string;
let phase4: Phase4;
let falaj: Falaj;
let falajsSmp: string;
let standInsSmp: string;

const pem = (name) => readFileSync(join(pkiFolder, `${name}.pem`), "utf8");
const peersKeys = () => ({
  key: pem("buyer-as4-key"),
  certificate: pem("buyer-as4-cert"),
  accessPointTrust: pem("as4-trust"),
});

beforeAll(async () => {
  const folder = await scratchFolder();
  cleanUps.unshift(() => rmSync(folder, { recursive: true }));
  pkiFolder = join(folder, "pki");
  await ensurePki(pkiFolder);
  phase4 = await startPhase4({ ...peersKeys(), smpTrust: pem("smp-trust") });
  cleanUps.unshift(phase4.stop);

  // Python opens no sockets, so phase4, which has the same key, gives the receipt for it.
  const pythonsEndpoint = await listen((request) => {
    atPython.push(request);
    return post(phase4.url, request);
  });
  const smp = await startPeersSmp({
    [PEER.id]: [phase4.url, [MLS]],
    [PEERS_AUTHORITY]: [phase4.url, [TAX_REPORT]],
    [PHASE4S_CUSTOMER]: [phase4.url, INVOICE_TYPES],
    [PYTHONS_CUSTOMER]: [pythonsEndpoint, INVOICE_TYPES],
  });
  const onReport = (report) => atStandIn.push(report);
  const network = await startTestNetwork({ pkiFolder, port: 0, smpsOf: () => [smp], onReport });
  cleanUps.unshift(network.stop);
  standInsSmp = network.smpUrl;

  const settings = {
    ...settingsOf("seller", pkiFolder, smp),
    FALAJ_CALLBACK_ALLOW_LOOPBACK: "0",
    FALAJ_TAX_AUTHORITY_ID: PEERS_AUTHORITY,
  };
  const product = await startLocalProcess(settings);
  cleanUps.unshift(product.stop);
  falaj = product.falaj;
  falajsSmp = `${falaj.credentials.baseUrl}/smp`;
});

afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

/** Answers with the XML that `answer` gives, or with 404. */
async function listen(answer, mediaType = "application/soap+xml") {
  const server = createServer(async (incoming, response) => {
    const request = { contentType: incoming.headers["content-type"], body: await buffer(incoming) };
    const xml = await answer(request, incoming.url);
    // No connection is kept, so that none can time out just as it is used again.
    response.writeHead(xml ? 200 : 404, { "content-type": mediaType, connection: "close" }).end(xml);
  }).listen(0, LOOPBACK);
  await once(server, "listening");
  cleanUps.unshift(() => server.close());
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

async function post(url, { contentType, body }) {
  return (await fetch(url, { method: "POST", headers: { "content-type": contentType }, body })).text();
}

/** For each participant: the address of its access point, and the types of document that it takes. */
async function startPeersSmp(participants) {
  const [signer] = readCredentials(pem("buyer-smp-key"), pem("buyer-smp-cert"));
  const [certificate] = readCertificates(pem("buyer-as4-cert"));
  const url = await listen((_request, path) => {
    const [, participant, , wanted] = path.split("/").map(decodeURIComponent);
    const [address, types] = Object.entries(participants).find(([id]) => withScheme(id) === participant)?.[1] ?? [];
    if (!address) return undefined;
    const capabilities = types.map(capabilityOf);
    const listed = capabilities.map(({ documentType }) => documentType);
    if (!wanted) return writeServiceGroup(url, participant, listed);
    const capability = capabilities[listed.indexOf(wanted)];
    const endpoint = { address, certificate, description: "A peer", contact: url };
    return capability && writeServiceMetadata({ participant, ...capability, ...endpoint }, signer);
  }, "text/xml");
  return url;
}

const partyOf = (participantId) => ({
  endpoint: { scheme: "0235", value: participantId.slice(5) },
  taxRegistrationId: `${participantId.slice(5)}00003`,
});

function wrap(xml, documentType, sender, receiver, instanceId = randomUUID()) {
  const addressing = { instanceId, sender, receiver, documentType, createdAt: new Date(), mlsTo: PEER.id };
  return { instanceId, envelope: wrapInSbdh(xml, addressing).bytes };
}

function suppliersDocument(receiver, make = anInvoice, instanceId = undefined) {
  const invoice = make({ seller: partyOf(PHASE4S_CUSTOMER), buyer: partyOf(receiver) });
  const xml = serializeXml(writeInvoice(invoice));
  return { invoice, ...wrap(xml, documentTypeOf(invoice), PHASE4S_CUSTOMER, receiver, instanceId) };
}

function suppliersReport(taxAuthority) {
  const { invoice, envelope: document } = suppliersDocument("0235:1777000333");
  const parties = { reporter: PHASE4S_CUSTOMER, provider: PEER.id, taxAuthority };
  const xml = writeTdd({
    document,
    type: "submit",
    role: "issuer",
    ...parties,
    issuedAt: new Date(),
    version: "1.0.4",
  });
  return { invoice, ...wrap(xml, TAX_REPORT, PHASE4S_CUSTOMER, taxAuthority) };
}

const acceptanceOf = (envelope, sender) =>
  writeMls(
    { id: randomUUID(), sender, receiver: FALAJ.id, answers: readSbdh(envelope).instanceId, code: "AP", issues: [] },
    new Date(),
  );

async function acceptWithPhase4({ envelope }, sender) {
  const mls = wrap(acceptanceOf(envelope, sender), MLS, sender, FALAJ.id);
  expect(await phase4.send(mls.envelope, { smp: falajsSmp })).toEqual(RECEIPT);
}

async function arrivalAtPhase4(matches) {
  const find = async () => {
    atPhase4.push(...(await phase4.received()));
    return atPhase4.find(matches);
  };
  return until(find, Boolean);
}

const mlsAtPhase4 = (instanceId) => arrivalAtPhase4(({ envelope }) => readMls(envelope).mls?.answers === instanceId);
const reportAtPhase4 = ({ participantId }) =>
  arrivalAtPhase4((each) => each.originalSender === participantId && each.finalRecipient === PEERS_AUTHORITY);

const ublOf = async ({ erp }, id) => (await erp.get(documentPath(id, "/ubl"), { accept: "application/xml" })).bytes;

function documentsOf({ erp }, count) {
  const read = async () => (await erp.get("/documents?direction=inbound")).body;
  return until(read, ({ total }) => total >= count);
}

/** What the evidence bundle holds of an envelope's delivery, once the ledger has heard of it. */
async function proofOf({ erp }, id, envelope) {
  const name = `as4/${readSbdh(envelope).instanceId}`;
  const read = async () => {
    const { status, bytes } = await erp.get(documentPath(id, "/evidence"));
    return status === 200 ? unzipSync(bytes) : {};
  };
  const entries = await until(read, (found) => found[`${name}.receipt.xml`]);
  return { receipt: `${Buffer.from(entries[`${name}.receipt.xml`])}`, gzipped: entries[`${name}.envelope.xml.gz`] };
}

describe("from Falaj to phase4", () => {
  test.each(KINDS)("%s and its TDD arrive, and phase4's receipts and MLS settle both legs", async (_, make, header) => {
    const seller = await falaj.newTenant();
    const sent = envelopeOf(make({ seller: seller.party, buyer: partyOf(PHASE4S_CUSTOMER) }));
    const { integrationId } = (await seller.erp.ingest(sent)).body;
    const document = await arrivalAtPhase4(
      (each) => each.originalSender === seller.participantId && each.finalRecipient === PHASE4S_CUSTOMER,
    );
    const report = await reportAtPhase4(seller);
    expect(document).toMatchObject({ ...SECURED, ...header });
    expect(report).toMatchObject({ ...SECURED, ...AS_TDD });
    expect(`${document.envelope}`).toContain(`${await ublOf(seller, integrationId)}`.replace(/^<\?xml.*?>\s*/, ""));
    expect((await seller.erp.legsOf(integrationId)).C5_C2).toBe("PENDING");

    await acceptWithPhase4(document, PEER.id);
    await acceptWithPhase4(report, PEERS_AUTHORITY);
    await seller.erp.settled(integrationId);
    expect(await seller.erp.legsOf(integrationId)).toEqual({ TRANSPORT: "DELIVERED", C5_C2: "REPORTED" });

    for (const { envelope } of [document, report]) {
      const { receipt, gzipped } = await proofOf(seller, integrationId, envelope);
      expect(gunzipSync(gzipped)).toEqual(envelope);
      // On a slow machine, the receipt may be that of a second try.
      const [, messageId] = receipt.match(/RefToMessageId>(.*?)</);
      expect((await arrivalAtPhase4((each) => each.messageId === messageId)).envelope).toEqual(envelope);
      const [repeated] = receipt.match(/<(\w+:NonRepudiationInformation).*<\/\1>/s);
      const uris = [...repeated.matchAll(/ URI="(.*?)"/g)].map(([, uri]) => uri);
      expect(uris).toEqual(["#messaging", "#body", expect.stringMatching(/^cid:/)]);
      expect(repeated).toContain(createHash("sha256").update(gzipped).digest("base64"));
    }
  });
});

describe("from phase4 to Falaj, found through its SMP", () => {
  test.each(KINDS)("%s reaches the tenant unchanged, and is answered and reported", async (_, make) => {
    const buyer = await falaj.newTenant();
    const { envelope, instanceId, invoice } = suppliersDocument(buyer.participantId, make);
    expect(await phase4.send(envelope, { smp: falajsSmp })).toEqual(RECEIPT);

    const mls = await mlsAtPhase4(instanceId);
    expect(mls).toMatchObject({ ...SECURED, ...AS_MLS, originalSender: FALAJ.id, finalRecipient: PEER.id });
    expect(readMls(mls.envelope).mls.code).toBe("AB");
    await acceptWithPhase4(await reportAtPhase4(buyer), PEERS_AUTHORITY);
    const { items } = await documentsOf(buyer, 1);
    expect(items).toMatchObject([{ invoiceId: invoice.id }]);
    const [{ integrationId }] = items;
    expect(await ublOf(buyer, integrationId)).toEqual(envelope);
    expect((await buyer.erp.settled(integrationId)).legs).toMatchObject([{ leg: "C5_C3", state: "REPORTED" }]);
  });

  test("a repeat gets a receipt again and stays one document; other bytes under its id get an error", async () => {
    const buyer = await falaj.newTenant();
    const [first, later] = [suppliersDocument(buyer.participantId), suppliersDocument(buyer.participantId)];
    const other = suppliersDocument(buyer.participantId, anInvoice, first.instanceId);
    const send = ({ envelope }) => phase4.send(envelope, { smp: falajsSmp });
    expect(await send(first)).toEqual(RECEIPT);
    await mlsAtPhase4(first.instanceId);
    expect(await send(first)).toEqual(RECEIPT);
    expect(await send(other)).toMatchObject(refusal(expect.stringContaining("same InstanceIdentifier")));

    // By the time that a later one has been answered, a second copy would show.
    await send(later);
    await mlsAtPhase4(later.instanceId);
    const { items } = await documentsOf(buyer, 2);
    expect(items.map(({ invoiceId }) => invoiceId).sort()).toEqual([first.invoice.id, later.invoice.id].sort());
  });

  test.each([
    ["an invoice for a participant that is not served", () => suppliersDocument("0235:1777000333")],
    ["a TDD for the provider itself", () => suppliersReport(FALAJ.id)],
  ])("%s finds no endpoint, and is NOT_SERVICED if sent anyway", async (_, make) => {
    const { envelope } = make();
    expect(await phase4.send(envelope, { smp: falajsSmp })).toMatchObject({
      receiptDigestsMatch: false,
      problem: expect.stringMatching(/Phase4SMPException/),
    });
    const endpoint = { url: `${falaj.credentials.baseUrl}/as4`, certificate: pem("seller-as4-cert") };
    expect(await phase4.send(envelope, endpoint)).toMatchObject(refusal("PEPPOL:NOT_SERVICED"));
  });

  test("a TDD reaches the stand-in tax authority unchanged, and its MLS reaches phase4", async () => {
    const { envelope, instanceId, invoice } = suppliersReport(TAX_AUTHORITY_ID);
    // The stand-in gives no receipt if its own MLS was slow to leave, and expects another try.
    await expect.poll(() => phase4.send(envelope, { smp: standInsSmp })).toEqual(RECEIPT);
    expect(atStandIn).toEqual([{ instanceId, envelope, sender: PHASE4S_CUSTOMER, subject: invoice.id, problems: [] }]);
    const mls = await mlsAtPhase4(instanceId);
    expect(mls).toMatchObject({ ...SECURED, ...AS_MLS, from: "PAE000109", originalSender: TAX_AUTHORITY_ID });
    expect(readMls(mls.envelope).mls.code).toBe("AP");
  });
});

test("Python opens Falaj's invoice unless a bit of it has changed, and Falaj takes Python's MLS", async () => {
  const seller = await falaj.newTenant();
  const { integrationId } = (await seller.erp.ingest(seller.anEnvelope({ buyer: partyOf(PYTHONS_CUSTOMER) }))).body;
  const request = await until(async () => atPython[0], Boolean);
  const falajsCertificate = pem("seller-as4-cert");
  const receiver = { ...peersKeys(), senderCertificate: falajsCertificate };
  const { envelope } = await openWithPython(request, receiver);

  const body = Buffer.from(request.body);
  body[body.indexOf(seller.participantId)] ^= 1;
  await expect(openWithPython({ ...request, body }, receiver)).rejects.toThrow("EBMS:0101");

  const answer = { payload: Buffer.from(acceptanceOf(envelope, PEER.id)), sender: PEER.id, receiver: FALAJ.id };
  const mls = await buildWithPython(
    { ...answer, documentTypeId: documentTypeId(MLS), processId: MLS.processId },
    { ...peersKeys(), receiverCertificate: falajsCertificate },
  );
  expect(await post(`${falaj.credentials.baseUrl}/as4`, mls)).toContain("<eb:Receipt>");
  const receipts = async () => (await seller.erp.get(documentPath(integrationId))).body.dispatch.outbound[0].receipts;
  await expect.poll(receipts).toContainEqual(expect.objectContaining({ kind: "mls", outcome: "POSITIVE" }));
  expect(gunzipSync((await proofOf(seller, integrationId, envelope)).gzipped)).toEqual(envelope);
});

test("the receipt of an earlier message satisfies phase4, but not this suite", async () => {
  let first: Promise<string> | undefined;
  const url = await listen((request) => (first ??= post(phase4.url, request)));
  const { envelope } = suppliersDocument(PYTHONS_CUSTOMER);
  const endpoint = { url, certificate: pem("buyer-as4-cert") };
  expect(await phase4.send(envelope, endpoint)).toEqual(RECEIPT);
  expect(await phase4.send(envelope, endpoint)).toMatchObject({
    result: "SUCCESS",
    receiptDigestsMatch: false,
    problem: expect.stringContaining("refers to another message"),
  });
  // The benchmark counts on this.
  expect(await phase4.sendMany(envelope, endpoint, { count: 2, concurrency: 1 })).toMatchObject({ failed: 2 });
});
