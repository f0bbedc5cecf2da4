import type { EventLog } from "../events/event-log.ts";
import type { Environment } from "../settings/setting.ts";
import type { Logger } from "../telemetry/log.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import { clusterOf } from "./cluster.ts";
import { startConsumer } from "./consumer.ts";
import { lagOf } from "./lag.ts";
import { createPublisher } from "./publisher.ts";

export interface KafkaEventLog extends EventLog {
  /** After the relays have stopped. */
  close(): Promise<void>;
}

/** Connects only when it is used, so a service starts and takes requests while Kafka is down. */
export function createKafkaEventLog(env: Environment, log: Logger, metrics: Metrics): KafkaEventLog {
  const cluster = clusterOf(env, log);
  return {
    ...createPublisher(cluster),
    subscribe: (subscriber) => {
      metrics.gauge("falaj_consumer_lag", "Events that a service has yet to consume.", ["service", "topic"], () =>
        lagOf(cluster, subscriber),
      );
      return () => startConsumer(cluster, subscriber, log.child({ service: subscriber.service }));
    },
  };
}
