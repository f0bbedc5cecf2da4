import { auditContract } from "@falaj/contracts/audit";
import { createVault, implement, readSettings, type ServiceDefinition, vaultSettings } from "@falaj/platform";
import type { Audit } from "./audit.ts";
import { listRecords } from "./chain/records.ts";
import { recordEvents } from "./chain/subscription.ts";
import { verifyChain } from "./chain/verify.ts";
import { readEnds, readSpan } from "./evidence/export-chain.ts";
import { sealEvidence } from "./evidence/seal.ts";
import { sealEvidenceSet } from "./evidence/seal-set.ts";
import { listHolds, placeHold, releaseHold } from "./holds/holds.ts";
import { KeyStore } from "./keys/key-store.ts";
import { listCheckpoints } from "./proofs/checkpoints.ts";
import { proveConsistency, proveInclusion } from "./proofs/prove.ts";
import { Partitions } from "./retention/partitions.ts";
import { applyRetention, retentionWorker } from "./retention/retention.ts";
import { auditSettings } from "./settings.ts";

export function auditService({ now = () => new Date() }: { now?: () => Date } = {}): ServiceDefinition {
  return {
    name: "audit",
    folder: "services/audit",
    create: async ({ db, env, log }) => {
      const { encryptionKeys, retentionYears } = readSettings({ ...vaultSettings, ...auditSettings }, env);
      const keys = await KeyStore.open(db, createVault(encryptionKeys), log);
      const audit: Audit = { db, log, keys, now, partitions: new Partitions(db, now) };
      return {
        calls: [
          implement(auditContract, {
            listRecords: (query) => listRecords(db, query),
            verifyChain: ({ tenantId }) => verifyChain(audit, tenantId),
            listCheckpoints: (query) => listCheckpoints(db, query),
            proveInclusion: (query) => proveInclusion(db, query),
            proveConsistency: (query) => proveConsistency(db, query),
            readEnds: ({ tenantId }) => readEnds(audit, tenantId),
            readSpan: (span) => readSpan(db, span),
            sealEvidence: (exhibits) => sealEvidence(audit, exhibits),
            sealEvidenceSet: ({ sha256 }) => sealEvidenceSet(audit, sha256),
            placeHold: (hold) => placeHold(audit, hold),
            releaseHold: (hold) => releaseHold(audit, hold),
            listHolds: ({ tenantId }) => listHolds(db, tenantId),
            applyRetention: () => applyRetention(audit, retentionYears),
            listKeys: () => keys.list(),
            rotateKey: ({ actor }) => keys.rotate(actor),
          }),
        ],
        subscriptions: [recordEvents(audit)],
        workers: retentionYears ? [retentionWorker(audit, retentionYears)] : [],
      };
    },
  };
}
