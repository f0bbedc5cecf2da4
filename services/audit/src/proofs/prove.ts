import type { ConsistencyProof, InclusionProof, Proved } from "@falaj/contracts/audit";
import { consistencySpans, type Hash, inclusionSpans, type Span } from "@falaj/evidence";
import type { Queryable } from "@falaj/platform";
import { type Chain, readChain } from "../chain/ends.ts";
import { readTree } from "./stored-tree.ts";

export async function proveInclusion(
  db: Queryable,
  { tenantId, sequence, ...asked }: { tenantId: string; sequence: number; size?: number },
): Promise<Proved<InclusionProof>> {
  const chain = await readChain(db, tenantId);
  const { size = chain.head?.size ?? 0 } = asked;
  const refusal = whyUnprovable(chain, sequence, size);
  return refusal
    ? { refusal }
    : { proof: { sequence, size, path: await path(db, chain, inclusionSpans(sequence, size)) } };
}

export async function proveConsistency(
  db: Queryable,
  { tenantId, from, ...asked }: { tenantId: string; from: number; to?: number },
): Promise<Proved<ConsistencyProof>> {
  const chain = await readChain(db, tenantId);
  const { to = chain.head?.size ?? 0 } = asked;
  const refusal = whyUnprovable(chain, from, to);
  return refusal ? { refusal } : { proof: { from, to, path: await path(db, chain, consistencySpans(from, to)) } };
}

function whyUnprovable({ start, head }: Chain, position: number, size: number): string | undefined {
  const length = head?.size ?? 0;
  if (Math.max(position, size) > length) return `The chain's length is only ${length}.`;
  if (position > size) return `Record ${position} is not among the first ${size}.`;
  if (start && position <= start.size) return `Retention has dropped the records up to ${start.size}.`;
  return undefined;
}

async function path(db: Queryable, chain: Chain, nodes: readonly Span[]): Promise<Hash[]> {
  return nodes.map((await readTree(db, chain, nodes)).hashOf);
}
