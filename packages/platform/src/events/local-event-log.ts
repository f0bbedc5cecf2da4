import type { Event, EventType } from "@falaj/contracts";
import type { Database } from "../database/database.ts";
import { newId } from "../ids.ts";
import { Queue } from "../jobs/queue.ts";
import type { Logger } from "../telemetry/log.ts";
import type { EventLog } from "./event-log.ts";

/** For services that share a process and a database. Each has an inbox of its own, so none holds up another. */
export function createLocalEventLog(db: Database, log: Logger): EventLog {
  const inboxes: { types: readonly EventType[]; queue: Queue<readonly Event[]> }[] = [];
  return {
    publish: (events) =>
      db.write(
        inboxes.map(({ types, queue }) => {
          const payload = events.filter(({ type }) => types.includes(type));
          return queue.add(payload[0] ? [{ tenantId: "", id: newId(), payload, requestId: payload[0].requestId }] : []);
        }),
      ),
    subscribe: ({ service, types, deliver }) => {
      const queue = new Queue<readonly Event[]>({ name: service, db, log: log.child({ service }) }, "inbox");
      inboxes.push({ types, queue });
      return queue.worker({ batchSize: 20, handle: ({ jobs }) => deliver(jobs.flatMap(({ payload }) => payload)) });
    },
  };
}
