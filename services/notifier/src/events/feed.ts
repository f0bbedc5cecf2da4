import type { CallbackEvent, EventPage } from "@falaj/contracts/callbacks";
import { groupBy, insertSelected, type Queryable, type Write } from "@falaj/platform";
import { tables } from "#tables";

/** An inbound document may be megabytes long, so a page also ends once it has reached this size. */
export const PAGE_BYTES = 4 * 1024 * 1024;

export function storeEvents(entries: readonly { envelope: CallbackEvent; sequence?: number }[]): Write {
  const rows = entries.map(({ envelope, sequence }) => ({ ...envelope, sequence, body: JSON.stringify(envelope) }));
  return tables.insertRows("events", rows, [
    "tenantId",
    "id",
    "sequence",
    "type",
    "integrationId",
    "occurredAt",
    "body",
  ]);
}

/**
 * Numbers envelopes, and returns the write that stores them. Each tenant's feed stays locked until the transaction
 * ends, so no number becomes visible before a lower one, and a reader's cursor never passes a slow transaction.
 */
export async function appendToFeeds(tx: Queryable, envelopes: readonly CallbackEvent[]): Promise<Write> {
  const byTenant = groupBy(envelopes, ({ tenantId }) => tenantId);
  const counts = [...byTenant].map(([tenantId, { length }]) => ({ tenantId, length }));
  // Locked in one order, so that two batches cannot deadlock.
  const added = tables
    .selectFrom(tables.rowsOf("feeds", "added", counts, ["tenantId", "length"]))
    .select(["tenantId", "length"]);
  const feeds = await tx.query(
    insertSelected(tables.insertInto("feeds"), added.orderBy("tenantId"))
      .onConflict((conflict) =>
        conflict
          .column("tenantId")
          .doUpdateSet((eb) => ({ length: eb("feeds.length", "+", eb.ref("excluded.length")) })),
      )
      .returningAll(),
  );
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
  const page = tables
    .selectFrom("events")
    .select((eb) => {
      const size = eb.fn<number>("octet_length", ["body"]);
      return [
        "sequence",
        "body",
        eb(
          eb.fn.sum<number>(size).over((over) => over.orderBy("sequence")),
          "-",
          size,
        ).as("bytesBefore"),
      ];
    })
    .where("tenantId", "=", tenantId)
    .where("sequence", ">", after)
    .orderBy("sequence")
    .limit(limit);
  const rows = await db.query(
    tables
      .selectFrom(page.as("page"))
      .select(["sequence", "body"])
      .where("bytesBefore", "<", PAGE_BYTES)
      .orderBy("sequence"),
  );
  return { items: rows.map(({ body }) => JSON.parse(body)), nextAfter: rows.at(-1)?.sequence ?? after };
}
