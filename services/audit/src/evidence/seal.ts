import { createPublicKey } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { AuditRecord, Exhibits, SealedEvidence } from "@falaj/contracts/audit";
import {
  arrivalAmong,
  checkArchive,
  inclusionSpans,
  rootOf,
  type Span,
  signCheckpoint,
  writeArchive,
} from "@falaj/evidence";
import type { Queryable } from "@falaj/platform";
import type { Audit } from "../audit.ts";
import { genuineEnd, readChain } from "../chain/ends.ts";
import { documentRecords } from "../chain/records.ts";
import { readTree } from "../proofs/stored-tree.ts";

/** Events take a moment to reach the chain. */
const WAITS_MS = [50, 150, 300, 500, 1000, 1000, 1000];

export async function sealEvidence({ db, keys, log, now }: Audit, exhibits: Exhibits): Promise<SealedEvidence> {
  const { tenantId, integrationId, xml, taxReports, deliveries, legs, dispatch } = exhibits;
  const { start } = await readChain(db, tenantId);
  const isOfDroppedYear = start !== null && new Date(exhibits.createdAt).getUTCFullYear() <= start.year;
  const records = await (isOfDroppedYear ? documentRecords : awaitedRecords)(db, exhibits);
  if (!arrivalAmong(records)) return { kind: isOfDroppedYear ? "dropped" : "not-yet-recorded" };

  const contradicted = (problem: string): SealedEvidence => {
    log.error({ tenantId, integrationId, problem }, "a document's evidence contradicts the audit chain");
    return { kind: "contradicted" };
  };

  // Read after the records, so that its head covers them.
  const chain = await readChain(db, tenantId);
  const keyring = await keys.keyring();
  const head = genuineEnd("head", chain, keyring);
  if (!head || records.some(({ sequence }) => sequence > head.size)) return contradicted("No signed head covers it.");
  const nodesOf = ({ sequence }: AuditRecord): Span[] => inclusionSpans(sequence, head.size);
  const tree = await readTree(db, chain, records.flatMap(nodesOf));

  // The checkpoint is signed afresh so that one key checks the whole zip, also just after a rotation.
  const { signer } = keyring;
  const proofs = {
    checkpoint: signCheckpoint(tenantId, { size: head.size, rootHash: rootOf(head.frontier) }, signer, now()),
    records: records.map((record) => ({ record, path: nodesOf(record).map(tree.hashOf) })),
  };
  const receipts = { legs, ...dispatch };
  // What went to the sandbox says so even after the installation has moved to the real network.
  const wasInSandbox = [...dispatch.outbound, ...dispatch.reporting].some(({ network }) => network === "sandbox");
  const network = wasInSandbox ? "sandbox" : exhibits.isTestNetwork ? "peppol-test" : exhibits.network;
  const zip = writeArchive({ tenantId, integrationId, network, xml, taxReports, deliveries, receipts, proofs }, signer);
  const verdict = checkArchive(zip, createPublicKey(signer.privateKey));
  return verdict.valid ? { kind: "sealed", zip } : contradicted(verdict.problem);
}

async function awaitedRecords(db: Queryable, exhibits: Exhibits): Promise<AuditRecord[]> {
  for (const waitMs of WAITS_MS) {
    const records = await documentRecords(db, exhibits);
    if (areUpToDate(records, exhibits)) return records;
    await setTimeout(waitMs);
  }
  return documentRecords(db, exhibits);
}

function areUpToDate(records: readonly AuditRecord[], { legs }: Exhibits): boolean {
  const isRecorded = ({ leg, state }: Exhibits["legs"][number]): boolean =>
    state === "PENDING" || records.some(({ details }) => details.leg === leg && details.state === state);
  return arrivalAmong(records) !== undefined && legs.every(isRecorded);
}
