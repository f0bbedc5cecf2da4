import type { Delivery, DeliveryPage, DeliveryQuery } from "@falaj/contracts/callbacks";
import { anyOf, type Queryable } from "@falaj/platform";
import { tables } from "#tables";
import { ENVELOPE_COLUMNS, envelopesOf, firstUpTo } from "../events/envelopes.ts";
import { type EventSource, PAGE_BYTES } from "../events/feed.ts";
import { type Events, eventsOf } from "../events/old-events.ts";

type Search = { id?: string } & DeliveryQuery;

interface Found {
  readonly delivery: Delivery;
  /** Of its event's invoice. */
  readonly bytes: number | null;
}

const deliveriesAmong = (events: Events, tenantId: string) =>
  tables
    .selectFrom(events.as("events"))
    .innerJoin("targets", (join) => join.on("targets.tenantId", "=", tenantId))
    .where("state", "is not", null);
type Deliveries = ReturnType<typeof deliveriesAmong>;

/** Newest first, since ids sort by time. */
async function search(db: Queryable, deliveries: Deliveries, query: Search): Promise<Found[]> {
  const { id, state, undelivered, before, limit } = query;
  const rows = await db.query(
    deliveries
      .select(["id", "type", "integrationId", "occurredAt", "attempts", "lastStatus", "lastError"])
      .select(["nextAttemptAt", "state", "targetVersion", "version", "bytes"])
      .where((eb) => {
        const conditions = [
          id !== undefined && eb("id", "=", id),
          before && eb("id", "<", before),
          undelivered && eb("state", "!=", "DELIVERED"),
          state && eb("state", "=", state === "CANCELLED" ? "PENDING" : state),
          state === "PENDING" && eb("targetVersion", "=", eb.ref("version")),
          state === "CANCELLED" && eb("targetVersion", "!=", eb.ref("version")),
        ];
        return eb.and(conditions.flatMap((condition) => condition || []));
      })
      .orderBy("id", "desc")
      .limit(limit)
      .$narrowType<{ state: "PENDING" | "DELIVERED" | "DEAD" }>(),
  );
  return rows.map(({ targetVersion, version, bytes, ...row }) => {
    const isCurrent = targetVersion === version;
    const state = row.state === "PENDING" && !isCurrent ? "CANCELLED" : row.state;
    const nextAttemptAt = state === "PENDING" ? (row.nextAttemptAt?.toISOString() ?? null) : null;
    const times = { occurredAt: row.occurredAt.toISOString(), nextAttemptAt };
    return { bytes, delivery: { ...row, ...times, state, eventId: row.id, retryable: state === "DEAD" && isCurrent } };
  });
}

/** Not one that is still among the old events. */
export async function findDelivery(db: Queryable, tenantId: string, id: string): Promise<Delivery | undefined> {
  const [found] = await search(db, deliveriesAmong(eventsOf(tenantId), tenantId), { id, limit: 1 });
  return found?.delivery;
}

export async function pageDeliveries(
  source: EventSource,
  query: { tenantId: string } & DeliveryQuery,
): Promise<DeliveryPage> {
  const { db, old } = source;
  const { tenantId, limit } = query;
  const deliveries = deliveriesAmong(old.withMoved(tenantId), tenantId);
  const found = await search(db, deliveries, { ...query, limit: limit + 1 });
  const page = found.slice(0, limit);
  const items = (query.withEvents ? firstUpTo(PAGE_BYTES, page) : page).map(({ delivery }) => delivery);
  if (query.withEvents) {
    const ids = items.map(({ id }) => id);
    const stored = await db.query(deliveries.select(ENVELOPE_COLUMNS).where("id", "=", anyOf(ids)));
    const byId = new Map((await envelopesOf(source, tenantId, stored)).map((event) => [event.id, event]));
    for (const item of items) item.event = byId.get(item.id);
  }
  const nextBefore = found.length > items.length ? (items.at(-1)?.id ?? null) : null;
  return { items, nextBefore, undelivered: await countUndelivered(db, deliveries) };
}

async function countUndelivered(db: Queryable, deliveries: Deliveries): Promise<DeliveryPage["undelivered"]> {
  const groups = await db.query(
    deliveries
      .select(({ fn }) => ["state", "targetVersion", "version", fn.countAll<number>().as("count")])
      .where("state", "!=", "DELIVERED")
      .groupBy(["state", "targetVersion", "version"]),
  );
  const counts = { pending: 0, retryable: 0, abandoned: 0 };
  for (const { state, targetVersion, version, count } of groups) {
    if (targetVersion !== version) counts.abandoned += count;
    else counts[state === "DEAD" ? "retryable" : "pending"] += count;
  }
  return counts;
}
