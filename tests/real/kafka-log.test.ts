import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { createLogger, createMetrics, newEvent } from "@falaj/platform";
import { createKafkaEventLog } from "@falaj/platform/kafka";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { selfSignedCertificate } from "./servers/certificate.ts";
import { kafkaServer } from "./servers/kafka.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const folder = await scratchFolder();
const { keyFile, certificateFile } = selfSignedCertificate(folder);
const asProperty = (file) => readFileSync(file, "utf8").replaceAll("\n", "\\n");
const password = randomUUID();

// The deployment's broker speaks plain text, so this one covers TLS and SASL.
const kafka = await kafkaServer(folder, {
  // Every test here reads what it wrote, which kafkajs could not if our topics took this default.
  "compression.type": "zstd",
  "listener.security.protocol.map": "CLIENTS:SASL_SSL,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT",
  "sasl.enabled.mechanisms": "PLAIN",
  "listener.name.clients.plain.sasl.jaas.config": `org.apache.kafka.common.security.plain.PlainLoginModule required user_falaj="${password}";`,
  "ssl.keystore.type": "PEM",
  "ssl.keystore.key": asProperty(keyFile),
  "ssl.keystore.certificate.chain": asProperty(certificateFile),
});
beforeAll(() => kafka.start());
afterAll(async () => {
  await kafka.stop();
  rmSync(folder, { recursive: true });
});

const patiently = { timeout: 50_000, interval: 100 };
const idsOf = (events) => new Set(events.map(({ id }) => id));
const someEvents = (count, data = {}, type = "leg.changed") =>
  Array.from({ length: count }, (_, n) => newEvent(type, { tenantId: "demo", subject: `${n}`, requestId: "r" }, data));

function aLog(settings = {}) {
  const metrics = createMetrics();
  const env = {
    FALAJ_KAFKA_BROKERS: kafka.broker,
    FALAJ_KAFKA_PREFIX: randomUUID(),
    FALAJ_KAFKA_PARTITIONS: "3",
    FALAJ_KAFKA_CA_FILE: certificateFile,
    FALAJ_KAFKA_SASL: "plain",
    FALAJ_KAFKA_USERNAME: "falaj",
    FALAJ_KAFKA_PASSWORD: password,
    ...settings,
  };
  const log = createKafkaEventLog(env, createLogger(process.env.FALAJ_LOG_LEVEL ?? "silent"), metrics);
  onTestFinished(() => log.close());

  const subscriber = (service) => {
    const reader = { received: [], refusals: 0, isDown: false };
    const worker = log.subscribe({
      service,
      types: ["leg.changed"],
      deliver: async (events) => {
        if (reader.isDown) throw new Error(`refusal ${++reader.refusals}`);
        reader.received.push(...events);
      },
    });
    const start = () => {
      const running = worker();
      onTestFinished(() => running.stop());
      return running;
    };
    return Object.assign(reader, { start });
  };
  const lagOf = async (service) =>
    Number(new RegExp(`^falaj_consumer_lag\\{service="${service}".* (\\d+)$`, "m").exec(await metrics.render())?.[1]);
  return { publish: log.publish, subscriber, lagOf };
}

test("a new group reads from the beginning, only its own types, and an event of any size", async () => {
  const log = aLog();
  const events = [...someEvents(2000, { note: "فاتورة".repeat(200) }), ...someEvents(1, { note: "x".repeat(21e6) })];
  await log.publish([...someEvents(5, {}, "document.admitted"), ...events]);
  const audit = log.subscriber("audit");
  audit.start();
  await expect.poll(() => log.lagOf("audit"), patiently).toBe(0);
  expect(idsOf(audit.received)).toEqual(idsOf(events));
  expect(audit.received.find(({ id }) => id === events[0].id)).toEqual(events[0]);
});

test("offsets move only after the effect, and a failing subscriber holds up no other", async () => {
  const log = aLog();
  const [audit, notifier] = [log.subscriber("audit"), log.subscriber("notifier")];
  audit.isDown = true;
  const firstRun = audit.start();
  notifier.start();
  const events = someEvents(30);
  await log.publish(events);
  // A send to topics that are still being made is repeated whole, so an event may be there twice.
  await expect.poll(() => idsOf(notifier.received), patiently).toEqual(idsOf(events));
  await expect.poll(() => audit.refusals, patiently).toBeGreaterThan(1);
  await firstRun.stop();
  // A group that never reads is behind by all that the log holds.
  log.subscriber("reporting");
  const held = await log.lagOf("reporting");
  expect(held).toBeGreaterThanOrEqual(30);
  expect(await log.lagOf("audit")).toBe(held);

  audit.isDown = false;
  audit.start();
  await expect.poll(() => idsOf(audit.received), patiently).toEqual(idsOf(events));
});

test("a replica that cannot take events leaves them to another, and returns when it can", async () => {
  const log = aLog();
  const [cutOff, other] = [log.subscriber("ledger"), log.subscriber("ledger")];
  cutOff.isDown = true;
  cutOff.start();
  const otherRun = other.start();
  // Both are in the group once each has been offered something.
  const sent = [];
  const areBothOffered = async () => {
    const events = someEvents(10);
    sent.push(...events);
    await log.publish(events);
    return cutOff.refusals > 0 && other.received.length > 0;
  };
  await expect.poll(areBothOffered, patiently).toBe(true);
  await expect.poll(() => idsOf(other.received), patiently).toEqual(idsOf(sent));

  cutOff.isDown = false;
  await otherRun.stop();
  const later = someEvents(10);
  await log.publish(later);
  await expect.poll(() => cutOff.received, patiently).toEqual(expect.arrayContaining(later));
});

test("a consumer that starts while the broker is down, and a producer that loses it, both recover", async () => {
  const log = aLog();
  const [before, after] = [someEvents(10), someEvents(10)];
  await log.publish(before);
  await kafka.stop();
  const audit = log.subscriber("audit");
  audit.start();
  await expect(log.publish(after)).rejects.toThrow();

  await kafka.start();
  await expect.poll(() => log.publish(after).then(() => "published"), patiently).toBe("published");
  await expect.poll(() => idsOf(audit.received), patiently).toEqual(idsOf([...before, ...after]));
});

test.each([
  ["a wrong password", { FALAJ_KAFKA_PASSWORD: "wrong" }, /authentication failed/i],
  ["an unknown certificate", { FALAJ_KAFKA_CA_FILE: undefined, FALAJ_KAFKA_TLS: "1" }, /self.signed certificate/],
])("nothing is published with %s", async (_, settings, reason) => {
  await expect(aLog(settings).publish(someEvents(1))).rejects.toThrow(reason);
});
