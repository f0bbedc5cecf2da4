import type { Checkpoint, Verification } from "@falaj/contracts/audit";
import { type Hash, rootOf } from "@falaj/evidence";
import type { Queryable } from "@falaj/platform";
import { tables } from "#tables";

import type { Audit } from "../audit.ts";
import type { Keyring } from "../keys/key-store.ts";
import { lastSignedSize, listCheckpoints, vouchesFor } from "../proofs/checkpoints.ts";
import { type Chain, type ChainState, genuineEnd, readChain } from "./ends.ts";
import { type Link, Linker } from "./links.ts";
import { readLinks } from "./records.ts";

interface Fault {
  readonly sequence: number;
  readonly problem: string;
}

/** A chain's ends and the sequences that are stored, at one instant, since appends go on meanwhile. */
interface Snapshot extends Chain {
  readonly first: number | null;
  readonly last: number;
  readonly checkpoint: Checkpoint | null;
}

/** Few enough that neither the event loop nor an embedded database is held for long. */
const RECORDS_PER_READ = 500;

export async function verifyChain(audit: Audit, tenantId: string): Promise<Verification> {
  const { db, keys, log } = audit;
  const chain = await snapshotOf(db, tenantId);
  const keyring = await keys.keyring();
  const fault = await faultIn(db, chain, keyring);

  const wasDroppedMeanwhile = fault && (await readChain(db, tenantId)).start?.signature !== chain.start?.signature;
  if (wasDroppedMeanwhile) return verifyChain(audit, tenantId);
  if (fault) log.error({ tenantId, ...fault }, "an audit chain does not verify");
  return {
    valid: !fault,
    length: Math.max(chain.last, genuineEnd("head", chain, keyring)?.size ?? 0),
    dropped: genuineEnd("start", chain, keyring)?.size ?? 0,
    firstInvalidSequence: fault?.sequence ?? null,
    problem: fault?.problem ?? null,
    checkpoint: chain.checkpoint,
  };
}

async function snapshotOf(db: Queryable, tenantId: string): Promise<Snapshot> {
  const chains = tables.selectFrom("chains").where("tenantId", "=", tenantId);
  const records = tables.selectFrom("records").where("tenantId", "=", tenantId);
  const checkpoints = tables.selectFrom("checkpoints").where("tenantId", "=", tenantId);
  const [stored] = await db.query(
    tables.selectNoFrom([
      chains.select("start").as("start"),
      chains.select("head").as("head"),
      records.select(({ fn }) => fn.min("sequence").as("first")).as("first"),
      records.select(({ fn }) => fn.max("sequence").as("last")).as("last"),
      checkpoints.select(({ fn }) => fn.max("size").as("size")).as("signed"),
    ]),
  );
  const { start = null, head = null, first = null, last, signed } = stored ?? {};
  const [checkpoint = null] = await listCheckpoints(db, { tenantId, upTo: signed ?? 0, limit: 1 });
  return { tenantId, start, head, first, last: last ?? 0, checkpoint };
}

async function faultIn(db: Queryable, chain: Snapshot, keyring: Keyring): Promise<Fault | undefined> {
  const start = genuineEnd("start", chain, keyring);
  if (!start) return { sequence: 1, problem: "What stands for the dropped records is not signed." };
  if (chain.first !== null && chain.first <= start.size) {
    return { sequence: chain.first, problem: "The record lies before the chain's start." };
  }
  const end = await recompute(db, chain, start);
  if ("problem" in end) return end;
  if (isSignedEnd(chain, end.size, rootOf(end.frontier), keyring)) return undefined;

  // The records agree with each other, so whoever changed them has also made new hashes.
  const signed = await lastSignedSize(db, chain, { start: start.size, end: end.size }, keyring);
  const problem =
    signed === end.size
      ? "The signed head or the latest checkpoint is not this chain's: records may have been cut from its end."
      : "No genuine checkpoint covers this record: it, or one after it, was added or rewritten.";
  return { sequence: signed + 1, problem };
}

function isSignedEnd(chain: Snapshot, size: number, rootHash: Hash, keyring: Keyring): boolean {
  const { tenantId, checkpoint } = chain;
  const head = genuineEnd("head", chain, keyring);
  if (head?.size !== size || rootOf(head.frontier) !== rootHash) return false;
  return checkpoint ? vouchesFor(tenantId, checkpoint, rootHash, keyring) : size === 0;
}

async function recompute(db: Queryable, chain: Snapshot, from: ChainState): Promise<Linker["state"] | Fault> {
  const linker = new Linker(chain.tenantId, from);
  for (let start = from.size; start < chain.last; start += RECORDS_PER_READ) {
    const end = Math.min(start + RECORDS_PER_READ, chain.last);
    for (const stored of await readLinks(db, chain.tenantId, { start, end })) {
      const fault = differenceOf(stored, linker.next(stored));
      if (fault) return fault;
    }
    if (linker.state.size < end) return missing(linker.state.size + 1);
  }
  return linker.state;
}

function differenceOf(stored: Link, expected: Link): Fault | undefined {
  const { sequence } = stored;
  if (sequence > expected.sequence) return missing(expected.sequence);
  if (sequence < expected.sequence) return { sequence, problem: "Two records have this sequence." };
  if (stored.previousHash !== expected.previousHash) {
    return { sequence, problem: "The record does not follow the one before it." };
  }
  if (stored.hash !== expected.hash || stored.subtrees !== expected.subtrees) {
    return { sequence, problem: "The record does not match its hashes." };
  }
  return undefined;
}

function missing(sequence: number): Fault {
  return { sequence, problem: "The record is missing." };
}
