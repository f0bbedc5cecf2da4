import type { EventPage } from "@falaj/contracts/callbacks";
import { type Database, groupBy, insertSelected, type Queryable } from "@falaj/platform";
import { tables } from "#tables";
import type { Target } from "../targets/targets.ts";
import { ENVELOPE_COLUMNS, envelopesOf, type InvoiceSource } from "./envelopes.ts";
import type { OldEvents } from "./old-events.ts";

/** An inbound document may be megabytes long, so a page also ends once it has reached this size. */
export const PAGE_BYTES = 4 * 1024 * 1024;

export interface EventSource extends InvoiceSource {
  readonly db: Database;
  readonly old: OldEvents;
}

interface Numbered<Event> {
  readonly event: Event;
  readonly sequence: number;
  /** Its tenant's, if that is enabled. */
  readonly target: Pick<Target, "version" | "savedAt"> | undefined;
}

/**
 * Each tenant's feed stays locked until the transaction ends, so no number becomes visible before a lower one, and a
 * reader's cursor never passes a slow transaction.
 */
export async function numberInFeeds<Event extends { tenantId: string }>(
  tx: Queryable,
  events: readonly Event[],
): Promise<Numbered<Event>[]> {
  const byTenant = groupBy(events, ({ tenantId }) => tenantId);
  const counts = [...byTenant].map(([tenantId, { length }]) => ({ tenantId, length }));
  // Locked in one order, so that two batches cannot deadlock.
  const added = tables
    .selectFrom(tables.rowsOf("feeds", "added", counts, ["tenantId", "length"]))
    .select(["tenantId", "length"]);
  const grow = insertSelected(tables.insertInto("feeds"), added.orderBy("tenantId"))
    .onConflict((conflict) =>
      conflict.column("tenantId").doUpdateSet((eb) => ({ length: eb("feeds.length", "+", eb.ref("excluded.length")) })),
    )
    .returningAll();
  const feeds = await tx.query(
    tables
      .with("grown", () => grow)
      .selectFrom("grown")
      .leftJoin("targets", (join) => join.onRef("targets.tenantId", "=", "grown.tenantId").on("enabled", "=", true))
      .select(["grown.tenantId", "length", "version", "savedAt"]),
  );
  return feeds.flatMap(({ tenantId, length, version, savedAt }) => {
    const own = byTenant.get(tenantId) ?? [];
    const target = version && savedAt ? { version, savedAt } : undefined;
    return own.map((event, index) => ({ event, target, sequence: length - own.length + index + 1 }));
  });
}

export async function listEvents(
  source: EventSource,
  { tenantId, after, limit }: { tenantId: string; after: number; limit: number },
): Promise<EventPage> {
  const from = Math.max(after, 0);
  const page = tables
    .selectFrom(source.old.withMoved(tenantId).as("events"))
    .select(["sequence", ...ENVELOPE_COLUMNS])
    .select((eb) => {
      const size = eb.fn.coalesce("bytes", eb.lit(0));
      const sizeSoFar = eb.fn.sum<number>(size).over((over) => over.orderBy("sequence"));
      return eb(sizeSoFar, "-", size).as("bytesBefore");
    })
    // A feed's numbers have no gaps.
    .where("sequence", ">", from)
    .where("sequence", "<=", from + limit);
  const rows = await source.db.query(
    tables.selectFrom(page.as("page")).selectAll().where("bytesBefore", "<", PAGE_BYTES).orderBy("sequence"),
  );
  return { items: await envelopesOf(source, tenantId, rows), nextAfter: rows.at(-1)?.sequence ?? after };
}
