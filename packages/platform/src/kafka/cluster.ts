import kafkajs, { type Admin, type Kafka, type SASLOptions } from "kafkajs";
import { type Environment, readSettings } from "../settings/setting.ts";
import type { Logger } from "../telemetry/log.ts";
import { type KafkaSettings, kafkaSettings, saslSettings } from "./settings.ts";

export interface Cluster extends KafkaSettings {
  readonly kafka: Kafka;
}

/** kafkajs gives up soon, because each of its users starts afresh after a failure. */
export const briefRetry = { retries: 2, initialRetryTime: 200 };

/** Connects to nothing yet. */
export function clusterOf(env: Environment, log: Logger): Cluster {
  const settings = readSettings(kafkaSettings, env);
  const { brokers, prefix, tls, authority, mechanism } = settings;
  const kafka = new kafkajs.Kafka({
    clientId: prefix,
    brokers,
    ssl: authority ? { ca: authority } : tls,
    sasl: mechanism && ({ mechanism, ...readSettings(saslSettings, env) } as SASLOptions),
    connectionTimeout: 5000,
    requestTimeout: 20_000,
    retry: briefRetry,
    // It calls every retry an error. The failures that matter are thrown, and logged where they are caught.
    logLevel: kafkajs.logLevel.WARN,
    logCreator:
      () =>
      ({ log: { message, error } }) =>
        log.debug({ reason: error }, `kafkajs: ${message}`),
  });
  return { ...settings, kafka };
}

export async function withAdmin<Result>({ kafka }: Cluster, use: (admin: Admin) => Promise<Result>): Promise<Result> {
  const admin = kafka.admin({ retry: briefRetry });
  try {
    await admin.connect();
    return await use(admin);
  } finally {
    await admin.disconnect();
  }
}
