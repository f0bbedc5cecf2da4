import { setFlagsFromString } from "node:v8";
import type { ServiceName } from "@falaj/contracts";
import {
  createDatabase,
  createLogger,
  createMetrics,
  databaseSettings,
  type Environment,
  isDatabaseReady,
  openPostgres,
  processSettings,
  type Running,
  readSettings,
  startServices,
} from "@falaj/platform";
import { createHttpCalls, readServiceTls } from "@falaj/platform/http-calls";
import { createKafkaEventLog } from "@falaj/platform/kafka";
import { definitionOf } from "./definitions.ts";
import { addressSettings, serviceSettings } from "./settings.ts";

/** One service in a process of its own: on PostgreSQL, Kafka and HTTP calls. */
export async function runService(name: ServiceName, env: Environment): Promise<Running> {
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const settings = readSettings({ ...processSettings, ...serviceSettings, ...databaseSettings }, env);
  const { secret, host, port } = settings;
  const tls = readServiceTls(env, Object.values(addressSettings));
  const definition = await definitionOf(name, env);
  const log = createLogger(settings.logLevel);
  const metrics = createMetrics();
  const eventLog = createKafkaEventLog(env, log, metrics);
  const storage = openPostgres(settings, log);
  const db = createDatabase(storage.pool);
  // The ledger gives a database its network. These read it, to refuse the wrong one too.
  if (["gateway", "reporting", "inbound", "access-point", "sandbox"].includes(name)) {
    await (await import("@falaj/peppol")).demandDatabaseNetwork({ db, env });
  }
  let isServing = false;
  const calls = createHttpCalls({
    service: name,
    secret,
    tls,
    log,
    metrics,
    urlsOf: (service) => readSettings({ urls: addressSettings[service] }, env).urls,
    // Kafka and the other services are left out: their outage must not take every replica out of its balancer.
    isReady: async () => isServing && (await isDatabaseReady(db)),
  });

  const service = await startServices([definition], { env, log, metrics, pool: storage.pool, calls, eventLog });
  const address = await calls.server.listen({ host, port });
  const tlsAddress = await calls.tlsServer?.listen({ host, port: tls.own?.port });
  isServing = true;
  log.info({ service: name, address, tlsAddress }, "ready");

  return {
    stop: async () => {
      isServing = false;
      await calls.drain();
      await service.stop();
      await Promise.all([eventLog.close(), calls.close()]);
      await storage.close();
    },
  };
}
