import { canonicalJson, checkArchive, isGenuineCheckpoint, NO_HASH, sha256 } from "@falaj/evidence";
import { sql } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startAudit } from "../testing/audit.ts";

let audit;
beforeAll(async () => {
  audit = await startAudit();
});
afterAll(() => audit.stop());

const sequences = (records) => records.map(({ sequence }) => sequence);
const hashOf = (tenantId, { hash, ...content }) => sha256(`\0${canonicalJson({ ...content, tenantId })}`);

test("an empty chain is valid and has no checkpoint", async () => {
  expect(await audit.aTenant().verify()).toMatchObject({
    valid: true,
    length: 0,
    firstInvalidSequence: null,
    checkpoint: null,
  });
});

test("each tenant has one gapless chain, however often its events come", async () => {
  const [one, other] = [audit.aTenant(), audit.aTenant()];
  const events = [one.anAction("a"), other.anAction("x"), one.anAction("b")];
  await audit.publish(...events, ...events);
  await audit.publish(...events.toReversed(), one.anAction("c"));
  await eventually(async () => expect(await one.records({ resource: "c" })).toHaveLength(1));

  const records = await one.records();
  expect(records.map(({ sequence, resource }) => `${sequence}${resource}`)).toEqual(["1a", "2b", "3c"]);
  expect(records.map(({ previousHash }) => previousHash)).toEqual([NO_HASH, records[0].hash, records[1].hash]);
  expect(await other.records()).toMatchObject([{ sequence: 1, resource: "x", previousHash: NO_HASH }]);
});

test("an admission is recorded with its XML's hash, its credit reason and its adjustment event", async () => {
  const tenant = audit.aTenant();
  const header = { creditNoteReasonCode: "DL8.61.1.A", adjustmentEventDate: "2026-07-01" };
  await tenant.record(
    tenant.aDocumentEvent("document.admitted", "CN/1", { header, xmlSha256: "ab", rulePackId: "pack" }),
    tenant.aDocumentEvent("leg.changed", "CN/1", { leg: "TRANSPORT", state: "TRANSMISSION_FAILED" }),
  );
  expect(await tenant.records()).toMatchObject([
    { action: "document.admitted", resource: "CN/1", actor: "erp", details: { ...header, xmlSha256: "ab" } },
    { action: "leg.changed", outcome: "failure", details: { leg: "TRANSPORT", state: "TRANSMISSION_FAILED" } },
  ]);
});

test("a supplier's endless number is recorded by its beginning", async () => {
  const tenant = audit.aTenant();
  await tenant.record(tenant.aDocumentEvent("document.rejected", "in-1", { header: { invoiceId: "7".repeat(1e6) } }));
  expect((await tenant.records())[0].details.invoiceId).toHaveLength(500);
});

test.each(["sandbox", "peppol"])("on the real network, evidence of what went to %s says so", async (network) => {
  const tenant = audit.aTenant();
  await tenant.record(tenant.aDocumentEvent("document.admitted", "INV/1", { xmlSha256: sha256("<a/>") }));
  const dispatch = {
    outbound: [],
    reporting: [{ backendTxId: "tx", network, attempts: 1, sentAt: null, receipts: [] }],
  };
  const { zip } = await tenant.seal("INV/1", "<a/>", undefined, { network: "peppol", dispatch });
  const key = await audit.publicKey((await tenant.verify()).checkpoint.keyId);
  expect(checkArchive(zip, key).manifest.network).toBe(network);
});

test("any text is appended, and what is read back has the hash that was stored", async () => {
  const tenant = audit.aTenant();
  const long = Array.from({ length: 200 }, (_, index) => sha256(`${index}`)).join("");
  const texts = ["nul\0", "half\ud83d", "\\u0000", `"'\\{,}\n\u2028`, "فاتورة 🧾", "NULL", "", long];
  const odd = JSON.parse(`{"__proto__": 1, "10": 1e21, "9": [0.1, -0, null], "a_b": {}}`);
  await tenant.record(...texts.map((text) => tenant.anAction(text, { ...odd, [text]: [text] }, text)));

  const records = await tenant.records();
  expect(records.map(({ resource }) => resource)).toEqual(["nul\ufffd", "half\ufffd", ...texts.slice(2)]);
  for (const record of records) expect(record.hash).toBe(hashOf(tenant.tenantId, record));
  expect(sequences(await tenant.records({ resource: long }))).toEqual([8]);
  expect(await tenant.verify()).toMatchObject({ valid: true, length: texts.length });
});

test("pages follow each other in either order, and the last has no cursor", async () => {
  const tenant = audit.aTenant();
  await tenant.grow(4);
  const page = async (query) => {
    const { items, nextAfter } = await tenant.ask("listRecords", { limit: 2, ...query });
    return [sequences(items), nextAfter];
  };
  expect(await page({})).toEqual([[1, 2], 2]);
  expect(await page({ after: 2 })).toEqual([[3, 4], null]);
  expect(await page({ order: "desc" })).toEqual([[4, 3], 3]);
  expect(await page({ order: "desc", after: 3 })).toEqual([[2, 1], null]);
});

test("action filters by prefix, in which no character is special", async () => {
  const tenant = audit.aTenant();
  await tenant.record(tenant.anAction("a", {}, "partner.created"), tenant.anAction("b", {}, "profile.saved"));
  expect(sequences(await tenant.records({ action: "partner." }))).toEqual([1]);
  expect(await tenant.records({ action: "p%" })).toEqual([]);
});

test("a checkpoint still verifies after the key is rotated, and the next is signed with the new key", async () => {
  const tenant = audit.aTenant();
  await tenant.grow(3);
  const { checkpoint: old } = await tenant.verify();
  const { keyId } = await audit.ask("rotateKey", { actor: "operator" });
  expect(await tenant.verify()).toMatchObject({ valid: true, checkpoint: old });
  expect(isGenuineCheckpoint(tenant.tenantId, old, await audit.publicKey(old.keyId))).toBe(true);

  await tenant.grow(1);
  expect(await tenant.verify()).toMatchObject({ valid: true, checkpoint: { size: 4, keyId } });
  expect(await audit.ask("listKeys")).toMatchObject([
    { keyId, retiredAt: null },
    { keyId: old.keyId, retiredAt: expect.any(String) },
  ]);
});

test.each(["records", `records_${new Date().getUTCFullYear()}`, "checkpoints"])("%s is append-only", async (name) => {
  await audit.aTenant().grow(1);
  const table = sql.id("audit", name);
  for (const change of [sql`UPDATE ${table} SET tenant_id = 'x'`, sql`DELETE FROM ${table}`, sql`TRUNCATE ${table}`]) {
    await expect(audit.db.query(change)).rejects.toThrow("append-only");
  }
});

test("nothing is dropped, however old, until retention is set", async () => {
  const tenant = audit.aTenant();
  await tenant.grow(1);
  audit.clock.time = "2999-01-01";
  expect(await audit.ask("applyRetention")).toMatchObject({ droppedYears: [] });
  expect(await tenant.records()).toHaveLength(1);
});
