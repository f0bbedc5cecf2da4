import type { Delivery, DeliveryPage, DeliveryQuery } from "@falaj/contracts/callbacks";
import { anyOf, type Queryable } from "@falaj/platform";
import { tables } from "#tables";
import { PAGE_BYTES } from "../events/feed.ts";

type Search = { tenantId: string; id?: string } & DeliveryQuery;

interface Found {
  readonly delivery: Delivery;
  /** Of its event. */
  readonly bytes: number;
}

const deliveriesOf = (tenantId: string) =>
  tables
    .selectFrom("deliveries")
    .innerJoin("targets", (join) => join.on("targets.tenantId", "=", tenantId))
    .where("deliveries.tenantId", "=", tenantId);

/** Newest first, since ids sort by time. */
async function search(db: Queryable, { tenantId, id, state, undelivered, before, limit }: Search): Promise<Found[]> {
  const rows = await db.query(
    deliveriesOf(tenantId)
      .innerJoin("events", (join) => join.on("events.tenantId", "=", tenantId).onRef("events.id", "=", "deliveries.id"))
      .select(["deliveries.id", "type", "integrationId", "occurredAt", "attempts", "lastStatus", "lastError"])
      .select(["nextAttemptAt", "state", "targetVersion", "version"])
      .select(({ fn }) => fn<number>("octet_length", ["body"]).as("bytes"))
      .where((eb) => {
        const conditions = [
          id !== undefined && eb("deliveries.id", "=", id),
          before && eb("deliveries.id", "<", before),
          undelivered && eb("state", "!=", "DELIVERED"),
          state && eb("state", "=", state === "CANCELLED" ? "PENDING" : state),
          state === "PENDING" && eb("targetVersion", "=", eb.ref("version")),
          state === "CANCELLED" && eb("targetVersion", "!=", eb.ref("version")),
        ];
        return eb.and(conditions.flatMap((condition) => condition || []));
      })
      .orderBy("deliveries.id", "desc")
      .limit(limit),
  );
  return rows.map(({ targetVersion, version, bytes, ...row }) => {
    const isCurrent = targetVersion === version;
    const state = row.state === "PENDING" && !isCurrent ? "CANCELLED" : row.state;
    const nextAttemptAt = state === "PENDING" ? row.nextAttemptAt.toISOString() : null;
    const times = { occurredAt: row.occurredAt.toISOString(), nextAttemptAt };
    return { bytes, delivery: { ...row, ...times, state, eventId: row.id, retryable: state === "DEAD" && isCurrent } };
  });
}

export async function findDelivery(db: Queryable, tenantId: string, id: string): Promise<Delivery | undefined> {
  const [found] = await search(db, { tenantId, id, limit: 1 });
  return found?.delivery;
}

export async function pageDeliveries(
  db: Queryable,
  query: { tenantId: string } & DeliveryQuery,
): Promise<DeliveryPage> {
  const { tenantId, limit } = query;
  const found = await search(db, { ...query, limit: limit + 1 });
  const page = found.slice(0, limit);
  const items = query.withEvents ? await withEvents(db, tenantId, page) : page.map(({ delivery }) => delivery);
  const nextBefore = found.length > items.length ? (items.at(-1)?.id ?? null) : null;
  return { items, nextBefore, undelivered: await countUndelivered(db, tenantId) };
}

/** As many of the first as one page can carry. */
async function withEvents(db: Queryable, tenantId: string, found: readonly Found[]): Promise<Delivery[]> {
  const taken: Delivery[] = [];
  let size = 0;
  for (const { delivery, bytes } of found) {
    if (size < PAGE_BYTES) taken.push(delivery);
    size += bytes;
  }
  const ids = taken.map(({ id }) => id);
  const events = await db.query(
    tables.selectFrom("events").select(["id", "body"]).where("tenantId", "=", tenantId).where("id", "=", anyOf(ids)),
  );
  const byId = new Map(events.map(({ id, body }): [string, Delivery["event"]] => [id, JSON.parse(body)]));
  return taken.map((delivery) => ({ ...delivery, event: byId.get(delivery.id) }));
}

async function countUndelivered(db: Queryable, tenantId: string): Promise<DeliveryPage["undelivered"]> {
  const groups = await db.query(
    deliveriesOf(tenantId)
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
