import { type Queryable, sql } from "@falaj/platform";

/** A series is counted by its documents, so it cannot run ahead of them. A number that was typed by hand is passed. */
export async function nextInSeries(
  db: Queryable,
  { tenantId, prefix, uuid }: { tenantId: string; prefix: string; uuid: string },
): Promise<{ invoiceId: string; number: number }> {
  const [next] = await db.query<{ invoiceId: string | null; number: number }>(sql`
    WITH RECURSIVE tried (number) AS (
      SELECT coalesce(max(series_number), 0) + 1 FROM ledger.documents
      WHERE tenant_id = ${tenantId} AND series_prefix = ${prefix}
      UNION ALL
      SELECT number + 1 FROM tried
      WHERE EXISTS (SELECT FROM ledger.documents WHERE tenant_id = ${tenantId} AND integration_id = ${prefix}::text || number)
    )
    SELECT max(number) AS number,
      (SELECT integration_id FROM ledger.documents WHERE tenant_id = ${tenantId} AND uuid = lower(${uuid})) AS invoice_id
    FROM tried`);
  const number = next?.number ?? 1;
  return { invoiceId: next?.invoiceId ?? `${prefix}${number}`, number };
}
