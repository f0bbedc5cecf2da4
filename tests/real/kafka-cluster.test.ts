import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { createLogger, createMetrics, newEvent } from "@falaj/platform";
import { createKafkaEventLog } from "@falaj/platform/kafka";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { kafkaCluster } from "./servers/kafka-cluster.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";
import { usesContainers } from "./servers/server.ts";

describe.skipIf(usesContainers())("two brokers (with FALAJ_TEST_SERVERS=programs)", () => {
  let folder;
  let kafka;
  beforeAll(async () => {
    folder = await scratchFolder();
    kafka = await kafkaCluster(folder, { brokers: 2, controllers: 1 });
    await kafka.start();
  });
  afterAll(async () => {
    await kafka.stop();
    rmSync(folder, { recursive: true });
  });

  function aLog(settings) {
    const prefix = randomUUID();
    const metrics = createMetrics();
    const env = {
      FALAJ_KAFKA_BROKERS: kafka.broker,
      FALAJ_KAFKA_PREFIX: prefix,
      FALAJ_KAFKA_PARTITIONS: "2",
      ...settings,
    };
    const log = createKafkaEventLog(env, createLogger("silent"), metrics);
    onTestFinished(() => log.close());
    log.subscribe({ service: "audit", types: ["leg.changed"], deliver: async () => {} });
    const publish = (count) =>
      log.publish(
        Array.from({ length: count }, (_, n) =>
          newEvent("leg.changed", { tenantId: "a", subject: `${n}`, requestId: "r" }, {}),
        ),
      );
    return {
      publish,
      close: log.close,
      // A new topic's leaders take a moment.
      open: () => expect.poll(() => publish(20).then(() => true)).toBe(true),
      stored: async () => Number(/^falaj_consumer_lag\{.* (\d+)$/m.exec(await metrics.render())?.[1]),
      partitions: async () => (await kafka.partitions()).filter(({ topic }) => topic === `${prefix}.documents`),
    };
  }

  const copiesOf = async (log) => (await log.partitions()).map(({ replicas }) => replicas.length);

  test("each get a copy of a new topic, even when a third is named that never was", async () => {
    const log = aLog({ FALAJ_KAFKA_BROKERS: `${kafka.broker},${kafka.nodes[0].broker}` });
    await log.open();
    expect(await copiesOf(log)).toEqual([2, 2]);
  });

  test("each get a copy of a topic that is made while one is down", async () => {
    await kafka.nodes[1].stop();
    const log = aLog();
    await log.open();
    expect(await copiesOf(log)).toEqual([2, 2]);
    await kafka.nodes[1].start();
    await kafka.inSync();
  });

  test("lose no event when a partition has passed from one to the other", async () => {
    const log = aLog({ FALAJ_KAFKA_REPLICAS: "1" });
    await log.open();
    const [first, second] = await log.partitions();
    await kafka.move([first], [second.leader]);
    const before = await vi.waitUntil(log.stored, { timeout: 30_000 });
    await log.publish(20);
    await expect.poll(log.stored, { timeout: 30_000 }).toBeGreaterThanOrEqual(before + 20);
  });

  test("take events when one is down, though another's topic has no leader then", async () => {
    const [ours, theirs] = [aLog(), aLog({ FALAJ_KAFKA_REPLICAS: "1" })];
    await ours.open();
    await theirs.open();
    await kafka.nodes[1].stop();
    await expect.poll(() => kafka.partitions().catch(String)).toMatch("no leader");
    await ours.close();
    await ours.open();
  });
});
