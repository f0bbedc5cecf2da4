import { AS4_DELIVERED, accessPointContract } from "@falaj/contracts/access-point";
import { auditContract, type Exhibits, type SealedEvidence } from "@falaj/contracts/audit";
import { type DocumentDetail, ledgerContract } from "@falaj/contracts/ledger";
import { reportingContract } from "@falaj/contracts/reporting";
import { isTestNetwork, networkOf, usesOwnAccessPoint } from "@falaj/peppol";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";

export interface Gathered {
  readonly document: DocumentDetail;
  readonly exhibits: Exhibits;
  readonly evidence: SealedEvidence;
}

/** Null if the tenant has no such document. */
export type EvidenceOf = (caller: Acting, integrationId: string) => Promise<Gathered | null>;

export const refusals: Record<Exclude<SealedEvidence["kind"], "sealed">, [status: number, message: string]> = {
  "not-yet-recorded": [503, "The document has not reached the audit chain yet. Send the same request again."],
  dropped: [410, "Retention has dropped the document's audit records."],
  contradicted: [409, "What is stored contradicts the signed audit chain. Tell the operator of this installation."],
};

/** Gathers what the services hold of a document, and has the audit service seal it. */
export function documentEvidence({ calls, env }: Gateway): EvidenceOf {
  const ledger = calls.to(ledgerContract);
  const reporting = calls.to(reportingContract);
  const audit = calls.to(auditContract);
  const accessPoint = usesOwnAccessPoint(env) ? calls.to(accessPointContract) : undefined;
  const about = { network: networkOf(env).network, isTestNetwork: isTestNetwork(env) };
  return async (caller, integrationId) => {
    const key = { tenantId: caller.tenantId, integrationId };
    const document = await ledger.getDocument(key, caller);
    if (!document) return null;
    const { createdAt, legs, dispatch } = document;
    const [[artifact], reports] = await Promise.all([
      ledger.getArtifacts({ tenantId: caller.tenantId, integrationIds: [integrationId] }, caller),
      reporting.listTaxReports(key, caller),
    ]);
    if (!artifact) return null;
    const taxReports = reports.flatMap(({ backendTxId, xml }) => (xml === null ? [] : [{ backendTxId, xml }]));
    const instanceIds = [...dispatch.outbound, ...dispatch.reporting]
      .filter(({ receipts }) => receipts.some((each) => each.kind === "transport" && each.state === AS4_DELIVERED))
      .map(({ backendTxId }) => backendTxId);
    const deliveries = instanceIds.length > 0 ? await accessPoint?.proofsOf({ instanceIds }, caller) : [];
    const exhibits = { ...key, ...about, createdAt, legs, dispatch, xml: artifact.bytes, taxReports, deliveries };
    return { document, exhibits, evidence: await audit.sealEvidence(exhibits, caller) };
  };
}
