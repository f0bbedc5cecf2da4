import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bestMatch, openMessage, packMessage, readSignal, writeError, writeReceipt } from "./index.ts";
import { readServiceMetadata, writeServiceMetadata } from "./smp/index.ts";
import { changed, ROUTING, testNetwork } from "./testing/index.ts";
import { mutated, mutations } from "./testing/mutations.ts";
import { exclusiveForm } from "./xml/canonical.ts";
import { domOfStranger } from "./xml/dom.ts";

const { sender, receiver, smp, keys } = await testNetwork();
const envelope = Buffer.from("<envelope/>");
const sent = await packMessage(ROUTING, gzipSync(envelope), sender, receiver.certificate);
const receipt = await writeReceipt(await openMessage(sent, keys));
const RUNS = Number(process.env.FUZZ_RUNS ?? 200);

/** `check` gives the kind of outcome. Each of `kinds` must occur, or the changes were too mild or too wild. */
async function fuzz(kinds, check) {
  const seen = new Set();
  const property = fc.asyncProperty(mutations, async (changes) => void seen.add(await check(changes)));
  await fc.assert(property, { seed: 17, numRuns: RUNS });
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
}

async function answer(request) {
  const message = await openMessage(request, keys);
  if (message.kind === "refused") {
    expect(readSignal(await writeError(message, receiver), sent).kind).toBe("error");
  } else {
    expect(message).toMatchObject({
      ...ROUTING,
      envelope,
      messageId: sent.messageId,
      from: "PAE000001",
      to: "PAE000002",
    });
    expect(readSignal(await writeReceipt(message), sent).kind).toBe("receipt");
  }
  return message.kind;
}

test("a changed request gets an error, or is opened with the very values that were signed", () =>
  fuzz(["opened", "refused"], (changes) => answer({ ...sent, body: mutated(sent.body, changes) })));

test("a request with a changed Content-Type gets an error, or is opened as it was signed", () =>
  fuzz(["opened", "refused"], (changes) =>
    answer({ ...sent, contentType: mutated(sent.contentType, changes).toString("latin1") }),
  ));

test("whatever header a trusted access point signs, it gets an answer that can be read", () =>
  fuzz(["opened", "refused"], async (changes) => {
    const edit = (soap) => soap.replace(/<eb:UserMessage>.*Message>/, (header) => mutated(header, changes).toString());
    const request = await Promise.resolve()
      .then(() => changed(sent, edit, sender))
      .catch(() => undefined);
    // What is not well-formed cannot be signed.
    if (!request) return "unsigned";
    const message = await openMessage(request, keys);
    const reply = message.kind === "opened" ? writeReceipt(message) : writeError(message, receiver);
    expect(readSignal(await reply, sent).kind).not.toBe("unreadable");
    return message.kind;
  }));

test("a changed receipt counts only if it still says what was signed", () => {
  const headerOf = (xml) => {
    const found = [...domOfStranger(xml).getElementsByTagName("eb:Messaging")];
    return exclusiveForm(found.find(({ parentNode }) => parentNode.localName === "Header"));
  };
  return fuzz(["receipt", "bad-receipt", "unreadable"], (changes) => {
    const signal = readSignal({ ...receipt, body: mutated(receipt.body, changes) }, sent);
    if (signal.kind === "receipt") expect(headerOf(signal.xml)).toBe(headerOf(receipt.body));
    return signal.kind;
  });
});

test("changed metadata is invalid, or gives the very endpoint that was signed", async () => {
  const endpoint = { address: "https://ap.invalid/as4", certificate: receiver.certificate };
  const about = { ...ROUTING, participant: ROUTING.receiver, description: "A", contact: "https://ap.invalid" };
  const xml = await writeServiceMetadata({ ...about, ...endpoint }, smp);
  return fuzz(["endpoint", "invalid"], (changes) => {
    const { kind, address, certificate, signer } = readServiceMetadata(mutated(xml, changes), ROUTING, new Date());
    if (kind === "invalid") return kind;
    expect([address, certificate.fingerprint256]).toEqual([endpoint.address, receiver.certificate.fingerprint256]);
    expect(signer.publicKey.equals(smp.certificate.publicKey)).toBe(true);
    return kind;
  });
});

test("a wildcard covers a narrower customization, but only in the wildcard scheme", () => {
  const [wide, narrow] = ["::a::A##b*::1", "::a::A##b@c@d::1"];
  const match = (scheme) => bestMatch([scheme + wide], scheme + narrow);
  expect(match("peppol-doctype-wildcard")).toBe(`peppol-doctype-wildcard${wide}`);
  expect(match("busdox-docid-qns")).toBeUndefined();
});
