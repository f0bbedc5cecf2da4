import { anyOf, BYTES_PER_CLAIM, type Database, every, groupBy, type Worker } from "@falaj/platform";
import { tables } from "#tables";
import { envelopesOf, firstUpTo, type InvoiceSource, sequenceOfPing } from "./envelopes.ts";

const EVENTS_PER_BATCH = 500;
const COLUMNS = ["sequence", "id", "type", "integrationId", "occurredAt", "fields", "bytes"] as const;
const DELIVERY = [
  "state",
  "targetVersion",
  "attempts",
  "spentBefore",
  "lastStatus",
  "lastError",
  "nextAttemptAt",
] as const;

export const eventsOf = (tenantId: string) =>
  tables
    .selectFrom("events")
    .select([...COLUMNS, ...DELIVERY])
    .where("tenantId", "=", tenantId);

const oldEventsOf = (tenantId: string) =>
  tables
    .selectFrom("oldEvents as old")
    .leftJoin("oldDeliveries as delivery", (join) =>
      join.on("delivery.tenantId", "=", tenantId).onRef("delivery.id", "=", "old.id"),
    )
    .select(({ cast, fn, lit }) => [
      "sequence",
      cast<string>("old.id", "uuid").as("id"),
      "type",
      "integrationId",
      "occurredAt",
      "body as fields",
      fn<number>("octet_length", ["body"]).as("bytes"),
      "state",
      "targetVersion",
      fn.coalesce("attempts", lit(0)).as("attempts"),
      fn.coalesce("spentBefore", lit(0)).as("spentBefore"),
      "lastStatus",
      "lastError",
      "nextAttemptAt",
    ])
    .where("old.tenantId", "=", tenantId);

export type Events = ReturnType<typeof eventsOf>;

/**
 * What release 0.2.0 stored: whole envelopes, each with its invoice. They are moved to `events` in the background, and
 * are read where they are until then. Nothing is added to them or changed in them, so a move can be repeated.
 */
export class OldEvents {
  readonly #parts: InvoiceSource & { db: Database };
  #areLeft: boolean;

  static async open(parts: InvoiceSource & { db: Database }): Promise<OldEvents> {
    const found = await parts.db.query(tables.selectFrom("oldEvents").select("id").limit(1));
    return new OldEvents(parts, found.length > 0);
  }

  private constructor(parts: InvoiceSource & { db: Database }, areLeft: boolean) {
    this.#parts = parts;
    this.#areLeft = areLeft;
  }

  /** All of a tenant's events, wherever they are. */
  withMoved(tenantId: string): Events {
    const moved = eventsOf(tenantId);
    return this.#areLeft ? moved.unionAll(oldEventsOf(tenantId).$narrowType<{ sequence: number }>()) : moved;
  }

  /** For a delivery that is about to change. */
  async moveNow(tenantId: string, ids: readonly string[]): Promise<void> {
    if (this.#areLeft) await this.#move(tenantId, ids);
  }

  worker(): Worker {
    return () => {
      let last = { tenantId: "", id: "" };
      const moveBatch = async (): Promise<void> => {
        if (!this.#areLeft) return;
        const next = await this.#parts.db.query(
          tables
            .selectFrom("oldEvents")
            .select(({ fn }) => ["tenantId", "id", fn<number>("octet_length", ["body"]).as("bytes")])
            .where(({ eb, refTuple, tuple }) => eb(refTuple("tenantId", "id"), ">", tuple(last.tenantId, last.id)))
            .orderBy("tenantId")
            .orderBy("id")
            .limit(EVENTS_PER_BATCH),
        );
        const batch = firstUpTo(BYTES_PER_CLAIM, next);
        for (const [tenantId, events] of groupBy(batch, (each) => each.tenantId)) {
          await this.#move(
            tenantId,
            events.map(({ id }) => id),
          );
        }
        last = batch.at(-1) ?? last;
        this.#areLeft = batch.length > 0;
        if (this.#areLeft) loop.wake();
        else this.#parts.log.info("the events of the earlier release have been moved");
      };
      const loop = every(15_000, moveBatch, this.#parts.log);
      loop.wake();
      return loop;
    };
  }

  async #move(tenantId: string, ids: readonly string[]): Promise<void> {
    const { db } = this.#parts;
    const old = await db.query(oldEventsOf(tenantId).where("old.id", "=", anyOf(ids)));
    if (old.length === 0) return;
    const derived = await envelopesOf(
      this.#parts,
      tenantId,
      old.map((event) => ({ ...event, fields: null })),
    );
    const rows = old.map((event, index) => {
      // The copy goes only if the very same text can be made without it.
      const isDerived = JSON.stringify(derived[index]) === event.fields;
      return {
        ...event,
        tenantId,
        sequence: event.sequence ?? sequenceOfPing(event.id),
        fields: isDerived ? null : event.fields,
        bytes: event.type === "inbound-document" ? event.bytes : null,
        nextAttemptAt: event.state === "PENDING" ? event.nextAttemptAt : null,
      };
    });
    await db.write(
      tables.insertRows("events", rows, ["tenantId", ...COLUMNS, ...DELIVERY], {
        orderBy: ["id"],
        onConflict: (conflict) => conflict.doNothing(),
      }),
      (["oldEvents", "oldDeliveries"] as const).map((table) =>
        tables.deleteFrom(table).where("tenantId", "=", tenantId).where("id", "=", anyOf(ids)),
      ),
    );
  }
}
