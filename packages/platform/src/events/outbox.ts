import type { Event } from "@falaj/contracts";
import { chunks } from "../collections.ts";
import type { Database, Write } from "../database/database.ts";
import { identifier, type Sql, sql } from "../database/sql.ts";
import { newId } from "../ids.ts";
import { Queue, type Worker } from "../jobs/queue.ts";
import { messageOf, Unavailable } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";
import type { EventLog } from "./event-log.ts";

const EVENTS_PER_ROW = 100;

/** A change and its events commit together; a relay then carries the events to the log. */
export class Outbox {
  readonly #db: Database;
  readonly #schema: Sql;
  readonly #queue: Queue<readonly Event[]>;

  constructor(service: { name: string; db: Database; log: Logger }) {
    this.#db = service.db;
    this.#schema = identifier(service.name);
    this.#queue = new Queue(service, "outbox");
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
        const keep = sql`
          INSERT INTO ${this.#schema}.published_events (id, events)
          SELECT id::uuid, payload FROM ${this.#schema}.jobs
          WHERE queue = 'outbox' AND tenant_id = '' AND id = ANY(${jobs.map(({ id }) => id)})
          ON CONFLICT DO NOTHING`;
        await this.#db.write(keep, done(jobs));
      },
    });
  }

  /** Consumers skip what they have already had. Returns the number of batches. */
  async republish(since: string): Promise<number> {
    const queued = await this.#db.query(sql`
      INSERT INTO ${this.#schema}.jobs (queue, tenant_id, id, payload, request_id, run_at)
      SELECT 'outbox', '', id::text, events, '', now() FROM ${this.#schema}.published_events
      WHERE published_at >= ${since}
      ON CONFLICT DO NOTHING RETURNING 1`);
    return queued.length;
  }
}
