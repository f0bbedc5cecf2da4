import { type Static, type TSchema, type TUnsafe, Type } from "@sinclair/typebox";
import { DeliveryProof } from "../access-point/schemas.ts";
import { call } from "../calls.ts";
import { networks } from "../documents.ts";
import { DocumentDetail, DocumentKey } from "../ledger/index.ts";
import { Nullable, OneOf, ReadonlyList, Variant } from "../schemas.ts";
import {
  AuditPage,
  AuditQuery,
  AuditRecord,
  Checkpoint,
  ConsistencyProof,
  InclusionProof,
  LegalHold,
  NewLegalHold,
  RetentionRun,
  SigningKey,
  Verification,
} from "./schemas.ts";

const ofTenant = { tenantId: Type.String() };
const byAuditor = { ...ofTenant, actor: Type.String() };

export type Proved<Proof> = { readonly proof: Proof } | { readonly refusal: string };

function Proved<Proof extends TSchema>(proof: Proof): TUnsafe<Proved<Static<Proof>>> {
  return Type.Unsafe(Type.Union([Type.Object({ proof }), Type.Object({ refusal: Type.String() })]));
}

/** What the other services hold of a document. */
export const Exhibits = Type.Object({
  ...DocumentKey.properties,
  ...Type.Pick(DocumentDetail, ["createdAt", "legs", "dispatch"]).properties,
  network: OneOf(networks),
  isTestNetwork: Type.Optional(Type.Boolean()),
  xml: Type.Uint8Array(),
  taxReports: ReadonlyList(Type.Object({ backendTxId: Type.String(), xml: Type.String() })),
  deliveries: Type.Optional(ReadonlyList(DeliveryProof)),
});
export type Exhibits = Static<typeof Exhibits>;

export const SealedEvidence = Type.Union([
  Variant("sealed", { zip: Type.Uint8Array() }),
  Type.Object({ kind: OneOf(["not-yet-recorded", "dropped", "contradicted"]) }),
]);
export type SealedEvidence = Static<typeof SealedEvidence>;

/** What a chain's stored records lie between. It has no checkpoint if this installation did not sign its head. */
const ChainEnds = Type.Object({
  start: Type.Object({ size: Type.Integer(), lastHash: Type.String(), frontier: ReadonlyList(Type.String()) }),
  length: Type.Integer(),
  checkpoint: Nullable(Checkpoint),
});

const wholeChain = { deadlineMs: 900_000 };

/** Times are full ISO 8601 timestamps. */
export const auditContract = {
  service: "audit",
  calls: {
    listRecords: call(Type.Object({ ...ofTenant, ...AuditQuery.properties }), AuditPage, { deadlineMs: 30_000 }),
    verifyChain: call(Type.Object(ofTenant), Verification, wholeChain),
    /** Newest first. */
    listCheckpoints: call(Type.Object({ ...ofTenant, limit: Type.Integer() }), Type.Array(Checkpoint)),
    proveInclusion: call(
      Type.Object({ ...ofTenant, sequence: Type.Integer(), size: Type.Optional(Type.Integer()) }),
      Proved(InclusionProof),
    ),
    proveConsistency: call(
      Type.Object({ ...ofTenant, from: Type.Integer(), to: Type.Optional(Type.Integer()) }),
      Proved(ConsistencyProof),
    ),
    readEnds: call(Type.Object(ofTenant), ChainEnds),
    /** The records after `start` up to `end`, and the checkpoints of those sizes. Oldest first. */
    readSpan: call(
      Type.Object({ ...ofTenant, start: Type.Integer(), end: Type.Integer() }),
      Type.Object({ records: Type.Array(AuditRecord), checkpoints: Type.Array(Checkpoint) }),
      { deadlineMs: 30_000 },
    ),
    /** Waits a few seconds for records that are still on their way. */
    sealEvidence: call(Exhibits, SealedEvidence, { deadlineMs: 30_000 }),
    /** Takes the hash of a zip up to its comment's length, and gives the rest: that length, and the seal. */
    sealEvidenceSet: call(
      Type.Object({ sha256: Type.String({ pattern: "^[0-9a-f]{64}$" }) }),
      Type.Object({ ending: Type.Uint8Array() }),
    ),

    /** Null if the tenant has used the id before. */
    placeHold: call(Type.Object({ ...byAuditor, ...NewLegalHold.properties }), Nullable(LegalHold)),
    /** Null if no active hold has the id. */
    releaseHold: call(Type.Object({ ...byAuditor, holdId: Type.String() }), Nullable(LegalHold)),
    listHolds: call(Type.Object(ofTenant), Type.Array(LegalHold)),
    applyRetention: call(Type.Null(), RetentionRun, wholeChain),

    /** Newest first. */
    listKeys: call(Type.Null(), Type.Array(SigningKey)),
    rotateKey: call(Type.Object({ actor: Type.String() }), SigningKey),
  },
} as const;
