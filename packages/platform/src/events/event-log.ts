import type { Event, EventType, ServiceName } from "@falaj/contracts";
import type { Worker } from "../jobs/queue.ts";

export interface Subscriber {
  readonly service: ServiceName;
  readonly types: readonly EventType[];
  /** Resolves once each event has had its effect or become a dead letter. After a rejection they must come again. */
  deliver(events: readonly Event[]): Promise<void>;
}

/** What carries events from outboxes to subscribers: Kafka when deployed, the database in local mode. */
export interface EventLog {
  /** Resolves once the events are durable. Any rejection counts as an outage. */
  publish(events: readonly Event[]): Promise<void>;
  /** Called for every service before any worker starts. The worker must start even while the log is down. */
  subscribe(subscriber: Subscriber): Worker;
}
