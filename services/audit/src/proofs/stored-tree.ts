import { type Hash, NO_HASH, rootOf, type Span, type Subtree, subtreesOf } from "@falaj/evidence";
import { anyOf, type Queryable } from "@falaj/platform";
import { tables } from "#tables";

import { type Chain, origin } from "../chain/ends.ts";

interface StoredTree {
  subtreeHash(subtree: Subtree): Hash;
  hashOf(node: Span): Hash;
}

/**
 * Reads what it takes to hash some nodes of a tenant's tree: one query, for a number of rows that grows with the
 * logarithm of the chain. A subtree's hash is with its last record or, if that is dropped, in the start's frontier.
 * A hash that someone has removed reads as zeros, which prove nothing.
 */
export async function readTree(db: Queryable, { tenantId, start }: Chain, nodes: readonly Span[]): Promise<StoredTree> {
  const ends = [...new Set(nodes.flatMap(subtreesOf).map(({ end }) => end))];
  const records = tables
    .selectFrom("records")
    .select(["sequence", "hash", "subtrees"])
    .where("tenantId", "=", tenantId);
  const rows = await db.query(records.where("sequence", "=", anyOf(ends)));
  const stored = new Map(
    rows.map(({ sequence, hash, subtrees }) => [sequence, hash.toString("hex") + subtrees.toString("hex")]),
  );
  const { size: dropped, frontier } = start ?? origin;
  const kept = new Map(subtreesOf({ start: 0, end: dropped }).map(({ end }, index) => [end, frontier[index]]));

  const subtreeHash = ({ end, height }: Subtree): Hash =>
    kept.get(end) ?? (stored.get(end)?.slice(height * 64, (height + 1) * 64) || NO_HASH);
  return { subtreeHash, hashOf: (node) => rootOf(subtreesOf(node).map(subtreeHash)) };
}
