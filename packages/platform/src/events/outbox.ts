import type { Event } from "@falaj/contracts";
import { chunks } from "../collections.ts";
import type { Database, Write } from "../database/database.ts";
import { anyOf, dbNow, dbTime } from "../database/sql.ts";
import { insertSelected, type PlatformTables, type TableBuilder, tablesIn } from "../database/tables.ts";
import { newId } from "../ids.ts";
import { Queue, type Worker } from "../jobs/queue.ts";
import { messageOf, Unavailable } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";
import type { EventLog } from "./event-log.ts";

const QUEUE = "outbox";
const EVENTS_PER_ROW = 100;

/** A change and its events commit together; a relay then carries the events to the log. */
export class Outbox {
  readonly #db: Database;
  readonly #tables: TableBuilder<PlatformTables>;
  readonly #queue: Queue<readonly Event[]>;

  constructor(service: { name: string; db: Database; log: Logger }) {
    this.#db = service.db;
    this.#tables = tablesIn(service.name);
    this.#queue = new Queue(service, QUEUE);
  }

  add(events: readonly Event[]): Write {
    return this.#queue.add(
      chunks(events, EVENTS_PER_ROW).map((payload) => ({
        tenantId: "",
        id: newId(),
        payload,
        requestId: payload[0]?.requestId ?? "",
      })),
    );
  }

  relay(eventLog: EventLog): Worker {
    return this.#queue.worker({
      batchSize: 50,
      handle: async ({ jobs, done }) => {
        await eventLog.publish(jobs.flatMap(({ payload }) => payload)).catch((cause: unknown) => {
          throw new Unavailable(`The event log is unavailable: ${messageOf(cause)}`, { cause });
        });
        const published = this.#tables
          .selectFrom("jobs")
          .select((eb) => [eb.cast<string>("id", "uuid").as("id"), "payload as events"])
          .where((eb) => eb.and({ queue: QUEUE, tenantId: "", id: anyOf(jobs.map(({ id }) => id)) }));
        const keep = insertSelected(this.#tables.insertInto("publishedEvents"), published).onConflict((conflict) =>
          conflict.doNothing(),
        );
        await this.#db.write(keep, done(jobs));
      },
    });
  }

  /** Consumers skip what they have already had. Returns the number of batches. */
  async republish(since: string): Promise<number> {
    const jobs = this.#tables
      .selectFrom("publishedEvents")
      .select(({ cast, val }) => [
        val(QUEUE).as("queue"),
        val("").as("tenantId"),
        cast<string>("id", "text").as("id"),
        "events as payload",
        val("").as("requestId"),
        dbNow.as("runAt"),
      ])
      .where("publishedAt", ">=", dbTime(since));
    const queued = await this.#db.query(
      insertSelected(this.#tables.insertInto("jobs"), jobs)
        .onConflict((conflict) => conflict.doNothing())
        .returning("id"),
    );
    return queued.length;
  }
}
