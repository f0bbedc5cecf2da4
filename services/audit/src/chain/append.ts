import { type Checkpoint, rootOf, signCheckpoint } from "@falaj/evidence";
import { groupBy, type Queryable } from "@falaj/platform";
import type { Audit } from "../audit.ts";
import type { Keyring } from "../keys/key-store.ts";
import { insertCheckpoints } from "../proofs/checkpoints.ts";
import { type Chain, genuineEnd, lockChains, moveEnds, type SignedState, signEnd } from "./ends.ts";
import { contentOf, type Entry, Linker } from "./links.ts";
import { insertRecords, type PlacedLink } from "./records.ts";

interface Extension {
  readonly tenantId: string;
  readonly records: readonly PlacedLink[];
  readonly head: SignedState;
  readonly checkpoint: Checkpoint;
}

/**
 * Adds entries to their tenants' chains and signs a checkpoint for each, in three statements however many they are.
 * `year` comes from `partitions.open()`, called before the transaction.
 */
export async function append(audit: Audit, tx: Queryable, year: number, entries: readonly Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const byTenant = groupBy(entries, ({ tenantId }) => tenantId);
  const chains = await lockChains(tx, [...byTenant.keys()]);
  const signing = { keyring: await audit.keys.keyring(tx), year, at: audit.now() };
  const extensions = chains.map((chain) => extend(chain, byTenant.get(chain.tenantId) ?? [], signing));

  await tx.write(
    insertRecords(extensions.flatMap(({ records }) => records)),
    insertCheckpoints(extensions.map(({ tenantId, checkpoint }) => ({ tenantId, ...checkpoint }))),
    moveEnds(
      "head",
      extensions.map(({ tenantId, head }) => ({ tenantId, state: head })),
    ),
  );
}

function extend(
  chain: Chain,
  entries: readonly Entry[],
  { keyring, at, ...signing }: { keyring: Keyring; year: number; at: Date },
): Extension {
  const { tenantId } = chain;
  const from = genuineEnd("head", chain, keyring);
  // To go on would put our signature on someone else's history.
  if (!from) throw new Error(`The head of ${tenantId}'s audit chain is not one that this installation signed.`);

  const year = Math.max(signing.year, from.year);
  const linker = new Linker(tenantId, from);
  const records = entries.map((entry) => ({ ...linker.next(contentOf(entry)), tenantId, year }));
  const head = signEnd("head", tenantId, { ...linker.state, year }, keyring.signer);
  const tree = { size: head.size, rootHash: rootOf(head.frontier) };
  return { tenantId, records, head, checkpoint: signCheckpoint(tenantId, tree, keyring.signer, at) };
}
