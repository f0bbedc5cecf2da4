import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type Issued, issueCertificate, newTestPki } from "@falaj/as4/test-pki";
import {
  type As4Request,
  buildWithPython,
  type Endpoint,
  openWithPython,
  type Phase4,
  startPhase4,
} from "@falaj/tools/as4-peers";
import { documentTypeId, documentTypeOf, MLS, readSbdh, wrapInSbdh } from "@falaj/ubl/sbdh";
import { NAMESPACES } from "@falaj/xml";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { LOOPBACK } from "./servers/ports.ts";

const parties = { sender: "0235:1000000001", receiver: "0235:1000000002" };
const documentType = documentTypeOf({ documentKind: "tax-invoice" });
const envelope = wrapInSbdh(`<Invoice xmlns="${NAMESPACES.ubl}"><Note>شاي</Note></Invoice>`, {
  ...parties,
  documentType,
  instanceId: randomUUID(),
  createdAt: new Date(),
}).bytes;

let own: Issued;
let other: Issued;
let phase4: Phase4;
let itself: Endpoint;

beforeAll(async () => {
  const { accessPointAuthority, smpAuthority } = await newTestPki();
  own = await issueCertificate(accessPointAuthority, "PAE000101");
  other = await issueCertificate(accessPointAuthority, "PAE000102");
  phase4 = await startPhase4({ ...own, accessPointTrust: own.chain, smpTrust: smpAuthority.chain });
  itself = { url: phase4.url, certificate: own.certificate };
});
afterAll(() => phase4?.stop());

/** An endpoint that keeps the requests and answers as it is told. */
async function listen(answer: (request: As4Request) => Promise<string>) {
  const requests: As4Request[] = [];
  const server = createServer(async (incoming, response) => {
    const request = { contentType: incoming.headers["content-type"] ?? "", body: await buffer(incoming) };
    requests.push(request);
    response.setHeader("content-type", "application/soap+xml").end(await answer(request));
  }).listen(0, LOOPBACK);
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, requests };
}

async function postToPhase4({ contentType, body }: As4Request): Promise<string> {
  const headers = { "content-type": contentType };
  return (await fetch(phase4.url, { method: "POST", headers, body: Buffer.from(body) })).text();
}

test("phase4 sends to itself, and tells what arrived", async () => {
  expect(await phase4.send(envelope, itself)).toEqual({ result: "SUCCESS", receiptDigestsMatch: true, errors: [] });
  expect(await phase4.received()).toEqual([
    {
      envelope,
      signed: true,
      encrypted: true,
      from: "PAE000101",
      to: "PAE000101",
      originalSender: parties.sender,
      finalRecipient: parties.receiver,
      action: `${documentType.scheme}::${documentTypeId(documentType)}`,
      service: documentType.processId,
      messageId: expect.stringContaining("@"),
    },
  ]);
});

test("each of many copies has its own identifier, and refused ones are counted", async () => {
  const load = { count: 4, concurrency: 2 };
  expect(await phase4.sendMany(envelope, itself, load)).toMatchObject({ failed: 0 });
  expect(new Set((await phase4.received()).map((each) => readSbdh(each.envelope).instanceId)).size).toBe(4);
  const wrongKey = { ...itself, certificate: other.certificate };
  expect(await phase4.sendMany(envelope, wrongKey, { count: 1, concurrency: 1 })).toMatchObject({ failed: 1 });
});

test("the receipt of an earlier message satisfies phase4, but not the harness", async () => {
  let first: Promise<string> | undefined;
  const { url } = await listen((request) => (first ??= postToPhase4(request)));
  expect(await phase4.send(envelope, { ...itself, url })).toMatchObject({ receiptDigestsMatch: true });
  expect(await phase4.send(envelope, { ...itself, url })).toMatchObject({
    result: "SUCCESS",
    receiptDigestsMatch: false,
    problem: expect.stringContaining("refers to another message"),
  });
  expect(await phase4.received()).toHaveLength(1);
});

test("Python opens phase4's message, and refuses it with one bit changed", async () => {
  const { url, requests } = await listen(async () => "");
  await phase4.send(envelope, { url, certificate: other.certificate });
  const [request] = requests as [As4Request];
  const receiver = { ...other, accessPointTrust: other.chain, senderCertificate: own.certificate };
  expect(await openWithPython(request, receiver)).toEqual({ envelope });

  const body = Buffer.from(request.body);
  const inHeader = body.indexOf(parties.sender);
  body.writeUInt8(body.readUInt8(inHeader) ^ 1, inHeader);
  await expect(openWithPython({ ...request, body }, receiver)).rejects.toThrow("EBMS:0101");
});

test("phase4 takes Python's message", async () => {
  const payload = Buffer.from(`<ApplicationResponse xmlns="${NAMESPACES.mls}"/>`);
  const message = await buildWithPython(
    { ...parties, payload, documentTypeId: documentTypeId(MLS), processId: MLS.processId },
    { ...other, receiverCertificate: own.certificate },
  );
  await postToPhase4(message);
  expect(await phase4.received()).toMatchObject([{ envelope: message.envelope, from: "PAE000102", signed: true }]);
});
