import { gzipSync } from "node:zlib";
import { openMessage, packMessage, writeError, writeReceipt } from "@falaj/as4";
import { ROUTING, resigned, swap, testNetwork, wrappings } from "@falaj/as4/testing";
import { expect, test } from "vitest";
import { localServer } from "../testing/local-server.ts";
import { reachOf, sendMessage } from "./index.ts";

const { sender, receiver, keys } = await testNetwork();
const gzipped = gzipSync("<envelope/>");
const SOAP = { "content-type": "application/soap+xml" };

function sendTo(url, { signal = new AbortController().signal, get } = {}) {
  const reach = reachOf({ zone: "sml.invalid", testSmp: url, resolve: async () => [], get });
  const endpoint = { address: `${url}/as4`, certificate: receiver.certificate };
  return sendMessage(reach, sender, endpoint, { routing: ROUTING, gzipped, signal });
}

/** Sends to an access point that opens the message, and answers with what `answer` makes of it. */
async function exchange(answer, status = 200) {
  const { url } = await localServer(async ({ headers, body }, response) => {
    const message = await openMessage({ contentType: headers["content-type"], body }, keys);
    response.writeHead(status, SOAP).end(await answer(message));
  });
  return sendTo(url);
}

const receiptOf = async (message) => (await writeReceipt(message)).body.toString();
const tampered = (from, to) => async (message) => swap(from, to)(await receiptOf(message));
const signedWith = (from, to) => async (message) => resigned(await tampered(from, to)(message), receiver);
const partOf = (uri) => `<ebbp:MessagePartNRInformation><ds:Reference URI="${uri}`;
const WARNING = '<eb:Error errorCode="EBMS:0002" severity="warning"/>';

test("a message that arrives is delivered, and its receipt is kept byte for byte", async () => {
  const seen = {};
  const result = await exchange(async (message) => Object.assign(seen, { message, xml: await receiptOf(message) }).xml);
  expect(seen.message).toMatchObject({ ...ROUTING, envelope: Buffer.from("<envelope/>") });
  expect(result).toEqual({ kind: "delivered", receipt: Buffer.from(seen.xml) });
});

test.each([
  ["a stranger in Receipt", signedWith("</eb:Receipt>", '<x:Version xmlns:x="urn:example">4</x:Version>$&')],
  ["a warning", signedWith("</eb:Receipt>", `$&${WARNING}`)],
  ["no certificate", tampered(/<wsse:BinarySecurityToken .*Token>(?=<ds:Signature)/, "")],
])("a receipt may have %s", async (_, answer) => {
  expect(await exchange(answer)).toMatchObject({ kind: "delivered" });
});

const anEarlierReceipt = async () =>
  receiptOf(await openMessage(await packMessage(ROUTING, gzipped, sender, receiver.certificate), keys));

test.each([
  ["no signature", tampered(/<ds:Signature .*<\/ds:Signature>/, ""), "not signed"],
  ["another's signature", (message) => receiptOf({ ...message, credential: sender }), "signature is wrong"],
  ["an altered header", tampered("<eb:Timestamp>", "$&1"), "has changed"],
  ["another message's id", anEarlierReceipt, "another message"],
  ["no proof", signedWith(/<ebbp:Non.*<\/ebbp:Non\w+>/, ""), "NonRepudiationInformation"],
  ...["#messaging", "#body", "cid:"].flatMap((uri) => [
    [`no digest of ${uri}`, signedWith(new RegExp(`${partOf(uri)}.*?NRInformation>`), ""), `digest of ${uri}`],
    [`a wrong digest of ${uri}`, signedWith(new RegExp(`${partOf(uri)}.*?Value>`), "$&AAAA"), `digest of ${uri}`],
  ]),
  ...wrappings.map(([name, wrap]) => [name, async (message) => wrap(await receiptOf(message)), "does not cover"]),
])("a receipt with %s proves nothing, though the message may have arrived", async (_, answer, reason) => {
  expect(await exchange(answer)).toEqual({
    kind: "refused",
    reason: expect.stringContaining(reason),
    mayHaveArrived: true,
  });
});

const errorOf = async ({ messageId }) =>
  (await writeError({ error: "Other", detail: "PEPPOL:NOT_SERVICED", messageId }, receiver)).body.toString();
const unsignedError = (code) => async (message) =>
  swap(/<wsse:Security .*<\/wsse:Security>(.*)0004/, `$1${code}`)(await errorOf(message));

test.each([
  ["a signed error", errorOf, 200, "refused", "EBMS:0004: PEPPOL:NOT_SERVICED"],
  ["an unsigned error", unsignedError("0102"), 400, "refused", "EBMS:0102"],
  ["a failure to connect", unsignedError("0005"), 200, "no-answer", "EBMS:0005"],
  ["a failure to deliver", unsignedError("0202"), 500, "no-answer", "EBMS:0202"],
  [
    "a failure beside a receipt",
    signedWith("</eb:Receipt>", `$&${WARNING.replace("warning", "failure")}`),
    200,
    "refused",
    "EBMS:0002",
  ],
])("%s says that the message did not arrive", async (_, answer, status, kind, reason) => {
  expect(await exchange(answer, status)).toEqual({
    kind,
    reason: expect.stringContaining(reason),
    mayHaveArrived: false,
  });
});

test.each([
  [200, "refused", true],
  [307, "no-answer", false],
  [404, "no-answer", false],
  [413, "refused", false],
  [429, "no-answer", false],
  [500, "no-answer", true],
  [502, "no-answer", true],
  [503, "no-answer", false],
  [504, "no-answer", true],
])("a proxy's page with status %i is %s, with mayHaveArrived %s", async (status, kind, mayHaveArrived) => {
  const paths = [];
  const { url } = await localServer((request, response) => {
    paths.push(request.url);
    response.writeHead(status, { "content-type": "text/html", location: "/elsewhere" }).end("<h1>Sorry");
  });
  expect(await sendTo(url)).toMatchObject({ kind, mayHaveArrived });
  expect(paths).toEqual(["/as4"]);
});

test.each([
  ["hangs up", (response) => response.destroy()],
  ["stays silent until the deadline", (_, deadline) => deadline.abort()],
  ["answers at too great a length", (response) => response.writeHead(200, SOAP).end(Buffer.alloc(2 ** 20 + 1))],
])("a receiver that %s may have the message", async (_, behave) => {
  const deadline = new AbortController();
  const { url } = await localServer((_request, response) => behave(response, deadline));
  expect(await sendTo(url, { signal: deadline.signal })).toMatchObject({ kind: "no-answer", mayHaveArrived: true });
});

test.each(["ECONNREFUSED", "UND_ERR_CONNECT_TIMEOUT", "CERT_HAS_EXPIRED", "UNABLE_TO_VERIFY_LEAF_SIGNATURE"])(
  "after %s the receiver cannot have the message",
  async (code) => {
    const get = () => Promise.reject(Object.assign(new Error(code), { code }));
    expect(await sendTo("http://127.0.0.1", { get })).toMatchObject({ kind: "no-answer", mayHaveArrived: false });
  },
);
