import type { DocumentKey, WrittenReport } from "@falaj/contracts/ledger";
import type { TaxReport } from "@falaj/contracts/reporting";
import { taxReportOf } from "@falaj/peppol";
import { anyOf, type Queryable } from "@falaj/platform";
import { tables } from "#tables";

// Up to release 0.2.0 this service sent reports and kept them. Those stay here, as legal records.

const archive = tables.selectFrom("taxReports").selectAll();

export async function begunByOlderRelease(
  db: Queryable,
  tenantId: string,
  ids: readonly string[],
): Promise<Map<string, WrittenReport>> {
  const rows = await db.query(archive.where("tenantId", "=", tenantId).where("backendTxId", "=", anyOf(ids)));
  return new Map(
    rows.map(({ backendTxId, envelope, failure, sentAt, sendingSince }) => {
      const content = failure ? { failure } : { envelope: envelope ?? undefined, sentAt: sentAt ?? undefined };
      return [backendTxId, { backendTxId, ...content, mayHaveLeft: sendingSince !== null }];
    }),
  );
}

/** The ledger's reports of a document, with the bytes and the times of those that were begun here. */
export async function withArchived(
  db: Queryable,
  key: DocumentKey,
  current: readonly TaxReport[],
): Promise<TaxReport[]> {
  const rows = await db.query(
    archive.where("tenantId", "=", key.tenantId).where("integrationId", "=", key.integrationId),
  );
  const reports = new Map(current.map((report) => [report.backendTxId, report]));
  for (const old of rows.map(taxReportOf)) {
    const since = reports.get(old.backendTxId);
    reports.set(old.backendTxId, {
      ...old,
      sentAt: old.sentAt ?? since?.sentAt ?? null,
      failure: old.failure ?? since?.failure ?? null,
    });
  }
  return [...reports.values()].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}
