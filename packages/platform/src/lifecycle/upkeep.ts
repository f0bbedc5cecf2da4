import { upkeepContract } from "@falaj/contracts/upkeep";
import { implement } from "../calls/calls.ts";
import { dbNow, dbNowPlus } from "../database/sql.ts";
import { tablesIn } from "../database/tables.ts";
import { vacuumGrownTables } from "../database/vacuum.ts";
import { firstIdAt } from "../ids.ts";
import { countDeadLetters, listDeadLetters, replayDeadLetters } from "./dead-letters.ts";
import { every } from "./loop.ts";
import type { Service, ServiceContext } from "./service.ts";

const DAY = 86_400_000;
const KEEP_PUBLISHED_MS = 30 * DAY;
/** Longer than an event can be kept anywhere, so that a repeat is always known. */
const KEEP_CONSUMED_MS = 75 * DAY;

/** What every service does for its operators: dead letters, republishing, queue metrics and pruning. */
export function upkeepOf(context: ServiceContext): Required<Pick<Service, "calls" | "workers">> {
  const { name, db, outbox, log } = context;
  const tables = tablesIn(name);
  watchQueues(context);

  const calls = implement(upkeepContract(name), {
    listDeadLetters: (page) => listDeadLetters(context, page ?? { limit: 100 }),
    countDeadLetters: (filter) => countDeadLetters(context, filter),
    replayDeadLetter: async ({ id }) => ({ found: (await replayDeadLetters(context, { id })) > 0 }),
    replayDeadLetters: (filter) => replayDeadLetters(context, filter),
    republishEvents: async ({ since }) => ({ batches: await outbox.republish(since) }),
  });
  const prune = (): Promise<void> =>
    db.write(
      tables.deleteFrom("publishedEvents").where("publishedAt", "<", dbNowPlus(-KEEP_PUBLISHED_MS)),
      tables.deleteFrom("consumedEvents").where("eventId", "<", firstIdAt(Date.now() - KEEP_CONSUMED_MS)),
    );
  return {
    calls: [calls],
    workers: [() => every(600_000, prune, log), () => every(5000, () => vacuumGrownTables(db, name), log)],
  };
}

function watchQueues({ name: service, db, metrics }: ServiceContext): void {
  const tables = tablesIn(service);
  const jobs = tables.selectFrom("jobs");
  metrics.gauge("falaj_jobs", "Jobs in each queue, due or not.", ["service", "queue"], async () => {
    const queues = await db.query(
      jobs.select(({ fn }) => ["queue", fn.countAll<number>().as("value")]).groupBy("queue"),
    );
    return queues.map(({ queue, value }) => ({ labels: { service, queue }, value }));
  });
  metrics.gauge(
    "falaj_outbox_age_seconds",
    "Age of the oldest event that has not reached the event log.",
    ["service"],
    async () => {
      const outbox = jobs.select(["createdAt", dbNow.as("now")]).where("queue", "=", "outbox");
      const [oldest] = await db.query(outbox.orderBy("createdAt").limit(1));
      return [{ labels: { service }, value: oldest ? (oldest.now.getTime() - oldest.createdAt.getTime()) / 1000 : 0 }];
    },
  );
  metrics.gauge("falaj_dead_letters", "Events and jobs that wait for an operator.", ["service"], async () => {
    const rows = await db.query(tables.selectFrom("deadLetters").select(({ fn }) => fn.countAll<number>().as("value")));
    return rows.map(({ value }) => ({ labels: { service }, value }));
  });
}
