import type { EventType } from "@falaj/contracts";
import { type Cluster, withAdmin } from "./cluster.ts";

/** Events that the same services read share a topic, so that a consumer fetches little that it ignores. */
const topics: Record<EventType, string> = {
  "participant.registered": "participants",
  "participant.released": "participants",
  "document.admitted": "documents",
  "document.received": "documents",
  "document.rejected": "documents",
  "document.marked": "documents",
  "leg.changed": "documents",
  "outage.declared": "documents",
  "mail.requested": "mail",
  "mail.settled": "mail",
  "report.requested": "reports",
  "report.submitted": "receipts",
  "receipt.received": "receipts",
  "action.performed": "actions",
};

const RETENTION_MS = 14 * 86_400_000;
/** An event holds an invoice's header, which may be nearly all of the largest file. One that never fits never leaves. */
const LARGEST_MESSAGE_BYTES = 64 * 1024 * 1024;

export function topicOf({ prefix }: Cluster, type: EventType): string {
  return `${prefix}.${topics[type]}`;
}

export function topicsOf(cluster: Cluster, types: readonly EventType[]): string[] {
  return [...new Set(types.map((type) => topicOf(cluster, type)))];
}

/** A topic that exists is left as it is, so an operator may create or tune them by hand. */
export function createMissingTopics(cluster: Cluster): Promise<void> {
  return withAdmin(cluster, async (admin) => {
    const existing = await admin.listTopics();
    const missing = topicsOf(cluster, Object.keys(topics) as EventType[]).filter((name) => !existing.includes(name));
    if (missing.length === 0) return;
    const replicas = cluster.replicas ?? Math.min(3, (await admin.describeCluster()).brokers.length);
    const config = {
      // A broker's default may be snappy, lz4 or zstd, which kafkajs cannot read.
      "compression.type": "producer",
      "retention.ms": RETENTION_MS,
      "max.message.bytes": LARGEST_MESSAGE_BYTES,
      "min.insync.replicas": Math.max(1, replicas - 1),
    };
    await admin.createTopics({
      waitForLeaders: false,
      topics: missing.map((topic) => ({
        topic,
        numPartitions: cluster.partitions,
        replicationFactor: replicas,
        configEntries: Object.entries(config).map(([name, value]) => ({ name, value: String(value) })),
      })),
    });
  });
}
