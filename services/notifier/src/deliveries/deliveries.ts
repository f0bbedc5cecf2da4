import type { CallbackEvent, Delivery, Queueing } from "@falaj/contracts/callbacks";
import {
  type Acting,
  actionEvent,
  type Database,
  dbNow,
  newId,
  type Outbox,
  type Queryable,
  type Queue,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";
import { storeEvents } from "../events/feed.ts";
import { findTargets } from "../targets/targets.ts";
import { findDelivery } from "./listing.ts";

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

export function openDeliveries(queue: DeliveryQueue, deliveries: readonly NewDelivery[]): Write {
  return [
    tables.insertRows("deliveries", deliveries, ["tenantId", "id", "targetVersion"]),
    queue.add(deliveries.map((delivery) => ({ ...delivery, payload: null }))),
  ];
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
    const event = tables.selectFrom("events").where((eb) => eb.and({ tenantId, id }));
    const [reopened] = await tx.query(
      tables
        .updateTable("deliveries")
        .set(({ ref }) => ({ state: "PENDING", spentBefore: ref("attempts"), nextAttemptAt: dbNow }))
        .where((eb) => eb.and({ tenantId, id, state: "DEAD" }))
        .where("targetVersion", "=", tables.selectFrom("targets").select("version").where("tenantId", "=", tenantId))
        .returning(event.select(({ fn }) => fn<number>("octet_length", ["body"]).as("bytes")).as("bytes")),
    );
    if (!reopened) {
      const delivery = await findDelivery(tx, tenantId, id);
      return delivery ? { kind: "conflict", reason: whyNotRetried(delivery) } : { kind: "unknown" };
    }
    await tx.write(
      queue.add([{ tenantId, id, payload: null, requestId, bytes: reopened.bytes ?? 0 }]),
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
  const delivery = await findDelivery(tx, tenantId, id);
  if (!delivery) throw new Error(`Delivery ${id} is missing from the transaction that queued it.`);
  return { kind: "queued", delivery };
}
