/** An SBDH-wrapped invoice, tax report or MLS, under the instance identifier in its header. */
export interface Envelope {
  readonly instanceId: string;
  readonly bytes: Uint8Array;
}

/** What an access point knows of a transmission so far. */
export interface TransmissionStatus {
  readonly instanceId: string;
  /** The AS4 exchange with the receiver's access point. It has no outcome until it is final. */
  readonly transport: { readonly state: string; readonly outcome?: "success" | "failure"; readonly detail?: string };
  /** The receiver's Message Level Status, once it has come. */
  readonly mls?: { readonly messageId: string; readonly outcome: "POSITIVE" | "NEGATIVE"; readonly evidence?: string };
}

export type Submission =
  /** The access point has the envelope. It may already know how the transmission ended. */
  | { readonly kind: "accepted"; readonly status?: TransmissionStatus }
  /** The access point will never send this envelope. */
  | { readonly kind: "refused"; readonly reason: string }
  /** The access point certainly does not have it, and may take it later. */
  | { readonly kind: "unsent"; readonly reason: string }
  /** A timeout, a broken connection or an unclear answer: it may be on its way. */
  | { readonly kind: "unconfirmed"; readonly reason: string };

/** Our door to the network. Its calls take batches, so that a busy sender needs few round trips. */
export interface AccessPoint {
  readonly network: "sandbox" | "peppol";
  /** For how long after a submit began the access point may still come to know of it. */
  readonly longestRequestMs: number;
  /** Not idempotent, so only `send` calls it. Gives one submission for each envelope, in order, and never throws. */
  submit(envelopes: readonly Envelope[]): Promise<Submission[]>;
  /** Leaves out the transmissions that the access point does not know. Throws when it gives no answer. */
  status(instanceIds: readonly string[]): Promise<TransmissionStatus[]>;
  /** The envelope of a document sent to us, if the access point has it. Throws when it gives no answer. */
  fetchInbound(instanceId: string): Promise<Uint8Array | undefined>;
}
