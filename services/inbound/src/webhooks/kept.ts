import type { KeptWebhook } from "@falaj/contracts/inbound";
import { type Database, sql, type Write } from "@falaj/platform";

export async function listKeptWebhooks(db: Database, limit: number): Promise<KeptWebhook[]> {
  const rows = await db.query<Omit<KeptWebhook, "receivedAt"> & { receivedAt: Date }>(sql`
    SELECT id, webhook, problem, received_at FROM inbound.webhooks
    WHERE problem IS NOT NULL ORDER BY id DESC LIMIT ${limit}`);
  return rows.map((row) => ({ ...row, receivedAt: row.receivedAt.toISOString() }));
}

export async function getKeptWebhookBody(db: Database, id: string): Promise<Uint8Array | null> {
  const [row] = await db.query<{ body: Uint8Array }>(sql`
    SELECT body FROM inbound.webhooks WHERE id = ${id} AND problem IS NOT NULL`);
  return row?.body ?? null;
}

/** Only an id's first document is delivered. Senders choose these ids, so another must not vanish unseen. */
export function keepRivalAnnouncements(backendTxIds: readonly string[]): Write {
  return sql`
    UPDATE inbound.webhooks later
    SET problem = 'Another body has already announced a document as ' || carries || ', so this one was not delivered.'
    WHERE carries = ANY(${backendTxIds}) AND problem IS NULL AND EXISTS (
      SELECT FROM (SELECT id, body FROM inbound.webhooks WHERE carries = later.carries ORDER BY id LIMIT 1) earliest
      WHERE earliest.id <> later.id AND earliest.body <> later.body)`;
}

/** The ledger has long had what these bodies said. */
export function purgeWebhooks(db: Database): Promise<void> {
  return db.write(sql`
    DELETE FROM inbound.webhooks
    WHERE received_at < now() - interval '30 days' AND problem IS NULL
      AND NOT EXISTS (SELECT FROM inbound.deliveries WHERE backend_tx_id = carries AND state IN ('queued', 'missing'))`);
}
