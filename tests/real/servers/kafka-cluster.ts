import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { createLogger } from "@falaj/platform";
import { clusterOf, withAdmin } from "../../../packages/platform/src/kafka/cluster.ts";
import { type Kafka, kafkaServer, newClusterId } from "./kafka.ts";
import { freePort, LOOPBACK } from "./ports.ts";
import { becomesReady } from "./server.ts";

export interface KafkaNode extends Kafka {
  readonly id: number;
  /** Holds a folder for each partition. */
  readonly dataFolder: string;
}

export interface Partition {
  readonly topic: string;
  readonly partitionId: number;
  readonly leader: number;
  readonly replicas: number[];
  readonly isr: number[];
}

/** Its `broker` lists all of them. */
export interface KafkaCluster extends Kafka {
  readonly nodes: readonly KafkaNode[];
  partitions(): Promise<Partition[]>;
  /** Resolves when each partition is on the given nodes alone, led by the first. */
  move(partitions: readonly Partition[], ids: number[]): Promise<void>;
  /** Resolves when every copy of every partition has caught up. */
  inSync(): Promise<void>;
}

/** The first brokers are controllers too. They have Kafka's own timeouts, and run as programs, never in containers. */
export async function kafkaCluster(
  folder: string,
  { brokers, controllers }: Record<"brokers" | "controllers", number>,
): Promise<KafkaCluster> {
  const clusterId = newClusterId();
  const ports = await Promise.all(Array.from({ length: brokers }, freePort));
  const shared = {
    "controller.quorum.voters": ports
      .slice(0, controllers)
      .map((port, index) => `${index + 1}@${LOOPBACK}:${port}`)
      .join(","),
    "offsets.topic.replication.factor": String(brokers),
    "offsets.topic.num.partitions": "6",
  };
  const nodeAt = async (port: number, index: number): Promise<KafkaNode> => {
    const id = index + 1;
    const own = join(folder, `kafka-${id}`);
    await mkdir(own);
    const member = { clusterId, controller: index < controllers ? `${LOOPBACK}:${port}` : null };
    const server = await kafkaServer(own, { ...shared, "node.id": String(id) }, member);
    return Object.assign(server, { id, dataFolder: join(own, "kafka") });
  };
  const nodes = await Promise.all(ports.map(nodeAt));
  const broker = nodes.map((node) => node.broker).join(",");
  const cluster = clusterOf({ FALAJ_KAFKA_BROKERS: broker }, createLogger("silent"));

  const partitions = async (): Promise<Partition[]> => {
    const { topics } = await withAdmin(cluster, (admin) => admin.fetchTopicMetadata());
    return topics.flatMap(({ name, partitions }) => partitions.map((partition) => ({ ...partition, topic: name })));
  };
  const untilEach = async (holds: (partition: Partition) => boolean): Promise<void> => {
    const probe = async (): Promise<boolean> => (await partitions()).every(holds);
    if (!(await becomesReady(probe, () => false))) throw new Error("Kafka's partitions did not settle.");
  };
  const all = (action: "start" | "kill") => async () => void (await Promise.all(nodes.map((node) => node[action]())));
  return {
    nodes,
    broker,
    partitions,
    start: all("start"),
    // An orderly stop would wait for the controllers, which are stopping too.
    stop: all("kill"),
    kill: all("kill"),
    inSync: () => untilEach(({ replicas, isr }) => isr.length === replicas.length),
    move: async (moved, ids) => {
      const topics = [...new Set(moved.map(({ topic }) => topic))].map((topic) => ({
        topic,
        partitionAssignment: moved
          .filter((each) => each.topic === topic)
          .map(({ partitionId }) => ({ partition: partitionId, replicas: ids })),
      }));
      await withAdmin(cluster, (admin) => admin.alterPartitionReassignments({ topics }));
      await untilEach(
        ({ topic, partitionId, leader, replicas }) =>
          !moved.some((each) => each.topic === topic && each.partitionId === partitionId) ||
          (leader === ids[0] && replicas.length === ids.length),
      );
    },
  };
}
