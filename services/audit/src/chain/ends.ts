import { type Hash, isSignedBy, NO_HASH, type Signer, type Statement, signatureOf } from "@falaj/evidence";
import { excluded, insertSelected, type Queryable, rowsAs, type Write } from "@falaj/platform";
import { tables } from "#tables";

import type { Keyring } from "../keys/key-store.ts";

/** All that is needed to carry a chain on from its record number `size`. */
export interface ChainState {
  readonly size: number;
  /** That record's partition. */
  readonly year: number;
  readonly lastHash: Hash;
  readonly frontier: readonly Hash[];
}

export interface SignedState extends ChainState {
  readonly keyId: string;
  readonly signature: string;
}

/** A chain's stored records come after its `start`, up to its `head`. Null stands for the `origin`. */
export interface Chain {
  readonly tenantId: string;
  readonly start: SignedState | null;
  readonly head: SignedState | null;
}

type End = "start" | "head";

export const origin: ChainState = { size: 0, year: 0, lastHash: NO_HASH, frontier: [] };

/** No checkpoint can stand for this, so the stored checkpoints are of no use for winding a head back. */
function statementOf(end: End, tenantId: string, { size, year, lastHash, frontier }: ChainState): Statement {
  return [`falaj-chain-${end}-v1`, tenantId, JSON.stringify([size, year, lastHash, frontier])];
}

export function signEnd(end: End, tenantId: string, state: ChainState, signer: Signer): SignedState {
  return { ...state, keyId: signer.keyId, signature: signatureOf(statementOf(end, tenantId, state), signer) };
}

/** Undefined if this installation did not sign it. */
export function genuineEnd(end: End, chain: Chain, keyring: Keyring): ChainState | undefined {
  const state = chain[end];
  if (!state) return origin;
  const key = keyring.publicKey(state.keyId);
  return key && isSignedBy(key, statementOf(end, chain.tenantId, state), String(state.signature)) ? state : undefined;
}

export async function readChain(db: Queryable, tenantId: string): Promise<Chain> {
  const [chain] = await db.query(tables.selectFrom("chains").selectAll().where("tenantId", "=", tenantId));
  return chain ?? { tenantId, start: null, head: null };
}

/** In the order of the ids, so that two batches cannot deadlock. */
export function lockChains(tx: Queryable, tenantIds: readonly string[]): Promise<Chain[]> {
  const asked = tables.rowsOf(
    "chains",
    "asked",
    tenantIds.map((tenantId) => ({ tenantId })),
    ["tenantId"],
  );
  return tx.query(
    insertSelected(tables.insertInto("chains"), tables.selectFrom(asked).select("tenantId").orderBy("tenantId"))
      .onConflict((conflict) => conflict.column("tenantId").doUpdateSet(excluded(["tenantId"])))
      .returningAll(),
  );
}

export function moveEnds(end: End, moves: readonly { tenantId: string; state: SignedState }[]): Write {
  return tables
    .updateTable("chains")
    .from(rowsAs("moved", moves, { tenantId: "text", state: "json" }))
    .set(end, ({ ref }) => ref("moved.state"))
    .whereRef("chains.tenantId", "=", "moved.tenantId");
}
