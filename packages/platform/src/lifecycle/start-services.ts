import type pg from "pg";
import type { Calls } from "../calls/calls.ts";
import { createDatabase } from "../database/database.ts";
import { migrate } from "../database/migrate.ts";
import { Consumer } from "../events/consume.ts";
import type { EventLog } from "../events/event-log.ts";
import { Outbox } from "../events/outbox.ts";
import { productPath } from "../files.ts";
import type { Worker } from "../jobs/queue.ts";
import { type Environment, readSettings } from "../settings/setting.ts";
import { processSettings } from "../settings/settings.ts";
import type { Logger } from "../telemetry/log.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import type { Running } from "./loop.ts";
import type { Service, ServiceContext, ServiceDefinition } from "./service.ts";
import { upkeepOf } from "./upkeep.ts";

/** The parts that differ between local mode and a deployed service. */
export interface Runtime {
  readonly env: Environment;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly pool: pg.Pool;
  readonly calls: Calls;
  readonly eventLog: EventLog;
}

/** Migrates, creates and starts services. They stop in phases: listeners, then workers, then the rest. */
export async function startServices(definitions: readonly ServiceDefinition[], runtime: Runtime): Promise<Running> {
  const { backgroundWork } = readSettings(processSettings, runtime.env);
  const services: Service[] = [];
  const workers: Worker[] = [];
  let running: Running[] = [];
  const stop = async (): Promise<void> => {
    await Promise.all(services.map((service) => service.drain?.()));
    await Promise.all(running.map((worker) => worker.stop()));
    await Promise.all(services.map((service) => service.close?.()));
  };

  try {
    for (const definition of definitions) {
      const context = await prepareContext(definition, runtime);
      const service = await definition.create(context);
      services.push(service);
      workers.push(...connect(service, context, runtime));
    }
    for (const service of services) await service.open?.();
    running = backgroundWork ? workers.map((start) => start()) : [];
    return { stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export async function migrateService(
  pool: pg.Pool,
  { name, folder }: Omit<ServiceDefinition, "create">,
): Promise<void> {
  await migrate(pool, name, [productPath("packages/platform/prisma"), productPath(folder, "prisma")]);
}

async function prepareContext(definition: ServiceDefinition, runtime: Runtime): Promise<ServiceContext> {
  const { name } = definition;
  const { env, metrics, pool, calls } = runtime;
  await migrateService(pool, definition);
  const base = { name, db: createDatabase(pool), log: runtime.log.child({ service: name }) };
  return { ...base, env, metrics, pool, calls, outbox: new Outbox(base) };
}

/** Serves a service's calls, subscribes it to its events, and returns all of its background work. */
function connect(service: Service, context: ServiceContext, { calls, eventLog }: Runtime): Worker[] {
  const { subscriptions = [] } = service;
  const upkeep = upkeepOf(context);
  for (const implementation of [...(service.calls ?? []), ...upkeep.calls]) calls.serve(implementation);

  const workers = [...(service.workers ?? []), ...upkeep.workers, context.outbox.relay(eventLog)];
  if (subscriptions.length === 0) return workers;
  const consumer = new Consumer(context, subscriptions);
  const subscriber = eventLog.subscribe({
    service: context.name,
    types: [...new Set(subscriptions.flatMap(({ types }) => types))],
    deliver: (events) => consumer.consume(events),
  });
  return [...workers, subscriber, consumer.retrier()];
}
