import { AS4_DELIVERED, accessPointContract } from "@falaj/contracts/access-point";
import { auditContract, getEvidence } from "@falaj/contracts/audit";
import { ledgerContract } from "@falaj/contracts/ledger";
import { reportingContract } from "@falaj/contracts/reporting";
import { isTestNetwork, networkOf, usesOwnAccessPoint } from "@falaj/peppol";
import { found } from "../documents/found.ts";
import type { Gateway } from "../gateway.ts";
import { fileHeaders, fileNameFor } from "../http/download.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

const refusals: Record<"not-yet-recorded" | "dropped" | "contradicted", [status: number, message: string]> = {
  "not-yet-recorded": [503, "The document has not reached the audit chain yet. Send the same request again."],
  dropped: [410, "Retention has dropped the document's audit records."],
  contradicted: [409, "What is stored contradicts the signed audit chain. Tell the operator of this installation."],
};

export function evidenceRoutes({ calls, env }: Gateway): Served[] {
  const ledger = calls.to(ledgerContract);
  const reporting = calls.to(reportingContract);
  const audit = calls.to(auditContract);
  const accessPoint = usesOwnAccessPoint(env) ? calls.to(accessPointContract) : undefined;
  const about = { network: networkOf(env).network, isTestNetwork: isTestNetwork(env) };
  return [
    serve(getEvidence, async ({ caller, params: { integrationId } }) => {
      const key = { tenantId: caller.tenantId, integrationId };
      const { createdAt, legs, dispatch } = found(await ledger.getDocument(key, caller));
      const [[artifact], reports] = await Promise.all([
        ledger.getArtifacts({ tenantId: caller.tenantId, integrationIds: [integrationId] }, caller),
        reporting.listTaxReports(key, caller),
      ]);
      const taxReports = reports.flatMap(({ backendTxId, xml }) => (xml === null ? [] : [{ backendTxId, xml }]));
      const instanceIds = [...dispatch.outbound, ...dispatch.reporting]
        .filter(({ receipts }) => receipts.some((each) => each.kind === "transport" && each.state === AS4_DELIVERED))
        .map(({ backendTxId }) => backendTxId);
      const deliveries = instanceIds.length > 0 ? await accessPoint?.proofsOf({ instanceIds }, caller) : [];
      const exhibits = {
        ...key,
        ...about,
        createdAt,
        legs,
        dispatch,
        xml: found(artifact).bytes,
        taxReports,
        deliveries,
      };

      const evidence = await audit.sealEvidence(exhibits, caller);
      if (evidence.kind !== "sealed") throw new HttpError(...refusals[evidence.kind]);
      const headers = fileHeaders("application/zip", `${fileNameFor(integrationId)}-evidence.zip`);
      return { status: 200, body: evidence.zip, headers };
    }),
  ];
}
