import type { Event } from "@falaj/contracts";
import { type DeadLetter, upkeepContract } from "@falaj/contracts/upkeep";
import { implement } from "../calls/calls.ts";
import { identifier, type Sql, sql } from "../database/sql.ts";
import { vacuumGrownTables } from "../database/vacuum.ts";
import { consume } from "../events/consume.ts";
import type { Subscription } from "../events/subscription.ts";
import { firstIdAt } from "../ids.ts";
import { Queue } from "../jobs/queue.ts";
import { every } from "./loop.ts";
import type { Service, ServiceContext } from "./service.ts";

const DAY = 86_400_000;
const KEEP_PUBLISHED_MS = 30 * DAY;
/** Longer than an event can be kept anywhere, so that a repeat is always known. */
const KEEP_CONSUMED_MS = 75 * DAY;

/** What every service does for its operators: dead letters, republishing, queue metrics and pruning. */
export function upkeepOf(
  context: ServiceContext,
  subscriptions: readonly Subscription[],
): Required<Pick<Service, "calls" | "workers">> {
  const { name, db, outbox, log } = context;
  const schema = identifier(name);
  const replays = new Queue<{ subscription: string; event: Event }>(context, "replays");
  watchQueues(context);

  const calls = implement(upkeepContract(name), {
    listDeadLetters: async () => {
      const letters = await db.query<Omit<DeadLetter, "failedAt"> & { failedAt: Date }>(sql`
        SELECT id, kind, source, nullif(tenant_id, '') AS tenant_id, payload, error, failed_at
        FROM ${schema}.dead_letters ORDER BY failed_at DESC LIMIT 100`);
      return letters.map((letter) => ({ ...letter, failedAt: letter.failedAt.toISOString() }));
    },
    replayDeadLetter: async ({ id }) => {
      const found = await db.query(sql`
        WITH letter AS (DELETE FROM ${schema}.dead_letters WHERE id = ${id} RETURNING *), queued AS (
          INSERT INTO ${schema}.jobs (queue, tenant_id, id, payload, request_id, run_at)
          SELECT source, tenant_id, item_id, payload, request_id, now() FROM letter WHERE kind = 'job'
          UNION ALL
          SELECT 'replays', '', id::text, json_build_object('subscription', source, 'event', payload), request_id, now()
          FROM letter WHERE kind = 'event'
          ON CONFLICT DO NOTHING)
        SELECT id FROM letter`);
      await db.write(replays.runNow());
      return { found: found.length > 0 };
    },
    republishEvents: async ({ since }) => ({ batches: await outbox.republish(since) }),
  });

  const replayer = replays.worker({
    handle: async ({ jobs }) => {
      for (const { payload } of jobs) {
        const failedIn = subscriptions.filter((each) => each.name === payload.subscription);
        await consume(context, failedIn, [payload.event]);
      }
    },
  });
  const prune = (): Promise<void> =>
    db.write(
      sql`DELETE FROM ${schema}.published_events WHERE published_at < ${new Date(Date.now() - KEEP_PUBLISHED_MS)}`,
      sql`DELETE FROM ${schema}.consumed_events WHERE event_id < ${firstIdAt(Date.now() - KEEP_CONSUMED_MS)}`,
    );
  return {
    calls: [calls],
    workers: [
      ...(subscriptions.length > 0 ? [replayer] : []),
      () => every(600_000, prune, log),
      () => every(5000, () => vacuumGrownTables(db, name), log),
    ],
  };
}

function watchQueues({ name: service, db, metrics }: ServiceContext): void {
  const schema = identifier(service);
  metrics.gauge("falaj_jobs", "Jobs in each queue, due or not.", ["service", "queue"], async () => {
    const queues = await db.query<{ queue: string; value: number }>(
      sql`SELECT queue, count(*) AS value FROM ${schema}.jobs GROUP BY queue`,
    );
    return queues.map(({ queue, value }) => ({ labels: { service, queue }, value }));
  });
  const ofService = (name: string, help: string, value: Sql): void =>
    metrics.gauge(name, help, ["service"], async () => {
      const [row] = await db.query<{ value: number | null }>(sql`SELECT (${value})::float8 AS value`);
      return [{ labels: { service }, value: row?.value ?? 0 }];
    });
  ofService(
    "falaj_outbox_age_seconds",
    "Age of the oldest event that has not reached the event log.",
    sql`SELECT extract(epoch FROM now() - min(created_at)) FROM ${schema}.jobs WHERE queue = 'outbox'`,
  );
  ofService(
    "falaj_dead_letters",
    "Events and jobs that wait for an operator.",
    sql`SELECT count(*) FROM ${schema}.dead_letters`,
  );
}
