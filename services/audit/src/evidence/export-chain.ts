import type { AuditRecord, Checkpoint } from "@falaj/contracts/audit";
import { type ChainEnds, rootOf, type Span, signCheckpoint } from "@falaj/evidence";
import type { Queryable } from "@falaj/platform";
import type { Audit } from "../audit.ts";
import { genuineEnd, origin, readChain } from "../chain/ends.ts";
import { listRecords } from "../chain/records.ts";
import { listCheckpoints } from "../proofs/checkpoints.ts";

/** An end that this installation did not sign is not vouched for, so the export then fails its check. */
export async function readEnds({ db, keys, now }: Audit, tenantId: string): Promise<ChainEnds> {
  const chain = await readChain(db, tenantId);
  const keyring = await keys.keyring();
  const { size, lastHash, frontier } = genuineEnd("start", chain, keyring) ?? origin;
  const head = genuineEnd("head", chain, keyring);
  const checkpoint = head
    ? signCheckpoint(tenantId, { size: head.size, rootHash: rootOf(head.frontier) }, keyring.signer, now())
    : null;
  const [last] = head ? [] : (await listRecords(db, { tenantId, order: "desc", limit: 1 })).items;
  return { start: { size, lastHash, frontier }, length: head?.size ?? last?.sequence ?? 0, checkpoint };
}

export async function readSpan(
  db: Queryable,
  { tenantId, start, end }: { tenantId: string } & Span,
): Promise<{ records: AuditRecord[]; checkpoints: Checkpoint[] }> {
  const { items } = await listRecords(db, { tenantId, after: start, upTo: end, limit: end - start });
  const checkpoints = await listCheckpoints(db, { tenantId, after: start, upTo: end, limit: end - start });
  return { records: items, checkpoints: checkpoints.reverse() };
}
