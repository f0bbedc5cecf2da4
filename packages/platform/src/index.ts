export { type Calls, type Implementation, implement } from "./calls/calls.ts";
export { createLocalCalls } from "./calls/local-calls.ts";
export * from "./collections.ts";
export {
  createDatabase,
  type Database,
  type Queryable,
  type Statement,
  takeLock,
  type Write,
  withAfterCommit,
} from "./database/database.ts";
export { openPostgres, type Storage } from "./database/pool.ts";
export { type Param, prepared } from "./database/prepared.ts";
export { isDatabaseReady } from "./database/readiness.ts";
export { rowsAs } from "./database/rows.ts";
export {
  anyOf,
  dbClock,
  dbNow,
  dbNowPlus,
  dbTime,
  excluded,
  expressionBuilder,
  isoTimestamp,
  jsonList,
  jsonObject,
  msSince,
  sql,
  textIn,
} from "./database/sql.ts";
export * from "./database/tables.ts";
export * from "./events/event.ts";
export * from "./events/event-log.ts";
export * from "./events/local-event-log.ts";
export { Outbox } from "./events/outbox.ts";
export * from "./events/subscription.ts";
export * from "./files.ts";
export * from "./hashes.ts";
export { newId, uuidFrom } from "./ids.ts";
export { BYTES_PER_CLAIM } from "./jobs/claim.ts";
export * from "./jobs/job.ts";
export * from "./jobs/queue.ts";
export * from "./lifecycle/batched.ts";
export * from "./lifecycle/carry.ts";
export * from "./lifecycle/deadline.ts";
export * from "./lifecycle/loop.ts";
export * from "./lifecycle/service.ts";
export * from "./lifecycle/start-services.ts";
export * from "./outage.ts";
export * from "./secrets.ts";
export * from "./settings/index.ts";
export * from "./telemetry/log.ts";
export * from "./telemetry/metrics.ts";
