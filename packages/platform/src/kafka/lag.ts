import type { Subscriber } from "../events/event-log.ts";
import type { Reading } from "../telemetry/metrics.ts";
import { type Cluster, withAdmin } from "./cluster.ts";
import { groupOf } from "./consumer.ts";
import { topicsOf } from "./topics.ts";

/** Asked of the brokers, not of the consumer, so that it keeps rising while a consumer is stuck. */
export function lagOf(cluster: Cluster, { service, types }: Subscriber): Promise<Reading[]> {
  return withAdmin(cluster, async (admin) => {
    const groups = await admin.fetchOffsets({ groupId: groupOf(cluster, service), topics: topicsOf(cluster, types) });
    const readings: Reading[] = [];
    for (const { topic, partitions } of groups) {
      const committed = new Map(partitions.map(({ partition, offset }) => [partition, Number(offset)]));
      const behind = (await admin.fetchTopicOffsets(topic)).map(
        ({ partition, low, high }) => Number(high) - Math.max(Number(low), committed.get(partition) ?? 0),
      );
      readings.push({ labels: { service, topic }, value: behind.reduce((total, count) => total + count, 0) });
    }
    return readings;
  });
}
