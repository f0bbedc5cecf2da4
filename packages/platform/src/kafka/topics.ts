import type { EventType } from "@falaj/contracts";
import type { Admin } from "kafkajs";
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

const MOST_REPLICAS = 3;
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
    const ours = topicsOf(cluster, Object.keys(topics) as EventType[]);
    // kafkajs cannot list the topics while any has no leader, even a stranger's on a broker that is down.
    if (await admin.fetchTopicMetadata({ topics: ours }).catch(() => false)) return;
    const existing = await admin.listTopics();
    const missing = ours.filter((name) => !existing.includes(name));
    if (missing.length === 0) return;
    if (cluster.replicas) return createTopics(admin, cluster, missing, cluster.replicas);
    // A topic keeps its number of copies for good, so a broker that is down just now must count too.
    const alive = Math.min(MOST_REPLICAS, (await admin.describeCluster()).brokers.length);
    const named = Math.min(MOST_REPLICAS, cluster.brokers.length);
    await createTopics(admin, cluster, missing, Math.max(alive, named)).catch((error: unknown) => {
      if (named <= alive || !isTooManyReplicas(error)) throw error;
      return createTopics(admin, cluster, missing, alive);
    });
  });
}

async function createTopics(admin: Admin, { partitions }: Cluster, names: string[], replicas: number): Promise<void> {
  const config = {
    // A broker's default may be snappy, lz4 or zstd, which kafkajs cannot read.
    "compression.type": "producer",
    "retention.ms": RETENTION_MS,
    "max.message.bytes": LARGEST_MESSAGE_BYTES,
    "min.insync.replicas": Math.max(1, replicas - 1),
  };
  await admin.createTopics({
    waitForLeaders: false,
    topics: names.map((topic) => ({
      topic,
      numPartitions: partitions,
      replicationFactor: replicas,
      configEntries: Object.entries(config).map(([name, value]) => ({ name, value: String(value) })),
    })),
  });
}

/** The cluster has never had that many brokers. */
function isTooManyReplicas(error: unknown): boolean {
  const { errors = [] } = error as { errors?: { type?: string }[] };
  return errors.some(({ type }) => type === "INVALID_REPLICATION_FACTOR");
}
