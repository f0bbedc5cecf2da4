import { call } from "../calls.ts";
import type { Network } from "../documents.ts";
import type { DocumentDetail, DocumentKey } from "../ledger/index.ts";
import type {
  AuditPage,
  AuditQuery,
  Checkpoint,
  ConsistencyProof,
  InclusionProof,
  LegalHold,
  NewLegalHold,
  RetentionRun,
  SigningKey,
  Verification,
} from "./schemas.ts";

interface OfTenant {
  readonly tenantId: string;
}

interface ByAuditor extends OfTenant {
  readonly actor: string;
}

export type Proved<Proof> = { readonly proof: Proof } | { readonly refusal: string };

/** What the other services hold of a document. */
export interface Exhibits extends DocumentKey, Pick<DocumentDetail, "createdAt" | "legs" | "dispatch"> {
  readonly network: Network;
  readonly xml: Uint8Array;
  readonly taxReports: readonly { readonly backendTxId: string; readonly xml: string }[];
}

export type SealedEvidence =
  | { readonly kind: "sealed"; readonly zip: Uint8Array }
  | { readonly kind: "not-yet-recorded" | "dropped" | "contradicted" };

const wholeChain = { deadlineMs: 900_000 };

/** Times are full ISO 8601 timestamps. */
export const auditContract = {
  service: "audit",
  calls: {
    listRecords: call<OfTenant & AuditQuery, AuditPage>({ deadlineMs: 30_000 }),
    verifyChain: call<OfTenant, Verification>(wholeChain),
    /** Newest first. */
    listCheckpoints: call<OfTenant & { limit: number }, Checkpoint[]>(),
    proveInclusion: call<OfTenant & { sequence: number; size?: number }, Proved<InclusionProof>>(),
    proveConsistency: call<OfTenant & { from: number; to?: number }, Proved<ConsistencyProof>>(),
    /** Waits a few seconds for records that are still on their way. */
    sealEvidence: call<Exhibits, SealedEvidence>({ deadlineMs: 30_000 }),

    /** Null if the tenant has used the id before. */
    placeHold: call<ByAuditor & NewLegalHold, LegalHold | null>(),
    /** Null if no active hold has the id. */
    releaseHold: call<ByAuditor & { holdId: string }, LegalHold | null>(),
    listHolds: call<OfTenant, LegalHold[]>(),
    applyRetention: call<null, RetentionRun>(wholeChain),

    /** Newest first. */
    listKeys: call<null, SigningKey[]>(),
    rotateKey: call<{ actor: string }, SigningKey>(),
  },
} as const;
