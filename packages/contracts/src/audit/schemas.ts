import { type Static, Type } from "@sinclair/typebox";
import { DEFAULT_LIMIT, Nullable, OneOf, Timestamp } from "../schemas.ts";

const Hash = Type.String({ description: "SHA-256 in lower-case hex." });
const Moment = Type.String({ description: "An ISO 8601 timestamp, or a date for that whole day in UTC." });
export const Position = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });

export const AuditRecord = Type.Object(
  {
    sequence: Type.Integer({ description: "From 1, without gaps." }),
    occurredAt: Timestamp,
    actor: Type.String(),
    action: Type.String({ example: "document.admitted" }),
    resource: Type.String(),
    outcome: Type.String({
      description: "`success`, `failure`, or `unknown` if the identity provider's answer was lost.",
    }),
    details: Type.Unsafe<Readonly<Record<string, unknown>>>({ type: "object" }),
    previousHash: Hash,
    hash: Hash,
  },
  { title: "AuditRecord" },
);
export type AuditRecord = Static<typeof AuditRecord>;

export const AuditQuery = Type.Object({
  action: Type.Optional(Type.String({ description: "A prefix, such as `document.`." })),
  actor: Type.Optional(Type.String()),
  resource: Type.Optional(Type.String()),
  document: Type.Optional(Type.String({ description: "An `integrationId`: every record about that document." })),
  outcome: Type.Optional(Type.String()),
  from: Type.Optional(Moment),
  to: Type.Optional(Moment),
  order: Type.Optional(OneOf(["asc", "desc"], { description: "By sequence. `asc` unless given." })),
  after: Type.Optional(Type.Integer({ ...Position, minimum: 0, description: "The last page's `nextAfter`." })),
  limit: Type.Integer({ minimum: 1, maximum: 1000, default: DEFAULT_LIMIT }),
});
export type AuditQuery = Static<typeof AuditQuery>;

export const AuditPage = Type.Object({
  items: Type.Array(AuditRecord),
  nextAfter: Nullable(Type.Integer({ description: "Null on the last page." })),
});
export type AuditPage = Static<typeof AuditPage>;

export const Checkpoint = Type.Object(
  {
    size: Type.Integer({ description: "It covers the records up to this sequence." }),
    rootHash: Hash,
    signedAt: Timestamp,
    keyId: Type.String(),
    signature: Type.String({ description: "Ed25519, in base64." }),
  },
  { title: "Checkpoint" },
);
export type Checkpoint = Static<typeof Checkpoint>;

export const Verification = Type.Object({
  valid: Type.Boolean(),
  length: Type.Integer({ description: "The last sequence." }),
  dropped: Type.Integer({ description: "How many of the first records retention has dropped." }),
  firstInvalidSequence: Nullable(Type.Integer()),
  problem: Nullable(Type.String()),
  checkpoint: Nullable(Checkpoint),
});
export type Verification = Static<typeof Verification>;

export const InclusionProof = Type.Object({ sequence: Type.Integer(), size: Type.Integer(), path: Type.Array(Hash) });
export type InclusionProof = Static<typeof InclusionProof>;

export const ConsistencyProof = Type.Object({ from: Type.Integer(), to: Type.Integer(), path: Type.Array(Hash) });
export type ConsistencyProof = Static<typeof ConsistencyProof>;

export const SigningKey = Type.Object(
  {
    keyId: Type.String(),
    algorithm: OneOf(["Ed25519"]),
    publicKey: Type.String({ description: "Its SubjectPublicKeyInfo in base64, as `falaj evidence verify` takes it." }),
    createdAt: Timestamp,
    retiredAt: Nullable(Timestamp),
  },
  { title: "SigningKey" },
);
export type SigningKey = Static<typeof SigningKey>;

export const NewLegalHold = Type.Object(
  {
    // No URL can name a path segment that is only dots, so such a hold could never be released.
    holdId: Type.String({ maxLength: 200, pattern: "[^\\s.]", description: "It needs more than spaces and dots." }),
    fromOccurredAt: Type.Optional(Nullable(Moment)),
    toOccurredAt: Type.Optional(Nullable(Moment)),
  },
  { additionalProperties: false },
);
export type NewLegalHold = Static<typeof NewLegalHold>;

export const LegalHold = Type.Object(
  {
    holdId: Type.String(),
    fromOccurredAt: Nullable(Timestamp),
    toOccurredAt: Nullable(Timestamp),
    active: Type.Boolean(),
    createdBy: Type.String(),
    createdAt: Timestamp,
  },
  { title: "LegalHold" },
);
export type LegalHold = Static<typeof LegalHold>;

export const RetentionRun = Type.Object({
  droppedYears: Type.Array(Type.Integer(), { description: "Of these, no tenant has a record left." }),
  kept: Type.Optional(
    Type.Array(Type.Object({ tenantId: Type.String(), fromYear: Type.Integer(), reason: Type.String() }), {
      description: "The tenants whose records are due but stay. The others' records of those years are gone.",
    }),
  ),
  stoppedBecause: Type.String({ description: "Why no more was dropped." }),
});
export type RetentionRun = Static<typeof RetentionRun>;
