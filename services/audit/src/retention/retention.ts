import type { RetentionRun } from "@falaj/contracts/audit";
import { subtreesOf } from "@falaj/evidence";
import { every, type Queryable, type Worker } from "@falaj/platform";
import type { Audit } from "../audit.ts";
import { append } from "../chain/append.ts";
import { moveEnds, readChain, type SignedState, signEnd } from "../chain/ends.ts";
import type { Entry } from "../chain/links.ts";
import { verifyChain } from "../chain/verify.ts";
import { freezeHolds, holdOver } from "../holds/holds.ts";
import { readTree } from "../proofs/stored-tree.ts";
import type { Share } from "./partitions.ts";

/** A chain's start moves on from record number `from`. */
interface Cut {
  readonly share: Share;
  readonly from: number;
  readonly start: SignedState;
}

const INTERVAL_MS = 6 * 3_600_000;
/** The tenant's appends wait while so many are deleted. */
export const RECORDS_PER_DELETE = 5000;

export function retentionWorker(audit: Audit, years: number): Worker {
  return () => {
    const loop = every(INTERVAL_MS, () => applyRetention(audit, years), audit.log);
    loop.wake();
    return loop;
  };
}

/**
 * A chain only ever loses a beginning, so a tenant that keeps a year keeps all later ones too. A year that nobody
 * keeps is dropped as a partition; from any other, the records of those who do not keep it are deleted.
 */
export async function applyRetention(audit: Audit, years: number | undefined): Promise<RetentionRun> {
  const droppedYears: number[] = [];
  const kept: NonNullable<RetentionRun["kept"]> = [];
  if (!years) return { droppedYears, kept, stoppedBecause: "FALAJ_AUDIT_RETENTION_YEARS is not set." };
  const firstKeptYear = audit.now().getUTCFullYear() - years;

  for (const year of (await audit.partitions.years()).filter((each) => each < firstKeptYear)) {
    const shares = await audit.partitions.sharesOf(year);
    const due: Share[] = [];
    for (const share of shares) {
      const { tenantId } = share;
      if (kept.some((each) => each.tenantId === tenantId)) continue;
      const reason = await whyKept(audit, share, firstKeptYear);
      if (reason) kept.push({ tenantId, fromYear: year, reason });
      else due.push(share);
    }
    const isWhole = due.length === shares.length;
    const stoppedBecause = await (isWhole ? dropYear(audit, year, due) : deleteShares(audit, due));
    if (stoppedBecause) return { droppedYears, kept, stoppedBecause };
    if (isWhole) droppedYears.push(year);
    if (due.length > 0) audit.log.info({ year, tenants: due.length }, "retention dropped a year of audit records");
  }
  return { droppedYears, kept, stoppedBecause: kept[0]?.reason ?? "No more is due." };
}

async function whyKept(audit: Audit, share: Share, firstKeptYear: number): Promise<string | undefined> {
  const { tenantId, year, count, last, latest } = share;
  if (latest.getUTCFullYear() >= firstKeptYear) return `${year} holds younger records of tenant ${tenantId}.`;
  const held = await whyHeld(audit.db, share);
  if (held) return held;
  // A drop must not bury the traces of tampering.
  const { valid, dropped } = await verifyChain(audit, tenantId);
  return valid && dropped + count >= last ? undefined : `The chain of tenant ${tenantId} does not verify.`;
}

/** A hold names when things occurred, and what occurred in December may have been appended in January. */
async function whyHeld(db: Queryable, { tenantId, year, earliest, latest }: Share): Promise<string | undefined> {
  const from = new Date(Math.min(+earliest, Date.UTC(year, 0)));
  const to = new Date(Math.max(+latest, Date.UTC(year + 1, 0) - 1));
  const holdId = await holdOver(db, tenantId, from, to);
  return holdId && `${year} is under hold ${holdId} of tenant ${tenantId}.`;
}

/** Like all below, it returns the reason if it had to stop. */
async function dropYear(audit: Audit, year: number, shares: readonly Share[]): Promise<string | undefined> {
  const cuts: Cut[] = [];
  for (const share of shares) cuts.push(await cutOf(audit, share, share.last - share.count, share.last));
  return commitCuts(audit, year, cuts, (tx) => audit.partitions.drop(tx, year));
}

async function deleteShares(audit: Audit, shares: readonly Share[]): Promise<string | undefined> {
  for (const share of shares) {
    for (let from = share.last - share.count; from < share.last; from += RECORDS_PER_DELETE) {
      const upTo = Math.min(from + RECORDS_PER_DELETE, share.last);
      const cut = await cutOf(audit, share, from, upTo);
      const reason = await commitCuts(audit, share.year, [cut], (tx) => audit.partitions.deleteUpTo(tx, share, upTo));
      if (reason) return reason;
    }
  }
  return undefined;
}

async function cutOf(audit: Audit, share: Share, from: number, size: number): Promise<Cut> {
  const { tenantId, year } = share;
  const all = { start: 0, end: size };
  const tree = await readTree(audit.db, await readChain(audit.db, tenantId), [all]);
  const lastHash = tree.hashOf({ start: size - 1, end: size });
  const state = { size, year, lastHash, frontier: subtreesOf(all).map(tree.subtreeHash) };
  return { share, from, start: signEnd("start", tenantId, state, (await audit.keys.keyring()).signer) };
}

/** The new starts, their records in the chains and the removal commit together. */
async function commitCuts(
  audit: Audit,
  year: number,
  cuts: readonly Cut[],
  remove: (tx: Queryable) => Promise<void>,
): Promise<string | undefined> {
  const overtaken = "Another replica is applying retention.";
  const thisYear = await audit.partitions.open();
  return audit.db.transaction(async (tx) => {
    await freezeHolds(tx);
    if (!(await audit.partitions.years(tx)).includes(year)) return overtaken;
    for (const { share, from } of cuts) {
      if (((await readChain(tx, share.tenantId)).start?.size ?? 0) !== from) return overtaken;
      const heldMeanwhile = await whyHeld(tx, share);
      if (heldMeanwhile) return heldMeanwhile;
    }
    const moves = cuts.map(({ share: { tenantId }, start }) => ({ tenantId, state: start }));
    await append(
      audit,
      tx,
      thisYear,
      cuts.map((cut) => entryOf(cut, audit.now())),
    );
    await tx.write(moveEnds("start", moves));
    await remove(tx);
    return undefined;
  });
}

function entryOf({ share: { tenantId }, start }: Cut, at: Date): Entry {
  return {
    tenantId,
    occurredAt: at.toISOString(),
    actor: "retention",
    action: "audit.dropped",
    resource: String(start.year),
    outcome: "success",
    details: { lastSequence: start.size, lastHash: start.lastHash },
  };
}
