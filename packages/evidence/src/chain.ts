import type { KeyObject } from "node:crypto";
import { type Checkpoint, isGenuineCheckpoint } from "./checkpoint.ts";
import { type AuditRecord, canonicalJson, type Hash, recordHash } from "./record.ts";
import { GrowingTree, rootOf } from "./tree.ts";

/** Where a tenant's export has its audit chain. */
export const CHAIN_ENDS = "audit/ends.json";
export const CHAIN_PAGES = "audit/records/";
export const KEYS = "audit/keys.json";

export interface ChainEnds {
  /** What stands for the records that retention has dropped. */
  readonly start: { readonly size: number; readonly lastHash: Hash; readonly frontier: readonly Hash[] };
  readonly length: number;
  readonly checkpoint: Checkpoint | null;
}

/** Some records, and the checkpoints of those sizes. */
export interface ChainPage {
  readonly records: readonly AuditRecord[];
  readonly checkpoints: readonly Checkpoint[];
}

/** Recomputes a chain in constant memory. It takes every page, also after a fault, and gives the first. */
export async function chainProblem(
  tenantId: string,
  ends: ChainEnds | undefined,
  pages: AsyncIterable<ChainPage>,
  keys: ReadonlyMap<string, KeyObject>,
): Promise<string | undefined> {
  const tree = new GrowingTree(ends?.start);
  let lastHash = ends?.start.lastHash;

  const isGenuine = (checkpoint: Checkpoint): boolean => {
    const key = keys.get(checkpoint.keyId);
    return key !== undefined && isGenuineCheckpoint(tenantId, checkpoint, key);
  };
  const problemIn = ({ records, checkpoints }: ChainPage): string | undefined => {
    const forged = checkpoints.find((checkpoint) => !isGenuine(checkpoint));
    if (forged) return `The signature of checkpoint ${forged.size} does not hold.`;
    const roots = new Map(checkpoints.map(({ size, rootHash }) => [size, rootHash]));
    for (const record of records) {
      const { sequence, previousHash, details, hash } = record;
      if (sequence !== tree.size + 1) return `Record ${tree.size + 1} is missing.`;
      if (previousHash !== lastHash) return `Record ${sequence} does not follow the one before it.`;
      lastHash = recordHash(tenantId, { ...record, details: canonicalJson(details) });
      if (hash !== lastHash) return `Record ${sequence} does not match its hash.`;
      tree.add(hash);
      const signed = roots.get(sequence);
      if (signed && signed !== rootOf(tree.frontier)) return `Checkpoint ${sequence} is not of these records.`;
    }
    return undefined;
  };

  let problem: string | undefined;
  for await (const page of pages) problem ??= problemIn(page);
  if (problem) return problem;
  const last = ends?.checkpoint;
  if (!last || !isGenuine(last)) return "No signed checkpoint covers its end.";
  if (tree.size < last.size) return `Record ${tree.size + 1} is missing.`;
  return last.rootHash === rootOf(tree.frontier) ? undefined : "The last checkpoint is not of these records.";
}
