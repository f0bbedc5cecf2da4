import { execFile } from "node:child_process";
import { createHash, createPublicKey, verify } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { productPath } from "@falaj/platform";
import { unzipSync, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { documentPath, sharedFalaj, until } from "../harness/index.ts";

const falaj = await sharedFalaj();
const [seller, buyer] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
const envelope = seller.anEnvelope({ id: "INV/2026/٠٠١", buyer: buyer.party });
const { integrationId } = (await seller.erp.ingest(envelope)).body;
await until(
  () => seller.erp.legsOf(integrationId),
  (legs) => legs.TRANSPORT === "DELIVERED" && legs.C5_C2 === "REPORTED",
);

const evidenceOf = (tenant, id) => tenant.erp.get(documentPath(id, "/evidence"));
const { bytes: zip, headers } = await evidenceOf(seller, integrationId);
const entries = unzipSync(zip);
const json = (name, from = entries) => JSON.parse(Buffer.from(from[name]));
const [key] = (await falaj.anonymous.get("/signing-keys")).body.items;

const folder = mkdtempSync(join(tmpdir(), "falaj-evidence-"));
afterAll(() => rmSync(folder, { recursive: true }));

function runVerify(bytes, publicKey) {
  writeFileSync(join(folder, "evidence.zip"), bytes);
  const args = [productPath("dist", "falaj.js"), "evidence", "verify", "evidence.zip", "--key", publicKey];
  return new Promise((resolve) =>
    execFile(process.execPath, args, { cwd: folder }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  );
}

test("the zip holds the exact XML, the tax report, the receipts and the document's records", async () => {
  const stored = await seller.erp.get(documentPath(integrationId, "/ubl"), { accept: "application/xml" });
  const [report] = (await seller.erp.get(documentPath(integrationId, "/reports"))).body.items;
  expect(headers.get("content-type")).toBe("application/zip");
  expect(json("manifest.json")).toMatchObject({ tenantId: seller.id, integrationId, network: "sandbox" });
  expect(Buffer.from(entries["document.xml"])).toEqual(stored.bytes);
  expect(`${Buffer.from(entries[`tax-reports/${report.backendTxId}.xml`])}`).toBe(report.xml);
  expect(json("receipts.json").reporting[0].receipts).toContainEqual(expect.objectContaining({ outcome: "POSITIVE" }));
  expect(json("audit.json").records.map(({ record }) => record.details.state ?? record.action)).toEqual(
    expect.arrayContaining(["document.admitted", "DELIVERED", "REPORTED"]),
  );
});

test("a checker written from the manual alone accepts it", () => {
  const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts)).digest();
  const bytes = (hex) => Buffer.from(hex, "hex");
  const publicKey = createPublicKey({ key: Buffer.from(key.publicKey, "base64"), format: "der", type: "spki" });
  const isSigned = (lines, signature) =>
    verify(null, Buffer.from(lines.map((line) => `${line}\n`).join("")), publicKey, Buffer.from(signature, "base64"));
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;

  const [format, , seal] = `${zip.subarray(-123)}`.split(" ");
  expect(isSigned([format, sha256(zip.subarray(0, -123)).toString("hex")], seal)).toBe(true);
  const { checkpoint, records } = json("audit.json");
  const { size, rootHash, signedAt, keyId, signature } = checkpoint;
  expect(isSigned(["falaj-checkpoint-v1", seller.id, size, rootHash, signedAt, keyId], signature)).toBe(true);

  for (const { record, path } of records) {
    const { hash, ...content } = record;
    let node = sha256(Buffer.of(0), Buffer.from(JSON.stringify({ ...content, tenantId: seller.id }, sorted)));
    expect(node).toEqual(bytes(hash));
    // RFC 9162, 2.1.3.2.
    let [index, last] = [record.sequence - 1, size - 1];
    for (const sibling of path.map(bytes)) {
      const isRight = index % 2 === 1 || index === last;
      node = sha256(Buffer.of(1), ...(isRight ? [sibling, node] : [node, sibling]));
      while (isRight && index % 2 === 0 && index > 0) [index, last] = [index >> 1, last >> 1];
      [index, last] = [index >> 1, last >> 1];
    }
    expect([node, last]).toEqual([bytes(rootHash), 0]);
  }
});

