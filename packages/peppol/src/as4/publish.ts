import type { X509Certificate } from "node:crypto";
import { splitIdentifier } from "@falaj/as4";
import type { Credential } from "@falaj/as4/pki";
import { writeServiceGroup, writeServiceMetadata } from "@falaj/as4/smp";
import { PARTICIPANT_SCHEME } from "@falaj/ubl/sbdh";
import { LRUCache } from "lru-cache";
import type { Recipient } from "./receive.ts";
import { withScheme } from "./routing.ts";

export interface Publisher extends Pick<Recipient, "capabilitiesOf"> {
  readonly signer: Credential;
  /** The access point's. */
  readonly certificate: X509Certificate;
  readonly description: string;
  /** Under which `/smp` and `/as4` are served. */
  publicUrl(): string;
}

/** A participant's ServiceGroup or, with a document type, its signed metadata. Nothing, for what is not served. */
export type Smp = (query: { participant: string; documentType?: string }) => Promise<string | undefined>;

export function smpPublisher({ signer, certificate, description, publicUrl, capabilitiesOf }: Publisher): Smp {
  // Anybody may ask, and signing is the costly part.
  const signed = new LRUCache<string, string>({ max: 2000 });
  return async (query) => {
    const [scheme, participantId] = splitIdentifier(query.participant.toLowerCase());
    const capabilities = scheme === PARTICIPANT_SCHEME ? await capabilitiesOf(participantId) : [];
    const [participant, origin] = [withScheme(participantId), publicUrl()];
    if (query.documentType === undefined) {
      const types = capabilities.map(({ documentType }) => documentType);
      return types.length > 0 ? writeServiceGroup(`${origin}/smp`, participant, types) : undefined;
    }
    const capability = capabilities.find(({ documentType }) => documentType === query.documentType);
    if (!capability) return undefined;
    const key = `${origin} ${participant} ${capability.documentType} ${capability.process}`;
    const endpoint = { address: `${origin}/as4`, certificate, description, contact: origin };
    const xml = signed.get(key) ?? (await writeServiceMetadata({ participant, ...capability, ...endpoint }, signer));
    signed.set(key, xml);
    return xml;
  };
}
