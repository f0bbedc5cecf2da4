import { generateKeyPairSync } from "node:crypto";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { chainProblem, GrowingTree, keyIdOf, NO_HASH, recordHash, rootOf, signCheckpoint } from "./index.ts";

const { publicKey, privateKey } = generateKeyPairSync("ed25519");
const signer = { keyId: keyIdOf(publicKey), privateKey };

/** With a checkpoint after each record. */
function chainBy(...actors) {
  const tree = new GrowingTree();
  const starts = [{ size: 0, lastHash: NO_HASH, frontier: [] }];
  const [records, checkpoints] = [[], []];
  for (const actor of actors) {
    const about = { occurredAt: "2026-07-01T08:00:00.000Z", action: "a", resource: "r", outcome: "success" };
    const content = { ...about, actor, sequence: tree.size + 1, previousHash: starts.at(-1).lastHash };
    const hash = recordHash("demo", { ...content, details: "{}" });
    tree.add(hash);
    records.push({ ...content, details: {}, hash });
    checkpoints.push(signCheckpoint("demo", { size: tree.size, rootHash: rootOf(tree.frontier) }, signer, new Date()));
    starts.push({ size: tree.size, lastHash: hash, frontier: tree.frontier });
  }
  return { starts, start: starts[0], records, checkpoints, checkpoint: checkpoints.at(-1) };
}

const chain = chainBy("a", "b", "c", "d", "e");
const { records, checkpoints, starts } = chain;
const rewritten = chainBy("a", "b", "x", "d", "e").records;

test.each([
  [undefined, {}],
  [undefined, { start: starts[3], records: records.slice(3) }],
  ["Record 1 is missing.", { records: records.slice(3) }],
  ["Record 5 is missing.", { records: records.slice(0, 4) }],
  ["Record 3 does not match its hash.", { records: records.with(2, { ...records[2], actor: "x" }) }],
  ["Record 4 does not follow the one before it.", { records: records.with(2, rewritten[2]), checkpoints: [] }],
  ["Checkpoint 3 is not of these records.", { records: rewritten }],
  ["The last checkpoint is not of these records.", { records: rewritten, checkpoints: [] }],
  ["The signature of checkpoint 2 does not hold.", { checkpoints: [{ ...checkpoints[1], signedAt: "" }] }],
  ["No signed checkpoint covers its end.", { checkpoint: null }],
])("an exported chain's problem: %s (%#)", async (problem, change) => {
  const changed = { ...chain, ...change };
  const keys = new Map([[signer.keyId, publicKey]]);
  expect(await chainProblem("demo", changed, Readable.from([changed]), keys)).toBe(problem);
});
