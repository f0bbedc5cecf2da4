import { canonicalJson, GrowingTree, type Hash, type RecordContent, recordHash } from "@falaj/evidence";
import { storable } from "@falaj/platform";
import type { ChainState } from "./ends.ts";

/** Something that happened, before it has a place in its tenant's chain. */
export interface Entry {
  readonly tenantId: string;
  readonly occurredAt: string;
  readonly actor: string;
  readonly action: string;
  readonly resource: string;
  readonly outcome: "success" | "failure" | "unknown";
  readonly details: Readonly<Record<string, unknown>>;
}

/** A record as it is stored. */
export interface Link extends RecordContent {
  readonly hash: Hash;
  /** The hashes of the subtrees that it completes, one after the other. */
  readonly subtrees: string;
}

/** Follows one chain in constant memory. Appending and verifying take the same steps. */
export class Linker {
  readonly #tenantId: string;
  readonly #tree: GrowingTree;
  #lastHash: Hash;

  constructor(tenantId: string, from: ChainState) {
    this.#tenantId = tenantId;
    this.#tree = new GrowingTree(from);
    this.#lastHash = from.lastHash;
  }

  get state(): Omit<ChainState, "year"> {
    return { size: this.#tree.size, lastHash: this.#lastHash, frontier: this.#tree.frontier };
  }

  next({ occurredAt, actor, action, resource, outcome, details }: Content): Link {
    const [sequence, previousHash] = [this.#tree.size + 1, this.#lastHash];
    const content = { sequence, occurredAt, actor, action, resource, outcome, details, previousHash };
    const hash = recordHash(this.#tenantId, content);
    this.#lastHash = hash;
    return Object.assign(content, { hash, subtrees: this.#tree.add(hash).join("") });
  }
}

type Content = Omit<RecordContent, "sequence" | "previousHash">;

/** An entry exactly as the database will give it back, which is therefore what is hashed. */
export function contentOf({ occurredAt, actor, action, resource, outcome, details }: Entry): Content {
  return {
    occurredAt: new Date(occurredAt).toISOString(),
    actor: storable(actor),
    action: storable(action),
    resource: storable(resource),
    outcome,
    details: canonicalJson(storableValue(details)),
  };
}

function storableValue(value: unknown): unknown {
  if (typeof value === "string") return storable(value);
  if (Array.isArray(value)) return value.map(storableValue);
  if (typeof value !== "object" || value === null) return value ?? null;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return Object.fromEntries(members.map(([key, member]) => [storable(key), storableValue(member)]));
}
