import type { KeptWebhook } from "@falaj/contracts/inbound";
import { type Database, sql } from "@falaj/platform";

export async function listKeptWebhooks(db: Database, limit: number): Promise<KeptWebhook[]> {
  const rows = await db.query<Omit<KeptWebhook, "receivedAt"> & { receivedAt: Date }>(sql`
    SELECT id, webhook, problem, received_at FROM inbound.webhooks
    WHERE problem IS NOT NULL ORDER BY id DESC LIMIT ${limit}`);
  return rows.map((row) => ({ ...row, receivedAt: row.receivedAt.toISOString() }));
}

export async function getKeptWebhookBody(db: Database, id: string): Promise<Uint8Array | null> {
  const [row] = await db.query<{ body: Uint8Array }>(sql`
    SELECT body FROM inbound.webhooks WHERE id::text = lower(${id}) AND problem IS NOT NULL`);
  return row?.body ?? null;
}

/** The ledger has long had what these bodies said. */
export function purgeWebhooks(db: Database): Promise<void> {
  return db.write(sql`
    DELETE FROM inbound.webhooks
    WHERE received_at < now() - interval '30 days' AND problem IS NULL
      AND NOT EXISTS (SELECT FROM inbound.deliveries WHERE backend_tx_id = carries AND state IN ('queued', 'missing'))`);
}
