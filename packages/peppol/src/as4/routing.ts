import type { Routing } from "@falaj/as4";
import { type DocumentType, documentTypeId, PARTICIPANT_SCHEME, type Sbdh } from "@falaj/ubl/sbdh";

const PROCESS_SCHEME = "cenbii-procid-ubl";

/** A type of document that a participant receives, and the process that it belongs to. */
export type Capability = Pick<Routing, "documentType" | "process">;

export function withScheme(participantId: string): string {
  return `${PARTICIPANT_SCHEME}::${participantId}`;
}

export function capabilityOf(type: DocumentType): Capability {
  return { documentType: `${type.scheme}::${documentTypeId(type)}`, process: `${PROCESS_SCHEME}::${type.processId}` };
}

/** What the AS4 header around an envelope must say. An envelope that names no scheme means the default one. */
export function routingOf(sbdh: Sbdh): Routing {
  return {
    sender: withScheme(sbdh.sender),
    receiver: withScheme(sbdh.receiver),
    documentType: `${sbdh.documentScheme ?? "busdox-docid-qns"}::${sbdh.documentTypeId ?? ""}`,
    process: `${sbdh.processScheme ?? PROCESS_SCHEME}::${sbdh.processId ?? ""}`,
  };
}
