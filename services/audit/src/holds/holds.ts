import type { LegalHold, NewLegalHold } from "@falaj/contracts/audit";
import { type Queryable, type Sql, sql, storable } from "@falaj/platform";
import type { Audit } from "../audit.ts";
import { append } from "../chain/append.ts";
import { isoText } from "../timestamps.ts";

interface Auditor {
  readonly tenantId: string;
  readonly actor: string;
}

const COLUMNS = sql`
  hold_id, ${isoText("from_occurred_at")}, ${isoText("to_occurred_at")}, active, created_by, ${isoText("created_at")}`;

export function placeHold(audit: Audit, hold: Auditor & NewLegalHold): Promise<LegalHold | null> {
  const { tenantId, actor, holdId, fromOccurredAt = null, toOccurredAt = null } = hold;
  const insert = sql`
    INSERT INTO audit.legal_holds (tenant_id, hold_id, from_occurred_at, to_occurred_at, created_by, created_at)
    VALUES (${tenantId}, ${holdId}, ${fromOccurredAt}, ${toOccurredAt}, ${storable(actor)}, ${audit.now()})
    ON CONFLICT DO NOTHING`;
  return changeHold(audit, hold, "legal-hold.created", insert);
}

export function releaseHold(audit: Audit, hold: Auditor & { holdId: string }): Promise<LegalHold | null> {
  const release = sql`
    UPDATE audit.legal_holds SET active = false
    WHERE tenant_id = ${hold.tenantId} AND hold_id = ${hold.holdId} AND active`;
  return changeHold(audit, hold, "legal-hold.released", release);
}

/** The change and its record commit together, or neither does. */
async function changeHold(audit: Audit, by: Auditor, action: string, change: Sql): Promise<LegalHold | null> {
  const year = await audit.partitions.open();
  return audit.db.transaction(async (tx) => {
    const [hold] = await tx.query<LegalHold>(sql`${change} RETURNING ${COLUMNS}`);
    if (!hold) return null;
    const { holdId: resource, fromOccurredAt, toOccurredAt } = hold;
    const about = { tenantId: by.tenantId, actor: by.actor, occurredAt: audit.now().toISOString(), action, resource };
    await append(audit, tx, year, [{ ...about, outcome: "success", details: { fromOccurredAt, toOccurredAt } }]);
    return hold;
  });
}

export function listHolds(db: Queryable, tenantId: string): Promise<LegalHold[]> {
  return db.query(sql`
    SELECT ${COLUMNS} FROM audit.legal_holds WHERE tenant_id = ${tenantId} AND active ORDER BY created_at, hold_id`);
}

/** Waits for changes of holds that are under way, and keeps out others until the transaction ends. */
export async function freezeHolds(tx: Queryable): Promise<void> {
  await tx.query(sql`LOCK TABLE audit.legal_holds IN SHARE ROW EXCLUSIVE MODE`);
}

/** Partitions are shared, so any tenant's hold counts. */
export async function holdOver(db: Queryable, from: Date, to: Date): Promise<string | undefined> {
  const [hold] = await db.query<{ tenantId: string; holdId: string }>(sql`
    SELECT tenant_id, hold_id FROM audit.legal_holds
    WHERE active AND tstzrange(from_occurred_at, to_occurred_at, '[]') && tstzrange(${from}, ${to}, '[]') LIMIT 1`);
  return hold && `hold ${hold.holdId} of tenant ${hold.tenantId}`;
}
