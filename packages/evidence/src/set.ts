import { type Signer, signatureOf } from "./keys.ts";
import type { Hash } from "./record.ts";

/** A set is the evidence of a whole search: each document's own zip, and a list of them. */
export const SET_FORMAT = "falaj-evidence-set-v1";
export const SET_LIST = "contents.json";

/** The zip's comment, and the two bytes before it that give its length. */
export const SET_ENDING_BYTES = 2 + SET_FORMAT.length + 1 + 16 + 1 + 88;

interface Listed {
  readonly integrationId: string;
  readonly invoiceId: string | null;
}

export interface SetList {
  readonly tenantId: string;
  readonly search: Readonly<Record<string, unknown>>;
  readonly createdAt: string;
  readonly documents: readonly (Listed & { readonly file: string; readonly sha256: Hash })[];
  /** What the search found and the set lacks. */
  readonly withoutEvidence: readonly (Listed & { readonly reason: string })[];
}

/** A set is streamed, so it is sealed by the hash of all that comes before this ending. */
export function setEnding(hash: Hash, signer: Signer): Buffer {
  const ending = Buffer.from(`\0\0${SET_FORMAT} ${signer.keyId} ${signatureOf([SET_FORMAT, hash], signer)}`);
  ending.writeUInt16LE(ending.length - 2);
  return ending;
}
