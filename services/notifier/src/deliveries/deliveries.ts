import { type CallbackEvent, type Delivery, EVENT_ID, type Queueing } from "@falaj/contracts/callbacks";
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
import { sequenceOfPing } from "../events/envelopes.ts";
import type { OldEvents } from "../events/old-events.ts";
import { findTargets } from "../targets/targets.ts";
import { findDelivery } from "./listing.ts";

/** A job has its delivery's id and no payload. */
export type DeliveryQueue = Queue<null>;

interface Parts {
  readonly db: Database;
  readonly outbox: Outbox;
  readonly queue: DeliveryQueue;
  readonly old: OldEvents;
}

interface NewEvent extends Pick<CallbackEvent, "tenantId" | "id" | "type" | "integrationId" | "occurredAt"> {
  readonly sequence: number;
  readonly requestId: string;
  /** Null if no target is to get it. */
  readonly targetVersion: number | null;
  readonly fields?: string | null;
  readonly bytes?: number;
}

export function storeEvents(queue: DeliveryQueue, events: readonly NewEvent[]): Write {
  const pending = { state: "PENDING", nextAttemptAt: new Date().toISOString() } as const;
  const rows = events.map((event) => ({ ...event, ...(event.targetVersion !== null && pending) }));
  return [
    tables.insertRows("events", rows, [
      "tenantId",
      "sequence",
      "id",
      "type",
      "integrationId",
      "occurredAt",
      "fields",
      "bytes",
      "targetVersion",
      "state",
      "nextAttemptAt",
    ]),
    queue.add(
      rows.flatMap(({ state, tenantId, id, requestId, bytes }) =>
        state ? { tenantId, id, requestId, bytes, payload: null } : [],
      ),
    ),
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
    const ping = { tenantId, id, integrationId: null, type: "ping", occurredAt: new Date().toISOString() } as const;
    await tx.write(
      storeEvents(queue, [{ ...ping, sequence: sequenceOfPing(id), targetVersion: target.version, requestId }]),
      outbox.add([actionEvent(acting, "callbacks.tested", id)]),
    );
    return queued(tx, tenantId, id);
  });
}

export async function retryDelivery(
  { db, outbox, queue, old }: Parts,
  acting: Acting,
  id: string,
): Promise<Queueing | { kind: "unknown" }> {
  const { tenantId, requestId } = acting;
  if (!EVENT_ID.test(id)) return { kind: "unknown" };
  await old.moveNow(tenantId, [id]);
  return db.transaction(async (tx) => {
    const [reopened] = await tx.query(
      tables
        .updateTable("events")
        .set(({ ref }) => ({ state: "PENDING", spentBefore: ref("attempts"), nextAttemptAt: dbNow }))
        .where((eb) => eb.and({ tenantId, id, state: "DEAD" }))
        .where("targetVersion", "=", tables.selectFrom("targets").select("version").where("tenantId", "=", tenantId))
        .returning("bytes"),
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
