import { generateKeyPairSync } from "node:crypto";
import { keyIdOf, rootOf, sha256, signCheckpoint } from "@falaj/evidence";
import { createVault, newSecret, sql } from "@falaj/platform";
import { eventually } from "@falaj/platform/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { insertCheckpoints } from "../proofs/checkpoints.ts";
import { startAudit } from "../testing/audit.ts";
import { origin, signEnd } from "./ends.ts";
import { Linker } from "./links.ts";
import { insertRecords, readLinks } from "./records.ts";

let audit;
beforeAll(async () => {
  audit = await startAudit();
});
afterAll(() => audit.stop());

/** Ten records, with checkpoints at 3, 6, 8 and 10. */
async function aChain() {
  const tenant = audit.aTenant();
  await tenant.grow(3, 3, 2, 2);
  expect(await tenant.verify()).toMatchObject({ valid: true, length: 10, checkpoint: { size: 10 } });
  return tenant;
}

const invalidFrom = (firstInvalidSequence) => ({ valid: false, firstInvalidSequence, problem: expect.any(String) });

/** Rewrites a chain with every hash made anew, as someone could who has the database and this code but no key. */
async function forge({ tenantId, where }, change, { signer } = {}) {
  const year = new Date().getUTCFullYear();
  const linker = new Linker(tenantId, origin);
  const links = change(await readLinks(audit.db, tenantId, { start: 0, end: 10 }));
  const records = links.map((link) => ({ ...linker.next(link), tenantId, year }));
  const [{ head: old }] = await audit.db.query(sql`SELECT head FROM audit.chains ${where()}`);
  const head = signer ? signEnd("head", tenantId, { ...linker.state, year }, signer) : { ...old, ...linker.state };
  await audit.tamper(
    sql`DELETE FROM audit.records ${where()}`,
    sql`DELETE FROM audit.checkpoints ${where(`size > ${head.size}`)}`,
    insertRecords(records),
    sql`UPDATE audit.chains SET head = ${JSON.stringify(head)} ${where()}`,
  );
  return { size: head.size, rootHash: rootOf(head.frontier) };
}

test.each([
  ["its actor", sql`actor = 'someone else'`],
  ["its action", sql`action = 'profile.read'`],
  ["its resource", sql`resource = ''`],
  ["its outcome", sql`outcome = 'failure'`],
  ["its details", sql`details = '{"a":1}'`],
  ["its time", sql`occurred_at = occurred_at + interval '1 ms'`],
  ["a time that is none", sql`occurred_at = 'infinity'`],
  ["its hash", sql`hash = previous_hash`],
  ["its link", sql`previous_hash = hash`],
  ["its part of the tree", sql`subtrees = hash || hash`],
])("a row that is changed is caught: %s", async (_, change) => {
  const tenant = audit.aTenant();
  await tenant.grow(5);
  await audit.tamper(sql`UPDATE audit.records SET ${change} ${tenant.where("sequence = 4")}`);
  expect(await tenant.verify()).toMatchObject(invalidFrom(4));
});

test.each([1, 500, 501])("a removed row is caught: number %i of 502", async (sequence) => {
  const tenant = audit.aTenant();
  await tenant.grow(502);
  expect(await tenant.verify()).toMatchObject({ valid: true, length: 502 });
  await audit.tamper(sql`DELETE FROM audit.records ${tenant.where(`sequence = ${sequence}`)}`);
  expect(await tenant.verify()).toMatchObject({ ...invalidFrom(sequence), problem: "The record is missing." });
});

test("reordered rows are caught, and the damage is the tenant's alone", async () => {
  const [tenant, other] = [await aChain(), await aChain()];
  await audit.tamper(
    sql`UPDATE audit.records SET sequence = -sequence ${tenant.where("sequence IN (4, 5)")}`,
    sql`UPDATE audit.records SET sequence = 9 + sequence ${tenant.where("sequence < 0")}`,
  );
  expect(await tenant.verify()).toMatchObject(invalidFrom(4));
  expect(await other.verify()).toMatchObject({ valid: true });
});

