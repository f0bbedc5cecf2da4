import { generateKeyPairSync } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  canonicalJson,
  checkArchive,
  checkSet,
  isEvidenceSet,
  keyIdOf,
  NO_HASH,
  nodeHash,
  publicKeyText,
  readPublicKey,
  recordHash,
  SEAL_BYTES,
  sealed,
  setEnding,
  sha256,
  signCheckpoint,
  sourceOf,
  writeArchive,
} from "./index.ts";

const { publicKey, privateKey } = generateKeyPairSync("ed25519");
const signer = { keyId: keyIdOf(publicKey), privateKey };
const xml = Buffer.from("<Invoice/>");

const content = {
  sequence: 1,
  occurredAt: "2026-07-01T08:00:00.000Z",
  actor: "erp",
  action: "document.admitted",
  resource: "INV/1",
  outcome: "success",
  details: { xmlSha256: sha256(xml) },
  previousHash: NO_HASH,
};
const record = { ...content, hash: recordHash("demo", { ...content, details: canonicalJson(content.details) }) };
const path = [sha256("the second record")];
const checkpoint = signCheckpoint("demo", { size: 2, rootHash: nodeHash(record.hash, path[0]) }, signer, new Date(0));
const evidence = {
  tenantId: "demo",
  integrationId: "INV/1",
  network: "sandbox",
  xml,
  taxReports: [{ backendTxId: "tx-1", xml: "<TaxData/>" }],
  receipts: { outbound: [] },
  proofs: { checkpoint, records: [{ record, path }] },
};
const zip = writeArchive(evidence, signer);
const entries = unzipSync(zip);
const problemOf = (bytes, key = publicKey) => checkArchive(bytes, key).problem;
const flipped = (bytes, index) => Uint8Array.from(bytes).with(index, bytes[index] ^ (1 << (index % 7)));

test("an evidence zip verifies with the public key, as text or as PEM", () => {
  expect(Object.keys(entries)).toEqual([
    "manifest.json",
    "document.xml",
    "tax-reports/tx-1.xml",
    "receipts.json",
    "audit.json",
  ]);
  for (const text of [publicKeyText(publicKey), publicKey.export({ type: "spki", format: "pem" })]) {
    expect(checkArchive(zip, readPublicKey(text))).toMatchObject({ valid: true, manifest: { integrationId: "INV/1" } });
  }
});

test("it fails when any one byte of the file is changed", () => {
  expect([...zip.keys()].filter((index) => checkArchive(flipped(zip, index), publicKey).valid)).toEqual([]);
});

test("it fails when bytes are added or cut, and with another key", () => {
  for (const bytes of [Buffer.concat([zip, xml]), Buffer.concat([xml, zip]), zip.subarray(0, -1), Buffer.of()]) {
    expect(checkArchive(bytes, publicKey).valid).toBe(false);
  }
  expect(problemOf(zip, generateKeyPairSync("ed25519").publicKey)).toContain(`names key ${signer.keyId}`);
});

test.each(Object.keys(entries))("it fails when %s is changed and packed again under the old seal", (name) => {
  const repacked = sealed(zipSync({ ...entries, [name]: flipped(entries[name], 5) }, { level: 0 }), signer);
  zip.copy(repacked, repacked.length - SEAL_BYTES, zip.length - SEAL_BYTES);
  expect(problemOf(repacked)).toBe("It has been changed since it was sealed.");
});

const withProofs = (change) => ({ proofs: { ...evidence.proofs, ...change } });
test.each([
  ["other XML", { xml: Buffer.from("<Other/>") }, "not the XML that the audit chain recorded"],
  ["no admission", withProofs({ records: [] }), "not the XML that the audit chain recorded"],
  ["another document's records", { integrationId: "INV/2" }, "about another document"],
  ["another tenant's checkpoint", { tenantId: "other" }, "signature does not hold"],
  ["a changed record", withProofs({ records: [{ record: { ...record, actor: "x" }, path }] }), "match its hash"],
  ["a wrong proof", withProofs({ records: [{ record, path: [NO_HASH] }] }), "not under the checkpoint"],
])("a genuine seal does not excuse %s", (_, change, problem) => {
  expect(problemOf(writeArchive({ ...evidence, ...change }, signer))).toContain(problem);
});

test("nor an entry that the manifest lacks", () => {
  expect(problemOf(sealed(zipSync({ ...entries, "extra.xml": xml }), signer))).toContain("extra.xml");
});

test("only an Ed25519 public key is read", () => {
  const otherKind = publicKeyText(generateKeyPairSync("x25519").publicKey);
  expect(["", "key.pem", otherKind].map(readPublicKey)).toEqual([undefined, undefined, undefined]);
});

test("canonical JSON orders members by their UTF-16 code units, at every depth", () => {
  expect(canonicalJson({ "\ufb33": 1, "😀": [{ b: 1e21, a: "\n" }], 9: null, 10: 0.5 })).toBe(
    '{"10":0.5,"9":null,"😀":[{"a":"\\n","b":1e+21}],"\ufb33":1}',
  );
});

describe("a set", () => {
  const listed = (bytes) => ({ integrationId: "INV/1", invoiceId: "INV/1", file: "one.zip", sha256: sha256(bytes) });
  function setOf({ member = zip, members = { "one.zip": member }, ...changes } = {}) {
    const list = { tenantId: "demo", search: {}, documents: [listed(member)], withoutEvidence: [], ...changes };
    const sealedPart = zipSync({ ...members, "contents.json": Buffer.from(JSON.stringify(list)) }).subarray(0, -2);
    return Buffer.concat([sealedPart, setEnding(sha256(sealedPart), signer)]);
  }
  const problemsOf = async (bytes) => (await checkSet(sourceOf(bytes), publicKey)).problems?.join("\n");

  test("verifies, and is told from one document's zip", async () => {
    expect(await checkSet(sourceOf(setOf()), publicKey)).toMatchObject({ valid: true, networks: ["sandbox"] });
    expect(await Promise.all([setOf(), zip].map((bytes) => isEvidenceSet(sourceOf(bytes))))).toEqual([true, false]);
  });

  test("fails when any one byte is changed, or it is cut short", async () => {
    const set = setOf();
    for (const index of set.keys()) {
      for (const changed of [flipped(set, index), set.subarray(0, index)]) {
        expect(await problemsOf(changed), `byte ${index}`).toBeTruthy();
      }
    }
  });

  test.each([
    [{ members: {} }, '"one.zip" is missing.'],
    [{ members: { "one.zip": zip, "two.zip": zip } }, '"two.zip" is not in the list.'],
    [{ members: { "one.zip": xml } }, '"one.zip" is not the file that was listed.'],
    [{ member: flipped(zip, 99) }, '"one.zip" does not verify. It has been changed since it was sealed.'],
    [{ tenantId: "other" }, '"one.zip" is the evidence of another document.'],
    [{ withoutEvidence: [{ invoiceId: "INV/2", reason: "Dropped." }] }, 'Document "INV/2" has no evidence. Dropped.'],
  ])("names what is wrong with it (%#)", async (changes, problem) => {
    expect(await problemsOf(setOf(changes))).toBe(problem);
  });
});
