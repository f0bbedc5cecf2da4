import type { Network } from "@falaj/contracts";
import type { Lookup } from "@falaj/contracts/network";
import { messageOf } from "@falaj/platform";
import { LRUCache } from "lru-cache";
import { type ReachOptions, reachOf } from "./reach.ts";
import { serviceGroupOf } from "./smp.ts";

/** Tells who is on the network. */
export interface Directory {
  readonly network: Network;
  /** Never throws. */
  lookUp(participantId: string): Promise<Lookup>;
}

/** A participant may be on the network for other documents alone. A wildcard may stand for PINT-AE. */
export function canReceiveInvoices({ documentTypes }: { documentTypes: readonly string[] }): boolean {
  return documentTypes.some((type) => /##urn:peppol:pint:(self)?billing-1(@ae-1\*?|\*)::2\.1$/.test(type));
}

/** A newcomer to the network is soon seen. Silence is never remembered. */
const REMEMBERED_MS = { registered: 3_600_000, "not-registered": 300_000 };

export function peppolDirectory(given: ReachOptions): Directory {
  const reach = reachOf(given);
  const cache = new LRUCache<string, Lookup>({
    max: 10_000,
    // In characters. A stranger's SMP decides how long each list is.
    maxSize: 2 ** 24,
    sizeCalculation: (found) => JSON.stringify(found).length,
    ttl: REMEMBERED_MS.registered,
    fetchMethod: async (participantId, _stale, { options }) => {
      const documentTypes = (await serviceGroupOf(reach, participantId))?.documentTypes;
      const found = documentTypes
        ? ({ kind: "registered", documentTypes } as const)
        : ({ kind: "not-registered" } as const);
      options.ttl = reach.isPrivate ? 1 : REMEMBERED_MS[found.kind];
      return found;
    },
  });
  return {
    network: "peppol",
    lookUp: (participantId) =>
      cache.forceFetch(participantId).catch((error: unknown) => ({ kind: "no-answer", reason: messageOf(error) })),
  };
}
