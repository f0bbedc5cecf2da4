import type { ServiceName } from "@falaj/contracts";
import type pg from "pg";
import type { Calls, Implementation } from "../calls/calls.ts";
import type { Database } from "../database/database.ts";
import type { Outbox } from "../events/outbox.ts";
import type { Subscription } from "../events/subscription.ts";
import type { Worker } from "../jobs/queue.ts";
import type { Environment } from "../settings/setting.ts";
import type { Logger } from "../telemetry/log.ts";
import type { Metrics } from "../telemetry/metrics.ts";

/** All that a service is given. Nothing in it says whether the service has a process to itself. */
export interface ServiceContext {
  /** Also the name of its PostgreSQL schema. */
  readonly name: ServiceName;
  readonly env: Environment;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly db: Database;
  /** For Prisma's adapter. */
  readonly pool: pg.Pool;
  readonly outbox: Outbox;
  readonly calls: Pick<Calls, "to">;
}

export interface Service {
  readonly calls?: readonly Implementation[];
  readonly subscriptions?: readonly Subscription[];
  readonly workers?: readonly Worker[];
  /** Opens listeners, once every service of the process exists. */
  open?(): Promise<void>;
  /** Closes listeners, letting requests in hand end. Workers are still running. */
  drain?(): Promise<void>;
  /** Frees whatever is left, after the workers have stopped. */
  close?(): Promise<void>;
}

export interface ServiceDefinition {
  readonly name: ServiceName;
  /** The folder that holds its `prisma` folder, from the root of the package. */
  readonly folder: string;
  /** SQL for a database that was just restored, so that nothing is sent that may have left since the backup. */
  readonly afterRestore?: string;
  create(context: ServiceContext): Service | Promise<Service>;
}
