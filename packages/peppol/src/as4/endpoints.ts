import { bestMatch, type Routing, splitIdentifier } from "@falaj/as4";
import { commonNameOf } from "@falaj/as4/pki";
import { type Endpoint, isSubjectOf, readServiceMetadata, type ServiceMetadata, smpAddressOf } from "@falaj/as4/smp";
import { messageOf } from "@falaj/platform";
import { LRUCache } from "lru-cache";
import type { Reach } from "../lookup/reach.ts";
import { askSmp, serviceGroupOf } from "../lookup/smp.ts";
import type { ProviderKeys } from "./keys.ts";

type Wanted = Omit<Routing, "sender">;

export interface FoundEndpoint extends Endpoint {
  readonly kind: "found";
  readonly seatId: string;
}

/** The first two are the network's answer. "No answer" says nothing of the receiver. */
export type Discovery =
  FoundEndpoint | { readonly kind: "not-registered" | "untrusted" | "no-answer"; readonly reason: string };

export interface Endpoints {
  /** Never throws. */
  find(wanted: Wanted): Promise<Discovery>;
  /** Without asking anybody. */
  knownSeatOf(wanted: Wanted): string | undefined;
  /** After a failure: the receiver may have moved, or changed its key. */
  forget(wanted: Wanted): void;
}

const REMEMBERED_MS = 900_000;

export function endpointFinder(reach: Reach, keys: ProviderKeys): Endpoints {
  const keyOf = ({ receiver, documentType, process }: Wanted): string => `${receiver} ${documentType} ${process}`;
  const cache = new LRUCache<string, Discovery, Wanted>({
    max: 10_000,
    ttl: REMEMBERED_MS,
    // One sender's `forget` must not fail a look-up that another has begun.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => discover(reach, keys, context),
  });
  return {
    find: async (wanted) => {
      const discovery = await cache
        .forceFetch(keyOf(wanted), { context: wanted })
        .catch(
          (error: unknown): Discovery => ({ kind: "no-answer", reason: `The look-up failed: ${messageOf(error)}` }),
        );
      if (discovery.kind === "not-registered") cache.delete(keyOf(wanted));
      if (discovery.kind !== "found") return discovery;
      const standing = await keys.accessPoint.trust.check(discovery.certificate);
      if (standing.kind === "trusted") return discovery;
      cache.delete(keyOf(wanted));
      const kind = standing.kind === "untrusted" ? "untrusted" : "no-answer";
      return { kind, reason: `The receiver's access point: ${standing.reason}` };
    },
    knownSeatOf: (wanted) => {
      const known = cache.peek(keyOf(wanted));
      return known?.kind === "found" ? known.seatId : undefined;
    },
    forget: (wanted) => void cache.delete(keyOf(wanted)),
  };
}

async function discover(reach: Reach, keys: ProviderKeys, wanted: Wanted): Promise<Discovery> {
  const [, participantId] = splitIdentifier(wanted.receiver);
  const absent = (detail: string): Discovery => ({
    kind: "not-registered",
    reason: `${participantId} is not on the network${detail}.`,
  });
  const group = await serviceGroupOf(reach, participantId);
  if (!group) return absent("");
  const documentType = bestMatch(group.documentTypes, wanted.documentType);
  if (!documentType) return absent(" for this type of document");

  const read = (address: string): ReturnType<typeof metadataAt> =>
    metadataAt(reach, keys, address, { ...wanted, documentType });
  const first = await read(smpAddressOf(group.smp, wanted.receiver, documentType));
  const metadata = first?.kind === "redirect" ? await read(first.address) : first;
  if (metadata?.kind === "redirect") throw new Error("The participant's SMP redirects twice.");
  if (metadata && first?.kind === "redirect" && !isSubjectOf(first.subject, metadata.signer)) {
    throw new Error("The redirect names another SMP than the one that answered.");
  }
  if (metadata?.kind !== "endpoint") return absent(" for this type of document");
  const { address, certificate } = metadata;
  return { kind: "found", address, certificate, seatId: commonNameOf(certificate) ?? "" };
}

/** An answer that nobody vouches for is no answer. */
async function metadataAt(
  reach: Reach,
  { smp }: ProviderKeys,
  address: string,
  wanted: Wanted,
): Promise<Exclude<ServiceMetadata, { kind: "invalid" }> | undefined> {
  const body = await askSmp(reach, address);
  if (!body) return undefined;
  const metadata = readServiceMetadata(body, wanted, new Date());
  if (metadata.kind === "invalid") throw new Error(`The SMP's answer is not valid. ${metadata.reason}`);
  const standing = await smp.trust.check(metadata.signer);
  if (standing.kind !== "trusted") throw new Error(`The SMP's signer: ${standing.reason}`);
  return metadata;
}
