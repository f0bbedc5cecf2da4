import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  consistencySpans,
  GrowingTree,
  inclusionSpans,
  provesConsistency,
  provesInclusion,
  rootOf,
  sha256,
  subtreesOf,
} from "./index.ts";

// The recursive definitions of RFC 9162, section 2.1, as the reference.
const split = (count) => 2 ** Math.ceil(Math.log2(count) - 1);
function mth(leaves) {
  if (leaves.length === 1) return leaves[0];
  const k = split(leaves.length);
  const children = Buffer.from(mth(leaves.slice(0, k)) + mth(leaves.slice(k)), "hex");
  return createHash("sha256").update(Buffer.of(1)).update(children).digest("hex");
}
function path(m, leaves) {
  if (leaves.length === 1) return [];
  const k = split(leaves.length);
  const [left, right] = [leaves.slice(0, k), leaves.slice(k)];
  return m < k ? [...path(m, left), mth(right)] : [...path(m - k, right), mth(left)];
}
function subproof(m, leaves, isOriginal) {
  if (m === leaves.length) return isOriginal ? [] : [mth(leaves)];
  const k = split(leaves.length);
  const [left, right] = [leaves.slice(0, k), leaves.slice(k)];
  return m <= k ? [...subproof(m, left, isOriginal), mth(right)] : [...subproof(m - k, right, false), mth(left)];
}

const leaves = Array.from({ length: 21 }, (_, index) => sha256(`\0${index}`));
const tree = new GrowingTree();
const stored = leaves.map((leaf) => [leaf, ...tree.add(leaf)]);
const hashOf = (span) => rootOf(subtreesOf(span).map(({ end, height }) => stored[end - 1][height]));
const headAt = (size) => ({ size, rootHash: mth(leaves.slice(0, size)) });
const pairs = leaves.flatMap((_, last) => leaves.slice(0, last + 1).map((_, index) => [index + 1, last + 1]));

const wrong = sha256("wrong");
const spoilt = (proof) => [
  [...proof, wrong],
  ...proof.flatMap((_, step) => [proof.with(step, wrong), proof.toSpliced(step, 1)]),
];

test("a tree that is carried on from its frontier has the RFC's root at every size", () => {
  let growing = new GrowingTree();
  for (const leaf of leaves) {
    growing = new GrowingTree({ size: growing.size, frontier: growing.frontier });
    growing.add(leaf);
    expect(rootOf(growing.frontier)).toBe(headAt(growing.size).rootHash);
  }
});

test("every inclusion proof is the RFC's, and holds only as it is", () => {
  for (const [sequence, size] of pairs) {
    const [proof, head] = [inclusionSpans(sequence, size).map(hashOf), headAt(size)];
    const leaf = { sequence, hash: leaves[sequence - 1] };
    expect(proof).toEqual(path(sequence - 1, leaves.slice(0, size)));
    expect(provesInclusion(proof, leaf, head)).toBe(true);
    expect(provesInclusion(proof, { ...leaf, hash: wrong }, head)).toBe(false);
    expect(provesInclusion(proof, { ...leaf, sequence: sequence + 1 }, head)).toBe(false);
    expect(spoilt(proof).filter((each) => provesInclusion(each, leaf, head))).toEqual([]);
  }
});

test("every consistency proof is the RFC's, and holds only as it is", () => {
  for (const [from, to] of pairs) {
    const [proof, earlier, later] = [consistencySpans(from, to).map(hashOf), headAt(from), headAt(to)];
    expect(proof).toEqual(subproof(from, leaves.slice(0, to), true));
    expect(provesConsistency(proof, earlier, later)).toBe(true);
    expect(provesConsistency(proof, { ...earlier, rootHash: wrong }, later)).toBe(false);
    expect(provesConsistency(proof, earlier, { ...later, rootHash: wrong })).toBe(false);
    expect(spoilt(proof).filter((each) => provesConsistency(each, earlier, later))).toEqual([]);
  }
});

test("sizes beyond 32 bits keep their shape", () => {
  expect(inclusionSpans(2 ** 40 + 1, 2 ** 40 + 1)).toEqual([{ start: 0, end: 2 ** 40 }]);
  expect(subtreesOf({ start: 0, end: 2 ** 40 + 2 }).map(({ height }) => height)).toEqual([40, 1]);
});
