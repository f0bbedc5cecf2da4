import { availableParallelism } from "node:os";
import { currentTenant, FairQueue } from "@falaj/platform/fairness";
import { poolOf } from "./pool.ts";
import { type InputOf, type OutputOf, runTask, type TaskName } from "./tasks.ts";

/** Large documents are checked on other threads, so that small ones never wait behind them. */
export interface Threads {
  run<Name extends TaskName>(name: Name, input: InputOf<Name>, onThread: boolean): Promise<OutputOf<Name>>;
  close(): Promise<void>;
}

function spareCores(): number {
  return Math.min(Math.max(availableParallelism() - 1, 1), 4);
}

/** One more thread than a tenant may use is kept for the others. */
export function startThreads(workerFile: string, perTenant = spareCores()): Threads {
  const maxThreads = perTenant + 1;
  const turns = new FairQueue({ concurrency: maxThreads, perTenant });
  const pool = poolOf(workerFile, { maxThreads });
  return {
    async run<Name extends TaskName>(name: Name, input: InputOf<Name>, onThread: boolean): Promise<OutputOf<Name>> {
      if (!onThread) return runTask({ name, input });
      const [output] = await turns.run(currentTenant(), () => pool.run([{ name, input }]));
      return output as OutputOf<Name>;
    },
    close: pool.close,
  };
}