test("`falaj evidence verify` accepts it, and refuses it with one byte changed", async () => {
  writeFileSync(join(folder, "key.txt"), `${key.publicKey}\n`);
  expect(await runVerify(zip, "key.txt")).toEqual({ code: 0, output: expect.stringContaining("sandbox network") });
  const changed = Buffer.from(zip);
  changed[zip.indexOf("PayableAmount")] ^= 1;
  expect(await runVerify(changed, key.publicKey)).toEqual({ code: 1, output: expect.stringContaining("changed") });
  expect(await runVerify(zip, "no-such.pem")).toEqual({ code: 2, output: expect.stringContaining("--key") });
});

test("after a rotation the old key is still served, and the new one alone checks new evidence", async () => {
  const { body: newKey } = await falaj.operator.post("/ops/signing-keys/rotate");
  const { items } = (await falaj.anonymous.get("/signing-keys")).body;
  expect(items.slice(0, 2)).toEqual([newKey, { ...key, retiredAt: expect.any(String) }]);
  expect(await runVerify((await evidenceOf(seller, integrationId)).bytes, newKey.publicKey)).toMatchObject({ code: 0 });
});

test("the receiver has evidence of its own, and none of the sender's", async () => {
  const { body } = await until(
    () => buyer.erp.get("/documents?direction=inbound"),
    ({ body }) => body.items.length > 0,
  );
  const received = unzipSync((await evidenceOf(buyer, body.items[0].integrationId)).bytes);
  expect(json("audit.json", received).records.map(({ record }) => record.action)).toContain("document.received");
  expect((await evidenceOf(buyer, integrationId)).status).toBe(404);
});

test("a search's evidence is one zip, which verifies until a member is taken out", async () => {
  const tenant = await falaj.newTenant();
  const issued = { "A/1": "2026-11-16", a_1: "2026-11-16", EARLIER: "2026-10-16" };
  for (const [id, issueDate] of Object.entries(issued)) await tenant.erp.ingest(tenant.anEnvelope({ id, issueDate }));
  await until(
    () => tenant.erp.get("/documents"),
    ({ body }) => body.total === 3,
  );
  // On a busy machine, a document may be listed as not yet in the audit chain.
  const { bytes } = await until(
    () => tenant.erp.get("/exports/evidence.zip?issueDateFrom=2026-11-01"),
    ({ bytes }) => json("contents.json", unzipSync(bytes)).withoutEvidence.length === 0,
  );
  const { "outbound/a_1.zip": first, ...others } = unzipSync(bytes);
  expect(Object.keys(others)).toEqual(["outbound/A_1 (2).zip", "contents.json"]);
  expect(json("contents.json", others)).toMatchObject({ tenantId: tenant.id, search: { issueDateFrom: "2026-11-01" } });
  expect(json("manifest.json", unzipSync(first)).integrationId).toBe("a_1");

  const [{ publicKey }] = (await falaj.anonymous.get("/signing-keys")).body.items;
  expect(await runVerify(bytes, publicKey)).toEqual({
    code: 0,
    output: expect.stringContaining(`2 of tenant ${tenant.id}`),
  });
  expect(await runVerify(zipSync(others), publicKey)).toEqual({
    code: 1,
    output: expect.stringContaining('"outbound/a_1.zip" is missing'),
  });
});

test("a period that runs backwards is refused, not sealed as empty", async () => {
  expect((await seller.erp.get("/exports/evidence.zip?from=2026-12-01&to=2026-11-01")).status).toBe(400);
});
