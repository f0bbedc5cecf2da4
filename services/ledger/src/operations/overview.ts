import { type Api, type LegName, legNames } from "@falaj/contracts";
import type { ledgerContract, TenantFailures, UnmatchedReceipt } from "@falaj/contracts/ledger";
import { sql } from "@falaj/platform";
import type { Ledger } from "../ledger.ts";
import { type Standing, standingColumns } from "../legs/standing.ts";

type Overview = Pick<Api<typeof ledgerContract>, "listOverdue" | "listUnmatchedReceipts" | "countFailures">;

/** What operators must see, across tenants. */
export function overview({ db, settings }: Ledger): Overview {
  return {
    listOverdue: async ({ limit }) => {
      const overdue = await db.query<Standing & { leg: LegName }>(sql`
        SELECT ${standingColumns}, pending.leg FROM (
          SELECT tenant_id, integration_id, leg, updated_at FROM ledger.legs
          WHERE state = 'PENDING' AND updated_at < now() - ${settings.overdueSeconds} * interval '1 second'
          ORDER BY updated_at LIMIT ${limit}) pending
        JOIN ledger.documents document USING (tenant_id, integration_id) ORDER BY pending.updated_at`);
      return overdue.flatMap(({ tenantId, integrationId, leg, transmissions }) =>
        transmissions
          .filter((transmission) => transmission.leg === leg)
          .slice(-1)
          .map(({ backendTxId, createdAt, sentAt, receipts }) => ({
            tenantId,
            integrationId,
            leg,
            backendTxId,
            createdAt,
            sentAt,
            receipts,
          })),
      );
    },
    listUnmatchedReceipts: async ({ limit }) => {
      const rows = await db.query<{ receipt: UnmatchedReceipt }>(sql`
        SELECT receipt FROM ledger.receipts WHERE NOT is_matched ORDER BY received_at DESC LIMIT ${limit}`);
      return rows.map(({ receipt }) => receipt);
    },
    countFailures: async () => {
      const rows = await db.query<Omit<TenantFailures, "latestAt"> & { latestAt: Date }>(sql`
        SELECT tenant_id, leg, count(*) AS documents, max(updated_at) AS latest_at FROM ledger.legs
        WHERE state IN ('TRANSMISSION_FAILED', 'REPORTING_FAILED') GROUP BY tenant_id, leg ORDER BY tenant_id, leg`);
      return rows.map((row) => ({ ...row, latestAt: row.latestAt.toISOString() }));
    },
  };
}

export function watchPendingLegs({ db, metrics }: Ledger): void {
  const help = "Age of the oldest leg that waits for a result.";
  metrics.gauge("falaj_oldest_pending_leg_seconds", help, ["leg"], async () => {
    const legs = await db.query<{ leg: LegName; value: number }>(sql`
      SELECT name AS leg, coalesce(extract(epoch FROM now() - min(updated_at)), 0)::float8 AS value
      FROM unnest(${legNames}::text[]) AS name LEFT JOIN ledger.legs ON leg = name AND state = 'PENDING' GROUP BY name`);
    return legs.map(({ leg, value }) => ({ labels: { leg }, value }));
  });
}
