import type { Api } from "@falaj/contracts";
import { LARGEST_PACKED, type ledgerContract, type WrittenReport } from "@falaj/contracts/ledger";
import type { Claim, Database } from "@falaj/platform";
import { begunByOlderRelease } from "./archive.ts";
import { buildReport, type Provider, type ReportRequest } from "./build.ts";

interface Writer {
  readonly db: Database;
  readonly ledger: Api<typeof ledgerContract>;
  readonly provider: Provider;
}

/** Writes one tenant's requested reports, and gives them to the ledger to send. */
export async function writeReports(
  { db, ledger, provider }: Writer,
  { tenantId, jobs }: Claim<ReportRequest>,
): Promise<void> {
  const caller = { requestId: jobs[0]?.requestId ?? "" };
  const begun = await begunByOlderRelease(
    db,
    tenantId,
    jobs.map(({ id }) => id),
  );
  const integrationIds = jobs.map(({ payload }) => payload.integrationId);
  const artifacts = await ledger.getArtifacts({ tenantId, integrationIds }, caller);
  const documents = new Map(artifacts.map(({ integrationId, bytes }) => [integrationId, bytes]));
  const reports = jobs.map(({ id: backendTxId, payload }): WrittenReport => {
    const document = documents.get(payload.integrationId);
    const artifact = document && document.length <= LARGEST_PACKED ? document : undefined;
    return begun.get(backendTxId) ?? { backendTxId, artifact, ...buildReport(payload, document, provider) };
  });
  await ledger.sendReports({ tenantId, reports }, caller);
}
