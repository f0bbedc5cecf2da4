import { batched } from "@falaj/platform";
import { headroom } from "@falaj/platform/fairness";
import { IDLE_MS, poolOf } from "./pool.ts";
import { type InputOf, type OutputOf, runTasks, type Task } from "./tasks.ts";

/** So many at once are a burst, which is taken to go on for a while. */
const BURST = 8;
const BURST_MS = 1000;
/** Short batches let the gateway and the ledger go on with the first while the thread has the next. */
const BATCHES = { size: 16, concurrency: 4 };

export interface Bursts {
  inspectEnvelope(input: InputOf<"inspectEnvelope">): Promise<OutputOf<"inspectEnvelope">>;
  close(): Promise<void>;
}

/** Where all services share one event loop, small invoices that arrive together are checked on a thread of their own. */
export function burstsOnThread(workerFile: string): Bursts {
  const pool = poolOf(workerFile, { maxThreads: 1, concurrentTasksPerWorker: BATCHES.concurrency });
  let burstAt = -Infinity;
  let answeredAt = -Infinity;
  const onThread: typeof runTasks = async (tasks) => {
    const outputs = await pool.run(tasks);
    answeredAt = performance.now();
    return outputs;
  };
  const inspect = batched((tasks: readonly Task<"inspectEnvelope">[]) => {
    const now = performance.now();
    if (tasks.length >= BURST) burstAt = now;
    // The thread takes its work in order, so in a crowd it would put a light tenant behind the heavy one.
    if (now - burstAt > BURST_MS || headroom.isCrowded) return runTasks(tasks);
    if (now - answeredAt < IDLE_MS) return onThread(tasks);
    // Nobody waits for the thread to start, and if it cannot, the work stays here.
    onThread([]).catch(() => {});
    return runTasks(tasks);
  }, BATCHES);
  return { inspectEnvelope: (input) => inspect({ name: "inspectEnvelope", input }), close: pool.close };
}
