import type { KeyObject } from "node:crypto";
import { isSignedBy, type Signer, type Statement, signatureOf } from "./keys.ts";
import type { TreeHead } from "./proofs.ts";

export interface Checkpoint extends TreeHead {
  readonly signedAt: string;
  readonly keyId: string;
  readonly signature: string;
}

function statementOf(tenantId: string, { size, rootHash, signedAt, keyId }: Omit<Checkpoint, "signature">): Statement {
  return ["falaj-checkpoint-v1", tenantId, size, rootHash, signedAt, keyId];
}

export function signCheckpoint(tenantId: string, { size, rootHash }: TreeHead, signer: Signer, at: Date): Checkpoint {
  const unsigned = { size, rootHash, signedAt: at.toISOString(), keyId: signer.keyId };
  return { ...unsigned, signature: signatureOf(statementOf(tenantId, unsigned), signer) };
}

export function isGenuineCheckpoint(tenantId: string, checkpoint: Checkpoint, publicKey: KeyObject): boolean {
  return isSignedBy(publicKey, statementOf(tenantId, checkpoint), checkpoint.signature);
}
