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

export interface ListedFile {
  readonly file: string;
  readonly sha256: Hash;
}

/** What the search found and the set lacks. */
export interface WithoutEvidence extends Listed {
  readonly reason: string;
  /** Retention has dropped its records, and its files are in the set all the same. That is no fault. */
  readonly isKeptWithoutRecords?: boolean;
}

export interface SetList {
  readonly tenantId: string;
  readonly search: Readonly<Record<string, unknown>>;
  /** It is a tenant's export, which also has the audit chain. */
  readonly isWholeTenant?: boolean;
  /** It is this one of a larger set's `parts`, from 1. */
  readonly part?: number;
  readonly createdAt: string;
  readonly documents: readonly (Listed & ListedFile)[];
  readonly withoutEvidence: readonly WithoutEvidence[];
  /** Sets of their own. A large set is in parts, so that no list grows beyond what can be held. */
  readonly parts?: readonly ListedFile[];
  /** Every other member. */
  readonly files?: readonly ListedFile[];
}

/** A set is streamed, so it is sealed by the hash of all that comes before this ending. */
export function setEnding(hash: Hash, signer: Signer): Buffer {
  const ending = Buffer.from(`\0\0${SET_FORMAT} ${signer.keyId} ${signatureOf([SET_FORMAT, hash], signer)}`);
  ending.writeUInt16LE(ending.length - 2);
  return ending;
}
