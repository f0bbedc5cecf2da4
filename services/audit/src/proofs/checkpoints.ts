import { type Checkpoint, type Hash, isGenuineCheckpoint, type Span } from "@falaj/evidence";
import { isoTimestamp, type Queryable, type Write } from "@falaj/platform";
import { tables } from "#tables";

import type { Chain } from "../chain/ends.ts";
import type { Keyring } from "../keys/key-store.ts";
import { readTree } from "./stored-tree.ts";

export function insertCheckpoints(checkpoints: readonly (Checkpoint & { tenantId: string })[]): Write {
  return tables.insertRows("checkpoints", checkpoints, [
    "tenantId",
    "size",
    "rootHash",
    "signedAt",
    "keyId",
    "signature",
  ]);
}

export function listCheckpoints(
  db: Queryable,
  {
    tenantId,
    limit,
    after = 0,
    upTo = Number.MAX_SAFE_INTEGER,
  }: { tenantId: string; limit: number; after?: number; upTo?: number },
): Promise<Checkpoint[]> {
  return db.query(
    tables
      .selectFrom("checkpoints")
      .select(({ ref }) => ["size", "rootHash", isoTimestamp(ref("signedAt")).as("signedAt"), "keyId", "signature"])
      .where("tenantId", "=", tenantId)
      .where("size", ">", after)
      .where("size", "<=", upTo)
      .orderBy("size", "desc")
      .limit(limit),
  );
}

export function vouchesFor(tenantId: string, checkpoint: Checkpoint, rootHash: Hash, keyring: Keyring): boolean {
  const key = keyring.publicKey(checkpoint.keyId);
  return key !== undefined && checkpoint.rootHash === rootHash && isGenuineCheckpoint(tenantId, checkpoint, key);
}

/** How far into a span the stored tree is still the one that was signed, by bisection over the checkpoints. */
export async function lastSignedSize(db: Queryable, chain: Chain, span: Span, keyring: Keyring): Promise<number> {
  let signed = span.start;
  for (let [low, high] = [span.start, span.end]; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    const [checkpoint] = await listCheckpoints(db, { tenantId: chain.tenantId, upTo: middle, limit: 1 });
    if (checkpoint && checkpoint.size > low) {
      const whole = { start: 0, end: checkpoint.size };
      const tree = await readTree(db, chain, [whole]);
      if (!vouchesFor(chain.tenantId, checkpoint, tree.hashOf(whole), keyring)) {
        high = checkpoint.size - 1;
        continue;
      }
      signed = checkpoint.size;
    }
    low = middle;
  }
  return signed;
}
