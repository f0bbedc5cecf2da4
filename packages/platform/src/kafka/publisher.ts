import { setTimeout as sleep } from "node:timers/promises";
import type { Event } from "@falaj/contracts";
import kafkajs, { type Producer, type TopicMessages } from "kafkajs";
import pLimit from "p-limit";
import { groupBy } from "../collections.ts";
import type { Cluster } from "./cluster.ts";
import { createMissingTopics, topicOf } from "./topics.ts";

const ALL_REPLICAS = -1;
const RETRY_FOR_MS = 5000;
const BYTES_PER_REQUEST = 768 * 1024;

export interface Publisher {
  publish(events: readonly Event[]): Promise<void>;
  close(): Promise<void>;
}

/**
 * kafkajs must not retry a send: it skips the brokers that have answered, so it drops in silence the messages of a
 * partition that has just passed to one of them. Its idempotent producer insists on retries, and is not needed, since
 * consumers know an event again by its id. A producer that has failed is replaced, and all is sent anew.
 */
export function createPublisher(cluster: Cluster): Publisher {
  let producer: Producer | undefined;
  const inTurn = pLimit(1);

  const connect = async (): Promise<Producer> => {
    await createMissingTopics(cluster);
    producer = cluster.kafka.producer({
      allowAutoTopicCreation: false,
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      retry: { retries: 0 },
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

  /** A partition that is new, or changing its leader, is soon ready. The outbox waits out anything longer. */
  const persist = async (events: readonly Event[]): Promise<void> => {
    const deadline = performance.now() + RETRY_FOR_MS;
    for (let pauseMs = 100; ; pauseMs *= 2) {
      try {
        return await send(events);
      } catch (error) {
        if (performance.now() + pauseMs > deadline) throw error;
        await sleep(pauseMs);
      }
    }
  };

  return { publish: (events) => inTurn(() => persist(events)), close: () => inTurn(disconnect) };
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
