import type { Network } from "@falaj/contracts";
import type { Envelope, Poll, Submission } from "@falaj/contracts/network";

/** Our door to the network. Its calls take batches, so that a busy sender needs few round trips. */
export interface AccessPoint extends Inbox {
  readonly network: Network;
  /** For how long after a submit began the access point may still come to know of it. */
  readonly longestRequestMs: number;
  /** Not always idempotent, so only the ledger's worker calls it. Gives one submission for each envelope, in order, and never throws. */
  submit(envelopes: readonly Envelope[]): Promise<Submission[]>;
  /** Gives one poll for each transmission, in order, and never throws. */
  poll(instanceIds: readonly string[]): Promise<Poll[]>;
  /** Why envelopes that it has taken do not reach a receiver, where it can tell. Never throws. */
  problemWith?(receiver: string): Promise<string | null>;
}

/** The side of an access point that receives. */
export interface Inbox {
  /** The ids of envelopes that it has acknowledged and has not passed on. Throws when it gives no answer. */
  listUnforwarded(): Promise<string[]>;
  /** The envelope of a document sent to us, if the access point has it. Throws when it gives no answer. */
  fetchInbound(instanceId: string): Promise<Uint8Array | undefined>;
  /** The provider that sent us an envelope, such as `0242:000123`, if it is known. Throws when it gives no answer. */
  senderProviderOf(backendTxId: string): Promise<string | undefined>;
}
