import { type Database, newEvent, newId, type Outbox, sql } from "@falaj/platform";

/** Tenants learn that reports are delayed, but not the access point's own words, which may name internal hosts. */
const DETECTED = "Tax reports cannot be handed over. They wait, and will be sent when the outage ends.";

/** Tells each tenant with reports waiting of an outage that was declared or has lasted, once. */
export async function notifyOfOutage({ db, outbox }: { db: Database; outbox: Outbox }, afterMs: number): Promise<void> {
  const [outage] = await db.query<{ id: string; reason: string; declaredBy: string | null }>(sql`
    SELECT id, reason, declared_by FROM reporting.outages
    WHERE ended_at IS NULL
      AND (declared_by IS NOT NULL OR started_at <= now() - ${afterMs}::float8 * interval '1 millisecond')`);
  if (!outage) return;

  const notice = { outageId: outage.id, reason: outage.declaredBy ? outage.reason : DETECTED };
  const requestId = newId();
  await db.transaction(async (tx) => {
    const tenants = await tx.query<{ tenantId: string }>(sql`
      INSERT INTO reporting.outage_notices (outage_id, tenant_id)
      SELECT DISTINCT ${outage.id}::uuid, tenant_id FROM reporting.tallies
      WHERE report_state = 'PENDING' AND documents > 0 ORDER BY tenant_id
      ON CONFLICT DO NOTHING RETURNING tenant_id`);
    const events = tenants.map(({ tenantId }) =>
      newEvent("outage.declared", { tenantId, subject: outage.id, requestId }, notice),
    );
    await tx.write(outbox.add(events));
  });
}
