import { setTimeout as sleep } from "node:timers/promises";
import type { Event, ServiceName } from "@falaj/contracts";
import type { Batch, Consumer, EachBatchPayload } from "kafkajs";
import type { Subscriber } from "../events/event-log.ts";
import { batched } from "../lifecycle/batched.ts";
import type { Running } from "../lifecycle/loop.ts";
import { messageOf, storable } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";
import { briefRetry, type Cluster } from "./cluster.ts";
import { createMissingTopics, topicsOf } from "./topics.ts";

const HEARTBEAT_MS = 2000;
/** How long the partitions of a killed replica wait for another. */
const SESSION_TIMEOUT_MS = 10_000;
const RETRY_MS = 1000;
const PARTITIONS_AT_ONCE = 64;

interface Consuming {
  readonly cluster: Cluster;
  readonly subscriber: Subscriber;
  readonly log: Logger;
  readonly stopping: AbortSignal;
}

interface Session extends Consuming {
  /** Ends the session, for events that this replica has long been unable to take. */
  withdraw(events: Event[]): void;
}

export function groupOf({ prefix }: Cluster, service: ServiceName): string {
  return `${prefix}.${service}`;
}

/** Whatever ends a session, another begins, on new connections and from the committed offsets. */
export function startConsumer(cluster: Cluster, subscriber: Subscriber, log: Logger): Running {
  const stop = new AbortController();
  const consuming = { cluster, subscriber, log, stopping: stop.signal };
  const ended = (async (): Promise<void> => {
    while (!stop.signal.aborted) {
      const refused = await runSession(consuming).catch((error: unknown) =>
        log.warn({ reason: messageOf(error) }, "Kafka consumer will start again"),
      );
      // Another replica may take these meanwhile. They show when this one is fit to return.
      do await pause(stop.signal);
      while (refused && !stop.signal.aborted && !(await isDelivered(consuming, refused)));
    }
  })();
  return {
    stop: () => {
      stop.abort();
      return ended;
    },
  };
}

/** Resolves when stopped, or with the events for which it has withdrawn. Rejects when the consumer crashes. */
async function runSession(consuming: Consuming): Promise<Event[] | undefined> {
  const { cluster, subscriber, log, stopping } = consuming;
  await createMissingTopics(cluster);
  const consumer = cluster.kafka.consumer({
    groupId: groupOf(cluster, subscriber.service),
    allowAutoTopicCreation: false,
    sessionTimeout: SESSION_TIMEOUT_MS,
    rebalanceTimeout: 30_000,
    heartbeatInterval: HEARTBEAT_MS,
    maxWaitTimeInMs: HEARTBEAT_MS,
    maxBytes: 4 * 1024 * 1024,
    retry: { ...briefRetry, restartOnFailure: async () => false },
  });
  const end = new AbortController();
  const onStop = (): void => end.abort();
  let refused: Event[] | undefined;
  const withdraw = (events: Event[]): void => {
    log.warn("Kafka consumer leaves its partitions to other replicas");
    refused = events;
    end.abort();
  };
  const ended = new Promise<Error | undefined>((resolve) => {
    end.signal.addEventListener("abort", () => resolve(undefined));
    consumer.on(consumer.events.CRASH, ({ payload }) => resolve(payload.error));
  });
  stopping.addEventListener("abort", onStop);

  try {
    await consumer.connect();
    await consumer.subscribe({ topics: topicsOf(cluster, subscriber.types), fromBeginning: true });
    if (stopping.aborted) return;
    await consumer.run({
      autoCommit: false,
      partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
      eachBatch: handlerFor({ ...consuming, stopping: end.signal, withdraw }, consumer),
    });
    const crash = await ended;
    if (crash) throw crash;
    return refused;
  } finally {
    stopping.removeEventListener("abort", onStop);
    await consumer.disconnect();
  }
}

/** The partitions of one fetch have their effect together, and only then are their offsets committed. */
function handlerFor(session: Session, consumer: Consumer): (payload: EachBatchPayload) => Promise<void> {
  const handle = async (payloads: readonly EachBatchPayload[]): Promise<undefined[]> => {
    const batches = payloads.map(({ batch }) => batch);
    const events = batches.flatMap((batch) => eventsOf(session, batch));
    if (payloads[0] && events.length > 0) await deliver(session, events, payloads[0].heartbeat);
    await consumer.commitOffsets(
      batches.map((batch) => ({
        topic: batch.topic,
        partition: batch.partition,
        offset: String(BigInt(batch.lastOffset()) + 1n),
      })),
    );
    return [];
  };
  return batched(handle, { size: PARTITIONS_AT_ONCE, concurrency: 1 });
}

/**
 * Waits out a brief outage of the subscriber without leaving the group. A longer one may be this replica's alone, so
 * it holds its partitions no longer than a dead one would. A rebalance or a stop ends the wait.
 */
async function deliver(session: Session, events: Event[], heartbeat: () => Promise<void>): Promise<void> {
  const { stopping, withdraw } = session;
  const deadline = performance.now() + SESSION_TIMEOUT_MS;
  const beating = setInterval(() => heartbeat().catch(() => {}), HEARTBEAT_MS);
  try {
    while (true) {
      stopping.throwIfAborted();
      if (await isDelivered(session, events)) return;
      if (performance.now() > deadline) withdraw(events);
      await pause(stopping);
      await heartbeat();
    }
  } finally {
    clearInterval(beating);
  }
}

async function isDelivered({ subscriber, log }: Consuming, events: Event[]): Promise<boolean> {
  try {
    await subscriber.deliver(events);
    return true;
  } catch (error) {
    log.warn({ reason: messageOf(error), events: events.length }, "events will be delivered again");
    return false;
  }
}

/** A type that this release does not read is skipped. A malformed event is passed on, to become a dead letter. */
function eventsOf({ subscriber }: Consuming, { topic, partition, messages }: Batch): Event[] {
  return messages.flatMap(({ headers, value, offset }) => {
    const type = subscriber.types.find((each) => each === String(headers?.type));
    if (!type) return [];
    const event = parsed(String(value));
    // A dead letter is stored under these.
    if (event && [event.id, event.requestId, event.tenantId ?? ""].every(isStorableText))
      return [{ ...event, type } as Event];
    const place = `${topic}/${partition}/${offset}`;
    return [{ type, id: place, requestId: place, message: String(value) } as unknown as Event];
  });
}

function parsed(text: string): Partial<Event> | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isStorableText(value: unknown): boolean {
  return typeof value === "string" && storable(value) === value;
}

function pause(stopping: AbortSignal): Promise<void> {
  return sleep(RETRY_MS, undefined, { signal: stopping }).catch(() => {});
}
