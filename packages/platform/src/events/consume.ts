import { randomUUID } from "node:crypto";
import type { Event } from "@falaj/contracts";
import type { Database } from "../database/database.ts";
import { identifier, sql } from "../database/sql.ts";
import { BYTES_PER_CLAIM } from "../jobs/table.ts";
import { isOutage, messageOf } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";
import type { Subscription } from "./subscription.ts";

interface Consumer {
  readonly name: string;
  readonly db: Database;
  readonly log: Logger;
}

const EVENTS_PER_TRANSACTION = 500;

/** Gives each event its effect once. It rejects only for an outage, and only after every subscription has tried. */
export async function consume(
  consumer: Consumer,
  subscriptions: readonly Subscription[],
  events: readonly Event[],
): Promise<void> {
  const distinct = [...new Map(events.map((event) => [event.id, event])).values()];
  const results = await Promise.allSettled(
    subscriptions.map(async (subscription) => {
      const wanted = distinct.filter(({ type }) => subscription.types.includes(type));
      for (const batch of batchesOf(wanted, subscription)) await applyOrGiveUp(consumer, subscription, batch);
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** Like a claim, a batch ends with the event that takes it past its size. */
function* batchesOf(events: readonly Event[], { bytesOf }: Subscription): Generator<Event[]> {
  let batch: Event[] = [];
  let bytes = 0;
  for (const event of events) {
    batch.push(event);
    bytes += bytesOf?.(event) ?? 0;
    if (batch.length < EVENTS_PER_TRANSACTION && bytes < BYTES_PER_CLAIM) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function applyOrGiveUp(consumer: Consumer, subscription: Subscription, events: readonly Event[]): Promise<void> {
  try {
    await applyOnce(consumer, subscription, events);
  } catch (error) {
    if (isOutage(error)) throw error;
    for (const event of events) {
      await (events.length > 1
        ? applyOrGiveUp(consumer, subscription, [event])
        : deadLetter(consumer, subscription, event, error));
    }
  }
}

async function applyOnce({ name, db }: Consumer, subscription: Subscription, events: readonly Event[]): Promise<void> {
  const newer = events.find(({ schemaVersion }) => schemaVersion !== 1);
  if (newer) throw new Error(`This release cannot read events of schema version ${newer.schemaVersion}.`);
  const prepared = await subscription.prepare(events);
  await db.transaction(async (tx) => {
    const recorded = await tx.query<{ eventId: string }>(sql`
      INSERT INTO ${identifier(name)}.consumed_events (event_id, subscription)
      SELECT id, ${subscription.name} FROM unnest(${events.map(({ id }) => id)}::uuid[]) AS id ORDER BY id
      ON CONFLICT DO NOTHING RETURNING event_id`);
    const freshIds = new Set(recorded.map(({ eventId }) => eventId));
    const fresh = events.filter(({ id }) => freshIds.has(id));
    if (fresh.length > 0) await subscription.apply(tx, fresh, prepared);
  });
}

async function deadLetter({ name, db, log }: Consumer, to: Subscription, event: Event, error: unknown): Promise<void> {
  await db.write(sql`
    INSERT INTO ${identifier(name)}.dead_letters (id, kind, source, item_id, tenant_id, payload, request_id, error)
    VALUES (${randomUUID()}, 'event', ${to.name}, ${event.id}, ${event.tenantId ?? ""}, ${JSON.stringify(event)},
            ${event.requestId}, ${messageOf(error)})
    ON CONFLICT DO NOTHING`);
  log.error({ err: error, eventId: event.id, requestId: event.requestId }, "event became a dead letter");
}
