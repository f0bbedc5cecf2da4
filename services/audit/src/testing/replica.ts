import type { Api, Event } from "@falaj/contracts";
import { auditContract } from "@falaj/contracts/audit";
import { createLocalCalls, createLogger, createMetrics, openPostgres, startServices } from "@falaj/platform";
import { auditService } from "../service.ts";

export interface Replica {
  readonly audit: Api<typeof auditContract>;
  /** Hands it events as the log would, and waits until they are committed. */
  deliver(events: readonly Event[]): Promise<void>;
  stop(): Promise<void>;
}

/** The audit service on a PostgreSQL server, with connections of its own. */
export async function startReplica(url: string, env: Record<string, string>, now?: () => Date): Promise<Replica> {
  const log = createLogger(process.env.FALAJ_LOG_LEVEL ?? "silent");
  const { pool, close } = openPostgres({ url, poolSize: 4 }, log);
  const calls = createLocalCalls();
  const subscribers: Pick<Replica, "deliver">[] = [];
  const deliver: Replica["deliver"] = async (events) => {
    for (const subscriber of subscribers) await subscriber.deliver(events);
  };
  const running = await startServices([auditService({ now })], {
    env,
    log,
    pool,
    calls,
    metrics: createMetrics(),
    eventLog: {
      publish: deliver,
      subscribe: (subscriber) => {
        subscribers.push(subscriber);
        return () => ({ stop: async () => {} });
      },
    },
  });
  return { audit: calls.to(auditContract), deliver, stop: () => running.stop().then(close) };
}
