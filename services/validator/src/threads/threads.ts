import { availableParallelism } from "node:os";
import { currentTenant, FairQueue } from "@falaj/platform/fairness";
import type { Piscina } from "piscina";
import { type InputOf, type OutputOf, runTask, type TaskName } from "./tasks.ts";

/** Large documents are checked on other threads, so that small ones never wait behind them. */
export interface Threads {
  run<Name extends TaskName>(name: Name, input: InputOf<Name>, onThread: boolean): Promise<OutputOf<Name>>;
  close(): Promise<void>;
}

const IDLE_MS = 30_000;

function spareCores(): number {
  return Math.min(Math.max(availableParallelism() - 1, 1), 4);
}

/** No thread runs before the first large document, or for long after the last. One more is kept for other tenants. */
export function startThreads(workerFile: string, perTenant = spareCores()): Threads {
  const maxThreads = perTenant + 1;
  const turns = new FairQueue({ concurrency: maxThreads, perTenant });
  let pool: Promise<Piscina> | undefined;
  const openPool = async (): Promise<Piscina> => {
    const { Piscina } = await import("piscina");
    return new Piscina({ filename: workerFile, minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
  };
  return {
    async run(name, input, onThread) {
      if (!onThread) return runTask({ name, input });
      return turns.run(currentTenant(), async () => {
        pool ??= openPool();
        return (await pool).run({ name, input });
      });
    },
    close: async () => (await pool)?.destroy(),
  };
}
