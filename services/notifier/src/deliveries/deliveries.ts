import type { CallbackEvent, Delivery, Queueing } from "@falaj/contracts/callbacks";
import {
  type Acting,
  actionEvent,
  type Database,
  insertRows,
  newId,
  type Outbox,
  type Queryable,
  type Queue,
  sql,
  type Write,
} from "@falaj/platform";
import { storeEvents } from "../events/feed.ts";
import { findTargets } from "../targets/targets.ts";

/** A job has its delivery's id and no payload. */
export type DeliveryQueue = Queue<null>;

interface Parts {
  readonly db: Database;
  readonly outbox: Outbox;
  readonly queue: DeliveryQueue;
}

interface NewDelivery {
  readonly tenantId: string;
  readonly id: string;
  readonly targetVersion: number;
  readonly requestId: string;
  readonly bytes?: number;
}

type Row = Omit<Delivery, "eventId" | "occurredAt" | "nextAttemptAt"> & { occurredAt: Date; nextAttemptAt: Date };

export function openDeliveries(queue: DeliveryQueue, deliveries: readonly NewDelivery[]): Write {
  return [
    insertRows(sql`notifier.deliveries`, deliveries, { tenantId: "text", id: "text", targetVersion: "int" }),
    queue.add(deliveries.map((delivery) => ({ ...delivery, payload: null }))),
  ];
}

/** The latest 100, or the one with this id. Ids sort by time. */
export async function listDeliveries(db: Queryable, tenantId: string, id?: string): Promise<Delivery[]> {
  const rows = await db.query<Row>(sql`
    SELECT id, type, integration_id, occurred_at, attempts, last_status, last_error, next_attempt_at,
           CASE WHEN state = 'PENDING' AND target_version <> version THEN 'CANCELLED' ELSE state END AS state
    FROM notifier.deliveries JOIN notifier.events USING (tenant_id, id) JOIN notifier.targets USING (tenant_id)
    WHERE tenant_id = ${tenantId} ${id === undefined ? sql`` : sql`AND id = ${id}`}
    ORDER BY id DESC LIMIT 100`);
  return rows.map((row) => ({
    ...row,
    eventId: row.id,
    occurredAt: row.occurredAt.toISOString(),
    nextAttemptAt: row.state === "PENDING" ? row.nextAttemptAt.toISOString() : null,
  }));
}

export function sendPing({ db, outbox, queue }: Parts, acting: Acting): Promise<Queueing> {
  const { tenantId, requestId } = acting;
  return db.transaction(async (tx) => {
    const [target] = await findTargets(tx, [tenantId]);
    if (!target?.enabled) {
      return { kind: "conflict", reason: "No callback target is enabled. Save one with PUT /callbacks." };
    }
    const id = newId();
    const occurredAt = new Date().toISOString();
    const envelope: CallbackEvent = { schemaVersion: 1, id, tenantId, integrationId: null, type: "ping", occurredAt };
    await tx.write(
      storeEvents([{ envelope }]),
      openDeliveries(queue, [{ tenantId, id, targetVersion: target.version, requestId }]),
      outbox.add([actionEvent(acting, "callbacks.tested", id)]),
    );
    return queued(tx, tenantId, id);
  });
}

export function retryDelivery(
  { db, outbox, queue }: Parts,
  acting: Acting,
  id: string,
): Promise<Queueing | { kind: "unknown" }> {
  const { tenantId, requestId } = acting;
  return db.transaction(async (tx) => {
    const [reopened] = await tx.query<{ bytes: number }>(sql`
      UPDATE notifier.deliveries SET state = 'PENDING', spent_before = attempts, next_attempt_at = now()
      WHERE tenant_id = ${tenantId} AND id = ${id} AND state = 'DEAD'
        AND target_version = (SELECT version FROM notifier.targets WHERE tenant_id = ${tenantId})
      RETURNING (SELECT octet_length(body) FROM notifier.events WHERE tenant_id = ${tenantId} AND id = ${id}) AS bytes`);
    if (!reopened) {
      const [delivery] = await listDeliveries(tx, tenantId, id);
      return delivery ? { kind: "conflict", reason: whyNotRetried(delivery) } : { kind: "unknown" };
    }
    await tx.write(
      queue.add([{ tenantId, id, payload: null, requestId, bytes: reopened.bytes }]),
      outbox.add([actionEvent(acting, "callbacks.retried", id)]),
    );
    return queued(tx, tenantId, id);
  });
}

function whyNotRetried({ state }: Delivery): string {
  return state === "DEAD"
    ? "The configuration has changed since this event, so it is not sent again. Read it with GET /events."
    : `Only a DEAD delivery can be retried, and this one is ${state}.`;
}

async function queued(tx: Queryable, tenantId: string, id: string): Promise<Queueing> {
  const [delivery] = await listDeliveries(tx, tenantId, id);
  if (!delivery) throw new Error(`Delivery ${id} is missing from the transaction that queued it.`);
  return { kind: "queued", delivery };
}
