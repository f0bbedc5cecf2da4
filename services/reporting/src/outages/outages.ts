import type { Outage } from "@falaj/contracts/reporting";
import { newId, type Queryable, type Sql, sql, storable } from "@falaj/platform";

/** Begins an outage, unless one is open. Nobody hears of it unless it lasts. */
export function reportingFailed(reason: string): Sql {
  return sql`INSERT INTO reporting.outages (id, reason) VALUES (${newId()}, ${storable(reason)}) ON CONFLICT DO NOTHING`;
}

/** An access point may take reports while the tax authority is down, so what an operator declared stays open. */
export const reportingRecovered: Sql = sql`
  UPDATE reporting.outages SET ended_at = now() WHERE ended_at IS NULL AND declared_by IS NULL`;

/** An outage that is already open becomes the operator's, so that no tenant hears of it twice. */
export async function declareOutage(db: Queryable, notice: { actor: string; reason: string }): Promise<Outage> {
  const [outage] = await outagesOf(
    db,
    sql`
      INSERT INTO reporting.outages (id, reason, declared_by)
      VALUES (${newId()}, ${storable(notice.reason)}, ${notice.actor})
      ON CONFLICT ((true)) WHERE ended_at IS NULL
      DO UPDATE SET reason = excluded.reason, declared_by = excluded.declared_by
      RETURNING *`,
  );
  if (!outage) throw new Error("The outage was not stored.");
  return outage;
}

export async function endOutage(db: Queryable): Promise<Outage | null> {
  const ended = sql`UPDATE reporting.outages SET ended_at = now() WHERE ended_at IS NULL RETURNING *`;
  return (await outagesOf(db, ended))[0] ?? null;
}

export function listOutages(db: Queryable): Promise<Outage[]> {
  return outagesOf(db, sql`SELECT * FROM reporting.outages ORDER BY started_at DESC LIMIT 100`);
}

async function outagesOf(db: Queryable, source: Sql): Promise<Outage[]> {
  const rows = await db.query<Omit<Outage, "startedAt" | "endedAt"> & { startedAt: Date; endedAt: Date | null }>(sql`
    WITH outage AS (${source})
    SELECT *, (SELECT count(*) FROM reporting.outage_notices WHERE outage_id = outage.id) AS tenants_notified
    FROM outage ORDER BY started_at DESC`);
  return rows.map((row) => ({
    ...row,
    startedAt: row.startedAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
  }));
}
