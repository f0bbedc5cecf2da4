import { Type } from "@sinclair/typebox";
import { networks } from "../documents.ts";
import { route } from "../routes.ts";
import { ErrorBody, OneOf } from "../schemas.ts";
import { Violations } from "../violations.ts";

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

/** What came of asking after a transmission. Only "unknown" may lead to sending it again. */
export type Poll =
  | { readonly kind: "known"; readonly status: TransmissionStatus }
  | { readonly kind: "unknown" }
  | { readonly kind: "no-answer"; readonly reason: string };

/** "Not registered" is the network's answer; "no answer" says nothing of the participant. */
export type Lookup =
  | { readonly kind: "registered"; readonly documentTypes: readonly string[] }
  | { readonly kind: "not-registered" }
  | { readonly kind: "no-answer"; readonly reason: string };

export const verifyParticipant = route({
  id: "verifyParticipant",
  method: "GET",
  path: "/peppol/verify",
  access: "read",
  tag: "Network",
  summary: "Ask whether a taxpayer is on the network",
  query: Type.Object({ trn: Type.Optional(Type.Unknown({ description: "The taxpayer's TRN: 15 digits. Required." })) }),
  responses: {
    200: Type.Object({
      trn: Type.String(),
      participantId: Type.String({ description: "`0235:` and the first ten digits of the TRN." }),
      registered: Type.Boolean(),
      documentTypes: Type.Array(Type.String(), { description: "What it can receive, as `scheme::identifier`." }),
      network: OneOf(networks),
    }),
    422: Violations,
    503: ErrorBody,
  },
});
