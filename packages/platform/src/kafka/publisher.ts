import type { Event } from "@falaj/contracts";
import kafkajs, { type Producer, type TopicMessages } from "kafkajs";
import pLimit from "p-limit";
import { groupBy } from "../collections.ts";
import { briefRetry, type Cluster } from "./cluster.ts";
import { createMissingTopics, topicOf } from "./topics.ts";

const ALL_REPLICAS = -1;
const BYTES_PER_REQUEST = 768 * 1024;

export interface Publisher {
  publish(events: readonly Event[]): Promise<void>;
  close(): Promise<void>;
}

/**
 * After a failed send kafkajs reuses its sequence numbers. If the broker did store that send, it would acknowledge
 * the next, different one as a duplicate and drop it. So sends take turns, and a producer that has failed is replaced.
 */
export function createPublisher(cluster: Cluster): Publisher {
  let producer: Producer | undefined;
  const inTurn = pLimit(1);

  const connect = async (): Promise<Producer> => {
    await createMissingTopics(cluster);
    producer = cluster.kafka.producer({
      idempotent: true,
      maxInFlightRequests: 1,
      allowAutoTopicCreation: false,
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      retry: briefRetry,
    });
    await producer.connect();
    return producer;
  };
  const disconnect = async (): Promise<void> => {
    const spent = producer;
    producer = undefined;
    await spent?.disconnect();
  };
  const send = async (events: readonly Event[]): Promise<void> => {
    try {
      const connected = producer ?? (await connect());
      for (const topicMessages of requestsFor(cluster, events)) {
        await connected.sendBatch({ topicMessages, acks: ALL_REPLICAS, timeout: 15_000 });
      }
    } catch (error) {
      await disconnect();
      throw error;
    }
  };

  return { publish: (events) => inTurn(() => send(events)), close: () => inTurn(disconnect) };
}

function requestsFor(cluster: Cluster, events: readonly Event[]): TopicMessages[][] {
  let bytes = 0;
  const records = events.map((event) => {
    const value = Buffer.from(JSON.stringify(event));
    bytes += value.length;
    return {
      request: Math.floor(bytes / BYTES_PER_REQUEST),
      topic: topicOf(cluster, event.type),
      message: { key: `${event.tenantId ?? ""}/${event.subject}`, value, headers: { type: event.type } },
    };
  });
  return [...groupBy(records, ({ request }) => request).values()].map((ofRequest) =>
    [...groupBy(ofRequest, ({ topic }) => topic)].map(([topic, ofTopic]) => ({
      topic,
      messages: ofTopic.map(({ message }) => message),
    })),
  );
}
