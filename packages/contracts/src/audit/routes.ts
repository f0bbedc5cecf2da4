import { Type } from "@sinclair/typebox";
import { SearchFilter } from "../reporting/search.ts";
import { route } from "../routes.ts";
import { ErrorBody, File, Limit, ListOf } from "../schemas.ts";
import {
  AuditPage,
  AuditQuery,
  Checkpoint,
  ConsistencyProof,
  InclusionProof,
  LegalHold,
  NewLegalHold,
  Position,
  RetentionRun,
  SigningKey,
  Verification,
} from "./schemas.ts";

const tag = "Audit";
const TreeSize = Type.Optional(Type.Integer({ ...Position, description: "A checkpoint's size; else the latest's." }));

export const listAuditRecords = route({
  id: "listAuditRecords",
  method: "GET",
  path: "/audit",
  access: "audit",
  tag,
  summary: "Read the tenant's audit chain",
  query: AuditQuery,
  responses: { 200: AuditPage },
});

export const verifyAuditChain = route({
  id: "verifyAuditChain",
  method: "GET",
  path: "/audit/verify",
  access: "audit",
  tag,
  summary: "Recompute the whole chain, and get its latest checkpoint",
  responses: { 200: Verification },
});

export const listCheckpoints = route({
  id: "listCheckpoints",
  method: "GET",
  path: "/audit/checkpoints",
  access: "audit",
  tag,
  summary: "List the latest signed checkpoints, newest first",
  query: Type.Object({ limit: Limit }),
  responses: { 200: ListOf(Checkpoint) },
});

export const proveInclusion = route({
  id: "proveInclusion",
  method: "GET",
  path: "/audit/proofs/inclusion",
  access: "audit",
  tag,
  summary: "Prove that a record is under a checkpoint",
  query: Type.Object({ sequence: Position, size: TreeSize }),
  responses: { 200: InclusionProof, 404: ErrorBody },
});

export const proveConsistency = route({
  id: "proveConsistency",
  method: "GET",
  path: "/audit/proofs/consistency",
  access: "audit",
  tag,
  summary: "Prove that the chain has only grown since an earlier checkpoint",
  query: Type.Object({ from: Position, to: TreeSize }),
  responses: { 200: ConsistencyProof, 404: ErrorBody },
});

export const placeLegalHold = route({
  id: "placeLegalHold",
  method: "POST",
  path: "/audit/legal-hold",
  access: "auditor",
  tag,
  summary: "Keep a range of the chain from retention",
  description: "A bound that is left out is open. An id cannot be used again, even after its hold is released.",
  body: { json: NewLegalHold },
  responses: { 201: LegalHold, 409: ErrorBody },
});

export const listLegalHolds = route({
  id: "listLegalHolds",
  method: "GET",
  path: "/audit/legal-hold",
  access: "auditor",
  tag,
  summary: "List the active legal holds",
  responses: { 200: ListOf(LegalHold) },
});

export const releaseLegalHold = route({
  id: "releaseLegalHold",
  method: "DELETE",
  path: "/audit/legal-hold/{holdId}",
  access: "auditor",
  tag,
  summary: "Release a legal hold",
  params: Type.Object({ holdId: Type.String() }),
  responses: { 200: LegalHold, 404: ErrorBody },
});

export const getEvidence = route({
  id: "getEvidence",
  method: "GET",
  path: "/documents/{integrationId}/evidence",
  access: "read",
  tag,
  summary: "Download a document's evidence, as a signed zip",
  description:
    "It holds the exact XML, the tax reports, the receipts, and the document's audit records with their proofs. " +
    "409 means that what is stored contradicts the audit chain; 410, that retention has dropped the records.",
  params: Type.Object({ integrationId: Type.String() }),
  responses: { 200: File("application/zip"), 404: ErrorBody, 409: ErrorBody, 410: ErrorBody },
});

export const exportEvidence = route({
  id: "exportEvidence",
  method: "GET",
  path: "/exports/evidence.zip",
  access: "read",
  tag,
  summary: "Export the evidence of a search as one signed zip",
  description:
    "It holds each document's own evidence zip, and `contents.json`, which lists them with the tenant and the search. " +
    "Over 10,000 documents come in parts, each such a zip. " +
    "A document whose evidence cannot be made is named there with the reason. `falaj evidence verify` checks it all.",
  query: SearchFilter,
  responses: { 200: File("application/zip") },
});

const wholeTenant = {
  method: "GET",
  summary: "Export all that a tenant has as one signed zip, of any size",
  description:
    "It holds every document with its evidence and its review, the audit chain, and the master data and settings, " +
    "but no secret. A suspended tenant has it too. It is made as it is read, so a failure breaks the connection. " +
    "`falaj evidence verify` checks that it is whole.",
} as const;

export const exportTenant = route({
  ...wholeTenant,
  id: "exportTenant",
  path: "/exports/tenant.zip",
  access: "admin",
  tag,
  responses: { 200: File("application/zip"), 404: ErrorBody },
});

export const exportTenantAsOperator = route({
  ...wholeTenant,
  id: "exportTenantAsOperator",
  path: "/ops/tenants/{id}/export.zip",
  access: "operator",
  tag,
  params: Type.Object({ id: Type.String() }),
  responses: { 200: File("application/zip"), 404: ErrorBody },
});

export const listSigningKeys = route({
  id: "listSigningKeys",
  method: "GET",
  path: "/signing-keys",
  access: "public",
  tag,
  summary: "List the public keys of checkpoints and evidence, newest first",
  responses: { 200: ListOf(SigningKey) },
});

export const rotateSigningKey = route({
  id: "rotateSigningKey",
  method: "POST",
  path: "/ops/signing-keys/rotate",
  access: "operator",
  tag,
  summary: "Sign with a new key from now on",
  description: "The old private key is erased. Its public key is still served, so what it signed still verifies.",
  responses: { 201: SigningKey },
});

export const applyRetention = route({
  id: "applyRetention",
  method: "POST",
  path: "/ops/audit/retention",
  access: "operator",
  tag,
  summary: "Apply audit retention now, and learn why it stops",
  responses: { 200: RetentionRun },
});
