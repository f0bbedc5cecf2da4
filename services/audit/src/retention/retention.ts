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

interface NewStart {
  readonly tenantId: string;
  readonly start: SignedState;
}

const INTERVAL_MS = 6 * 3_600_000;
const OVERTAKEN = "Another replica is applying retention.";

export function retentionWorker(audit: Audit, years: number): Worker {
  return () => {
    const loop = every(INTERVAL_MS, () => applyRetention(audit, years), audit.log);
    loop.wake();
    return loop;
  };
}

/** Only ever drops the oldest partition, so that every chain loses a beginning and no chain gets a hole. */
export async function applyRetention(audit: Audit, years: number | undefined): Promise<RetentionRun> {
  const droppedYears: number[] = [];
  if (!years) return { droppedYears, stoppedBecause: "FALAJ_AUDIT_RETENTION_YEARS is not set." };
  const firstKeptYear = audit.now().getUTCFullYear() - years;
  for (;;) {
    const year = (await audit.partitions.oldest()) ?? firstKeptYear;
    const stoppedBecause = year < firstKeptYear ? await dropYear(audit, year, firstKeptYear) : "No more is due.";
    if (stoppedBecause) return { droppedYears, stoppedBecause };
    audit.log.info({ year }, "retention dropped a year of audit records");
    droppedYears.push(year);
  }
}

/** Returns the reason, if the year has to stay. */
async function dropYear(audit: Audit, year: number, firstKeptYear: number): Promise<string | undefined> {
  const shares = await audit.partitions.sharesOf(year);
  if (shares.some(({ latest }) => latest.getUTCFullYear() >= firstKeptYear)) return `${year} holds younger records.`;
  const held = await whyHeld(audit.db, year, shares);
  if (held) return held;

  const starts: NewStart[] = [];
  for (const share of shares) {
    const start = await startAfter(audit, year, share);
    if (!start && (await audit.partitions.oldest()) !== year) return OVERTAKEN;
    if (!start) return `The chain of tenant ${share.tenantId} does not verify.`;
    starts.push({ tenantId: share.tenantId, start });
  }

  const thisYear = await audit.partitions.open();
  return audit.db.transaction(async (tx) => {
    await freezeHolds(tx);
    if ((await audit.partitions.oldest(tx)) !== year) return OVERTAKEN;
    const heldMeanwhile = await whyHeld(tx, year, shares);
    if (heldMeanwhile) return heldMeanwhile;

    const entries = starts.map((start) => entryOf(start, audit.now()));
    await append(audit, tx, thisYear, entries);
    await tx.write(
      moveEnds(
        "start",
        starts.map(({ tenantId, start }) => ({ tenantId, state: start })),
      ),
    );
    await audit.partitions.drop(tx, year);
    return undefined;
  });
}

/** A hold names when things occurred, and what occurred in December may have been appended in January. */
async function whyHeld(db: Queryable, year: number, shares: readonly Share[]): Promise<string | undefined> {
  const from = shares.reduce((time, { earliest }) => Math.min(time, +earliest), Date.UTC(year, 0));
  const to = shares.reduce((time, { latest }) => Math.max(time, +latest), Date.UTC(year + 1, 0) - 1);
  const hold = await holdOver(db, new Date(from), new Date(to));
  return hold && `${year} is under ${hold}.`;
}

/** Nothing, unless the chain verifies: a drop must not bury the traces of tampering. */
async function startAfter(audit: Audit, year: number, share: Share): Promise<SignedState | undefined> {
  const { tenantId, count, last: size } = share;
  const { valid, dropped } = await verifyChain(audit, tenantId);
  if (!valid || dropped + count !== size) return undefined;

  const [all, last] = [
    { start: 0, end: size },
    { start: size - 1, end: size },
  ];
  const tree = await readTree(audit.db, await readChain(audit.db, tenantId), [all]);
  const state = { size, year, lastHash: tree.hashOf(last), frontier: subtreesOf(all).map(tree.subtreeHash) };
  return signEnd("start", tenantId, state, (await audit.keys.keyring()).signer);
}

function entryOf({ tenantId, start }: NewStart, at: Date): Entry {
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
