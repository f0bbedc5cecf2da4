import { generateKeyPairSync } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import {
  CHAIN_ENDS,
  checkSet,
  jsonFile,
  KEYS,
  keyIdOf,
  publicKeyText,
  rootOf,
  setEnding,
  signCheckpoint,
  sourceOf,
} from "@falaj/evidence";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { evidenceSet } from "./evidence-set.ts";

const { publicKey, privateKey } = generateKeyPairSync("ed25519");
const signer = { keyId: keyIdOf(publicKey), privateKey };
const emptyChain = {
  start: { size: 0, frontier: [] },
  checkpoint: signCheckpoint("demo", { size: 0, rootHash: rootOf([]) }, signer, new Date()),
};

const gathered = (evidence, xml = Buffer.from("<Invoice/>")) => ({
  document: { review: { status: "booked" } },
  exhibits: { xml, taxReports: [{ backendTxId: "tx", xml: "<TaxData/>" }] },
  evidence,
});
function asExport(changes = {}) {
  const files = Object.entries({ [CHAIN_ENDS]: emptyChain, ...changes });
  return { isInParts: true, tenantFiles: Readable.from(files.map(([name, value]) => [name, jsonFile(value)])) };
}
const json = (bytes) => JSON.parse(Buffer.from(bytes));

function setOf(documents, plan = {}, signers = []) {
  const found = (id) => ({ integrationId: id, invoiceId: id, direction: "outbound", createdAt: "2026-11-16" });
  return evidenceSet(
    { tenantId: "demo", search: {}, ...plan },
    {
      pages: Readable.from([Object.keys(documents).map(found)]),
      evidenceOf: async (id) => (documents[id] instanceof Error ? Promise.reject(documents[id]) : documents[id]),
      endingFor: async (sha256) => setEnding(sha256, signers.shift() ?? signer),
      hold() {},
    },
  );
}

test("a document whose evidence cannot be made is listed with the reason, and the others follow", async () => {
  const good = gathered({ kind: "sealed", zip: Buffer.from("zip") });
  const zip = await buffer(setOf({ OLD: gathered({ kind: "dropped" }), LOST: null, GOOD: good }));
  const { "contents.json": list, ...members } = unzipSync(zip);
  expect(Object.keys(members)).toEqual(["outbound/GOOD.zip"]);
  expect(json(list).withoutEvidence).toMatchObject([
    { invoiceId: "OLD", reason: expect.stringContaining("Retention") },
    { invoiceId: "LOST", reason: expect.stringContaining("ledger") },
  ]);
});

test("a large set comes in parts, which end at a number of documents or of bytes", async () => {
  const small = gathered({ kind: "sealed", zip: Buffer.from("zip") });
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`INV-${index}`, small]));
  const large = gathered(small.evidence, Buffer.alloc(2 ** 25));
  const zip = await buffer(setOf({ ...many, LARGE: large, LAST: small }, { isInParts: true }));
  const { "contents.json": list, ...parts } = unzipSync(zip);
  expect(json(list).parts.map(({ file }) => file)).toEqual(Object.keys(parts));
  const lists = Object.values(parts).map((part) => json(unzipSync(part)["contents.json"]));
  expect(lists.map(({ part, documents }) => [part, documents.length])).toEqual([
    [1, 1000],
    [2, 2],
    [3, 1],
  ]);
});

test("an export keeps a document that has no proof, and verifies only if retention is why", async () => {
  const zip = await buffer(setOf({ OLD: gathered({ kind: "dropped" }) }, asExport()));
  expect(await checkSet(sourceOf(zip), publicKey)).toMatchObject({ valid: true, documents: 1, withoutRecords: 1 });
  const other = await buffer(setOf({ OLD: gathered({ kind: "contradicted" }) }, asExport()));
  expect((await checkSet(sourceOf(other), publicKey)).problems).toEqual([expect.stringContaining("contradicts")]);
  for (const each of [zip, other]) {
    expect(Object.keys(unzipSync(unzipSync(each)["documents/000001.zip"]))).toEqual([
      "outbound/OLD.json",
      "outbound/OLD/document.xml",
      "outbound/OLD/tax-reports/tx.xml",
      "contents.json",
    ]);
  }
});

test("an export outlasts a rotation of the key, but not a chain that is not vouched for", async () => {
  const old = generateKeyPairSync("ed25519");
  const problemsOf = async (changes) => {
    const firstPart = [{ keyId: keyIdOf(old.publicKey), privateKey: old.privateKey }];
    const zip = await buffer(setOf({ OLD: gathered({ kind: "dropped" }) }, asExport(changes), firstPart));
    return (await checkSet(sourceOf(zip), publicKey)).problems;
  };
  const keys = { [KEYS]: [{ publicKey: publicKeyText(old.publicKey) }] };
  expect(await problemsOf(keys)).toBeUndefined();
  expect(await problemsOf({})).toEqual([expect.stringContaining("Its seal names key")]);
  expect(await problemsOf({ ...keys, [CHAIN_ENDS]: { ...emptyChain, checkpoint: null } })).toEqual([
    expect.stringContaining("The audit chain does not verify"),
  ]);
});

test("a failure within a part ends the stream with that error, and what came before is no zip", async () => {
  const documents = Object.fromEntries([..."ABCD"].map((id) => [id, gathered({ kind: "dropped" })]));
  const chunks = [];
  const read = async () => {
    for await (const chunk of setOf({ ...documents, E: new Error("It broke.") }, asExport())) chunks.push(chunk);
  };
  await expect(read()).rejects.toThrow("It broke.");
  expect(() => unzipSync(Buffer.concat(chunks))).toThrow("invalid zip");
  expect((await checkSet(sourceOf(Buffer.concat(chunks)), publicKey)).problems[0]).toContain("cut short");
});
