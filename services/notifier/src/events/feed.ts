import type { CallbackEvent, EventPage } from "@falaj/contracts/callbacks";
import { groupBy, insertRows, type Queryable, rowsAs, sql, type Write } from "@falaj/platform";

/** An inbound document may be megabytes long, so a page also ends once it has reached this size. */
const PAGE_BYTES = 4 * 1024 * 1024;

export function storeEvents(entries: readonly { envelope: CallbackEvent; sequence?: number }[]): Write {
  const rows = entries.map(({ envelope, sequence }) => ({ ...envelope, sequence, body: JSON.stringify(envelope) }));
  return insertRows(sql`notifier.events`, rows, {
    tenantId: "text",
    id: "text",
    sequence: "bigint",
    type: "text",
    integrationId: "text",
    occurredAt: "timestamptz",
    body: "text",
  });
}

/**
 * Numbers envelopes, and returns the write that stores them. Each tenant's feed stays locked until the transaction
 * ends, so no number becomes visible before a lower one, and a reader's cursor never passes a slow transaction.
 */
export async function appendToFeeds(tx: Queryable, envelopes: readonly CallbackEvent[]): Promise<Write> {
  const byTenant = groupBy(envelopes, ({ tenantId }) => tenantId);
  const counts = [...byTenant].map(([tenantId, { length }]) => ({ tenantId, length }));
  // Locked in one order, so that two batches cannot deadlock.
  const feeds = await tx.query<{ tenantId: string; length: number }>(sql`
    INSERT INTO notifier.feeds (tenant_id, length)
    SELECT * FROM ${rowsAs("added", counts, { tenantId: "text", length: "bigint" })} ORDER BY tenant_id
    ON CONFLICT (tenant_id) DO UPDATE SET length = feeds.length + excluded.length
    RETURNING tenant_id, length`);
  return storeEvents(
    feeds.flatMap(({ tenantId, length }) => {
      const added = byTenant.get(tenantId) ?? [];
      return added.map((envelope, index) => ({ envelope, sequence: length - added.length + index + 1 }));
    }),
  );
}

export async function listEvents(
  db: Queryable,
  { tenantId, after, limit }: { tenantId: string; after: number; limit: number },
): Promise<EventPage> {
  const rows = await db.query<{ sequence: number; body: string }>(sql`
    SELECT sequence, body FROM (
      SELECT sequence, body, sum(octet_length(body)) OVER (ORDER BY sequence) - octet_length(body) AS bytes_before
      FROM notifier.events WHERE tenant_id = ${tenantId} AND sequence > ${after}
      ORDER BY sequence LIMIT ${limit}) page
    WHERE bytes_before < ${PAGE_BYTES} ORDER BY sequence`);
  return { items: rows.map(({ body }) => JSON.parse(body)), nextAfter: rows.at(-1)?.sequence ?? after };
}
