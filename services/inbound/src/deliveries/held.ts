import { type Delivery, type DeliveryQuery, heldStates } from "@falaj/contracts/inbound";
import { type Database, type Reading, sql } from "@falaj/platform";

export async function listDeliveries(db: Database, { state, backendTxId, limit }: DeliveryQuery): Promise<Delivery[]> {
  const byId = backendTxId === undefined ? undefined : sql`backend_tx_id = ${backendTxId}`;
  const byState = state || !byId ? sql`delivery.state = ANY(${state ? [state] : heldStates})` : undefined;
  const rows = await db.query<Omit<Delivery, "announcedAt"> & { announcedAt: Date }>(sql`
    SELECT backend_tx_id, delivery.state, problem, sender, receiver, tenant_id, integration_id, announced_at,
           answer.state AS answer
    FROM inbound.deliveries delivery LEFT JOIN inbound.answers answer ON answer.id = answer_id
    WHERE ${byId ?? sql`true`} AND ${byState ?? sql`true`}
    ORDER BY announced_at DESC LIMIT ${limit}`);
  return rows.map((row) => ({ ...row, announcedAt: row.announcedAt.toISOString() }));
}

export async function getHeldEnvelope(db: Database, backendTxId: string): Promise<Uint8Array | null> {
  const [row] = await db.query<{ envelope: Uint8Array | null }>(sql`
    SELECT envelope FROM inbound.deliveries WHERE backend_tx_id = ${backendTxId}`);
  return row?.envelope ?? null;
}

export async function countHeld(db: Database): Promise<Reading[]> {
  const rows = await db.query<{ state: string; count: number }>(sql`
    SELECT name AS state, (SELECT count(*) FROM inbound.deliveries WHERE state = name) AS count
    FROM unnest(${heldStates}::text[]) AS name`);
  return rows.map(({ state, count }) => ({ labels: { state }, value: count }));
}
