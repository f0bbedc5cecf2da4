import type { Event } from "@falaj/contracts";
import { vi } from "vitest";
import type { Calls, Implementation } from "../calls/calls.ts";
import { createLocalCalls } from "../calls/local-calls.ts";
import { createDatabase, type Database } from "../database/database.ts";
import { openEmbedded } from "../embedded/index.ts";
import { createLocalEventLog } from "../events/local-event-log.ts";
import type { ServiceDefinition } from "../lifecycle/service.ts";
import { startServices } from "../lifecycle/start-services.ts";
import type { Environment } from "../settings/setting.ts";
import { createLogger } from "../telemetry/log.ts";
import { createMetrics, type Metrics } from "../telemetry/metrics.ts";

export interface TestPlatform {
  readonly db: Database;
  readonly calls: Calls;
  readonly metrics: Metrics;
  /** Every event that has reached the log so far. */
  readonly events: readonly Event[];
  /** Publishes as another service would. */
  publish(...events: Event[]): Promise<void>;
  stop(): Promise<void>;
}

/** Runs services on the real platform and a database in memory. `neighbours` answer for the services left out. */
export async function startForTest(
  definitions: readonly ServiceDefinition[],
  { env = {}, neighbours = [] }: { env?: Environment; neighbours?: readonly Implementation[] } = {},
): Promise<TestPlatform> {
  const log = createLogger(process.env.FALAJ_LOG_LEVEL ?? "silent");
  const { pool, close } = await openEmbedded(undefined, log);
  const db = createDatabase(pool);
  const calls = createLocalCalls();
  for (const neighbour of neighbours) calls.serve(neighbour);

  const events: Event[] = [];
  const localLog = createLocalEventLog(db, log);
  const publish = async (batch: readonly Event[]): Promise<void> => {
    await localLog.publish(batch);
    events.push(...batch);
  };
  const metrics = createMetrics();
  const running = await startServices(definitions, {
    env,
    log,
    metrics,
    pool,
    calls,
    eventLog: { ...localLog, publish },
  });
  return { db, calls, metrics, events, publish: (...batch) => publish(batch), stop: () => running.stop().then(close) };
}

/** Repeats a check until it passes, for what follows from events and jobs. */
export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 30_000, interval: 50 });
}