test("a row that is put before the first is caught", async () => {
  const tenant = await aChain();
  const [first] = await readLinks(audit.db, tenant.tenantId, { start: 0, end: 1 });
  await audit.db.write(
    insertRecords([{ ...first, tenantId: tenant.tenantId, sequence: 0, year: new Date().getUTCFullYear() }]),
  );
  expect(await tenant.verify()).toMatchObject(invalidFrom(0));
});

test("a row that is changed, with all after it rehashed, is caught from the last checkpoint that holds", async () => {
  const tenant = await aChain();
  await forge(tenant, (links) => links.with(6, { ...links[6], actor: "someone else" }));
  expect(await tenant.verify()).toMatchObject(invalidFrom(7));
});

test("a row that is appended and rehashed is caught, and the service never signs over it", async () => {
  const tenant = await aChain();
  await forge(tenant, (links) => [...links, links[0]]);
  expect(await tenant.verify()).toMatchObject({ ...invalidFrom(11), length: 11 });

  await audit.publish(tenant.anAction());
  const letters = () =>
    audit.db.query(
      sql`SELECT last_error AS error FROM audit.jobs WHERE queue = 'replays' AND payload->'event'->>'tenantId' = ${tenant.tenantId}`,
    );
  await eventually(async () => expect(await letters()).toEqual([{ error: expect.stringContaining("not one that") }]));
  expect(await tenant.verify()).toMatchObject({ ...invalidFrom(11), checkpoint: { size: 10 } });
});

test("a key that is planted in the database signs nothing, and is not served", async () => {
  const tenant = await aChain();
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const signer = { keyId: keyIdOf(publicKey), privateKey };
  const pem = publicKey.export({ type: "spki", format: "pem" });
  const sealed = createVault([newSecret()]).seal(pem, `audit signing key ${signer.keyId}`);
  const tree = await forge(tenant, (links) => [...links, links[0]], { signer });
  await audit.db.write(
    sql`INSERT INTO audit.signing_keys (key_id, sealed, retired_at) VALUES (${signer.keyId}, ${sealed}, now())`,
    insertCheckpoints([{ tenantId: tenant.tenantId, ...signCheckpoint(tenant.tenantId, tree, signer, new Date()) }]),
  );
  expect(await tenant.verify()).toMatchObject(invalidFrom(11));
  expect(await audit.ask("listKeys")).not.toContainEqual(expect.objectContaining({ keyId: signer.keyId }));
});

test("a cut tail is caught", async () => {
  const tenant = await aChain();
  await audit.tamper(sql`DELETE FROM audit.records ${tenant.where("sequence > 8")}`);
  expect(await tenant.verify()).toMatchObject({ ...invalidFrom(9), length: 10 });
});

test("so is one that is cut back to a genuine checkpoint, with the head and the later checkpoints", async () => {
  const tenant = await aChain();
  await forge(tenant, (links) => links.slice(0, 8));
  expect(await tenant.verify()).toMatchObject({ ...invalidFrom(9), checkpoint: { size: 8 } });
  await audit.tamper(sql`DELETE FROM audit.chains ${tenant.where()}`);
  expect(await tenant.verify()).toMatchObject(invalidFrom(9));
});

test("a checkpoint that is changed is not reported as valid", async () => {
  const tenant = await aChain();
  await audit.tamper(sql`UPDATE audit.checkpoints SET signed_at = '2020-01-01' ${tenant.where("size = 10")}`);
  expect(await tenant.verify()).toMatchObject(invalidFrom(9));
});

test("no evidence is sealed for XML or a record that contradicts the chain", async () => {
  const tenant = audit.aTenant();
  await tenant.record(tenant.aDocumentEvent("document.admitted", "INV/1", { xmlSha256: sha256("<a/>") }));
  const seal = async (xml) => (await tenant.seal("INV/1", xml)).kind;
  expect(await seal("<a/>")).toBe("sealed");
  expect(await seal("<b/>")).toBe("contradicted");
  const details = JSON.stringify({ xmlSha256: sha256("<b/>") });
  await audit.tamper(sql`UPDATE audit.records SET details = ${details} ${tenant.where()}`);
  expect(await seal("<b/>")).toBe("contradicted");
});
