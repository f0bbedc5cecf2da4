import { type TSchema, type TUnsafe, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { Envelope, Submission, TransmissionStatus } from "../network/index.ts";
import { Nullable, ReadonlyList, Variant } from "../schemas.ts";
import { DeliveryProof, Month, ProviderStatus, SentStatistics, SmlRegistration, StatisticsKind } from "./schemas.ts";

const HttpBody = Type.Object({ contentType: Type.String(), body: Type.Uint8Array() });
const Ids = Type.Object({ instanceIds: ReadonlyList(Type.String()) });
const participant = { participantId: Type.String() };

/** What an operator asked for, or why it cannot be done. */
export type OperatorResult<Value> = { kind: "done"; value: Value } | { kind: "conflict"; reason: string };

function Result<Value extends TSchema>(value: Value): TUnsafe<OperatorResult<Value["static"]>> {
  return Type.Unsafe(Type.Union([Variant("done", { value }), Variant("conflict", { reason: Type.String() })]));
}

const withSml = { deadlineMs: 90_000 };

export const accessPointContract = {
  service: "access-point",
  calls: {
    /** An envelope that it already has is not sent again. */
    submit: call(Type.Object({ envelopes: ReadonlyList(Envelope) }), Type.Array(Submission), { deadlineMs: 30_000 }),
    status: call(Ids, Type.Array(TransmissionStatus)),
    proofsOf: call(Ids, Type.Array(DeliveryProof)),
    problemWith: call(Type.Object({ receiver: Type.String() }), Nullable(Type.String()), { deadlineMs: 3000 }),
    /** Answers with a receipt or an ebMS error. */
    receive: call(HttpBody, HttpBody, { deadlineMs: 60_000 }),
    /** The provider that sent a received envelope. */
    senderOf: call(Type.Object({ backendTxId: Type.String() }), Nullable(Type.String())),
    /** An SMP's answer, or null for what it does not know. */
    publish: call(
      Type.Object({ participant: Type.String(), documentType: Type.Optional(Type.String()) }),
      Nullable(Type.String()),
    ),

    describe: call(Type.Null(), ProviderStatus),
    register: call(
      Type.Object({ ...participant, migrationKey: Type.Optional(Type.String()) }),
      Result(SmlRegistration),
      withSml,
    ),
    moveOut: call(Type.Object(participant), Result(SmlRegistration), withSml),
    announceCertificate: call(Type.Object({ date: Type.String() }), Result(Type.Null()), withSml),
    readReport: call(Type.Object({ month: Month, kind: StatisticsKind }), Type.String(), { deadlineMs: 120_000 }),
    sendReports: call(Type.Object({ month: Month }), Result(Type.Array(SentStatistics)), { deadlineMs: 120_000 }),
  },
} as const;
