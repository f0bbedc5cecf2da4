import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { networks } from "../documents.ts";
import { route } from "../routes.ts";
import { ErrorBody, OneOf, ReadonlyList, Variant } from "../schemas.ts";
import { Violations } from "../violations.ts";

/** An SBDH-wrapped invoice, tax report or MLS, under the instance identifier in its header. */
export const Envelope = Type.Object({ instanceId: Type.String(), bytes: Type.Uint8Array() });
export type Envelope = Static<typeof Envelope>;

/** What an access point knows of a transmission so far. */
export const TransmissionStatus = Type.Object({
  instanceId: Type.String(),
  /** The AS4 exchange with the receiver's access point. It has no outcome until it is final. */
  transport: Type.Object({
    state: Type.String(),
    outcome: Type.Optional(OneOf(["success", "failure"])),
    detail: Type.Optional(Type.String()),
  }),
  /** The receiver's Message Level Status, once it has come. */
  mls: Type.Optional(
    Type.Object({
      messageId: Type.String(),
      outcome: OneOf(["POSITIVE", "NEGATIVE"]),
      evidence: Type.Optional(Type.String()),
    }),
  ),
});
export type TransmissionStatus = Static<typeof TransmissionStatus>;

export const Submission = Type.Union([
  /** The access point has the envelope. It may already know how the transmission ended. */
  Variant("accepted", { status: Type.Optional(TransmissionStatus) }),
  /** The access point will never send this envelope. */
  Variant("refused", { reason: Type.String() }),
  /** The access point certainly does not have it, and may take it later. */
  Variant("unsent", { reason: Type.String() }),
  /** A timeout, a broken connection or an unclear answer: it may be on its way. */
  Variant("unconfirmed", { reason: Type.String() }),
]);
export type Submission = Static<typeof Submission>;

/** What came of asking after a transmission. Only "unknown" may lead to sending it again. */
export type Poll =
  | { readonly kind: "known"; readonly status: TransmissionStatus }
  | { readonly kind: "unknown" }
  | { readonly kind: "no-answer"; readonly reason: string };

/** "Not registered" is the network's answer; "no answer" says nothing of the participant. */
export const Lookup = Type.Union([
  Variant("registered", { documentTypes: ReadonlyList(Type.String()) }),
  Variant("not-registered"),
  Variant("no-answer", { reason: Type.String() }),
]);
export type Lookup = Static<typeof Lookup>;

/** The sandbox and our own access point serve the gateway's participants. */
export const participantsContract = {
  service: "gateway",
  calls: {
    /** Those of the given participants that belong to a tenant. */
    registeredParticipants: call(
      Type.Object({ participantIds: ReadonlyList(Type.String()) }),
      Type.Array(Type.String()),
    ),
  },
} as const;

const Registration = {
  registered: Type.Boolean({ description: "Whether it can receive PINT-AE documents." }),
  documentTypes: Type.Array(Type.String(), { description: "What it can receive, as `scheme::identifier`." }),
  network: OneOf(networks),
};

export const lookUpParticipant = route({
  id: "lookUpParticipant",
  method: "GET",
  path: "/peppol/lookup",
  access: "read",
  tag: "Network",
  summary: "Ask whether an address is on the network",
  query: Type.Object({
    tin: Type.Optional(Type.Unknown({ description: "10 digits or, abroad, `scheme:value`. Required." })),
  }),
  responses: { 200: Type.Object({ participantId: Type.String(), ...Registration }), 422: Violations, 503: ErrorBody },
});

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
      ...Registration,
    }),
    422: Violations,
    503: ErrorBody,
  },
});
