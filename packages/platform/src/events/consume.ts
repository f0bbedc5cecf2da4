import type { Event } from "@falaj/contracts";
import type { Database } from "../database/database.ts";
import { insertSelected, type PlatformTables, type TableBuilder, tablesIn } from "../database/tables.ts";
import { headroom } from "../fairness/index.ts";
import { BYTES_PER_CLAIM } from "../jobs/claim.ts";
import { Queue, type Worker } from "../jobs/queue.ts";
import { isOutage } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";
import type { Subscription } from "./subscription.ts";

/** An event that failed by itself, or that an operator has replayed. */
interface Retry {
  readonly subscription: string;
  readonly event: Event;
}

export const RETRY_QUEUE = "replays";
const EVENTS_PER_TRANSACTION = 500;

/** Gives each event its effect once. One that faults is tried again as a job, and only then becomes a dead letter. */
export class Consumer {
  readonly #db: Database;
  readonly #log: Logger;
  readonly #tables: TableBuilder<PlatformTables>;
  readonly #subscriptions: readonly Subscription[];
  readonly #retries: Queue<Retry>;

  constructor(service: { name: string; db: Database; log: Logger }, subscriptions: readonly Subscription[]) {
    this.#db = service.db;
    this.#log = service.log;
    this.#tables = tablesIn(service.name);
    this.#subscriptions = subscriptions;
    this.#retries = new Queue(service, RETRY_QUEUE);
  }

  /** It rejects only for an outage, and only after every subscription has tried. */
  async consume(events: readonly Event[]): Promise<void> {
    const distinct = [...new Map(events.map((event) => [event.id, event])).values()];
    const results = await Promise.allSettled(
      this.#subscriptions.map(async (subscription) => {
        const wanted = distinct.filter(({ type }) => subscription.types.includes(type));
        for (const batch of batchesOf(wanted, subscription)) await this.#applyOrPostpone(subscription, batch);
      }),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  retrier(): Worker {
    return this.#retries.worker({
      handle: async ({ jobs }) => {
        for (const { payload } of jobs) {
          const subscription = this.#subscriptions.find(({ name }) => name === payload.subscription);
          if (!subscription) throw new Error(`This release has no subscription ${payload.subscription}.`);
          await this.#applyOnce(subscription, [payload.event]);
        }
      },
      deadLetterOf: ({ payload: { subscription, event } }) => ({
        kind: "event",
        source: subscription,
        itemId: event.id,
        tenantId: event.tenantId ?? "",
        payload: event,
      }),
    });
  }

  async #applyOrPostpone(subscription: Subscription, events: readonly Event[]): Promise<void> {
    try {
      await this.#applyOnce(subscription, events);
    } catch (error) {
      if (isOutage(error)) throw error;
      for (const event of events) {
        await (events.length > 1
          ? this.#applyOrPostpone(subscription, [event])
          : this.#postpone(subscription, event, error));
      }
    }
  }

  async #postpone({ name: subscription }: Subscription, event: Event, err: unknown): Promise<void> {
    const { id, requestId } = event;
    const job = {
      tenantId: "",
      id: `${subscription}/${id}`,
      payload: { subscription, event },
      requestId,
      delayMs: 1000,
    };
    await this.#db.write(this.#retries.add([job]));
    this.#log.error({ err, eventId: id, requestId }, "event will be tried again");
  }

  async #applyOnce(subscription: Subscription, events: readonly Event[]): Promise<void> {
    const prepared = await subscription.prepare(events);
    const rows = events.map(({ id }) => ({ eventId: id, subscription: subscription.name }));
    const consumed = this.#tables
      .selectFrom(this.#tables.rowsOf("consumedEvents", "consumed", rows, ["eventId", "subscription"]))
      .select(["eventId", "subscription"])
      .orderBy("eventId");
    await this.#db.transaction(async (tx) => {
      const recorded = await tx.query(
        insertSelected(this.#tables.insertInto("consumedEvents"), consumed)
          .onConflict((conflict) => conflict.doNothing())
          .returning("eventId"),
      );
      const freshIds = new Set(recorded.map(({ eventId }) => eventId));
      const fresh = events.filter(({ id }) => freshIds.has(id));
      if (fresh.length > 0) await subscription.apply(tx, fresh, prepared);
    });
  }
}

/** Like a claim, a batch ends with the event that takes it past its size. */
function* batchesOf(events: readonly Event[], { bytesOf }: Subscription): Generator<Event[]> {
  let batch: Event[] = [];
  let bytes = 0;
  for (const event of events) {
    batch.push(event);
    bytes += bytesOf?.(event) ?? 0;
    if (batch.length < headroom.batchSize(EVENTS_PER_TRANSACTION) && bytes < BYTES_PER_CLAIM) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
