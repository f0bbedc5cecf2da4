import { GCProfiler, getHeapStatistics } from "node:v8";

/** Gives the typical milliseconds of the runs that fit in a budget. */
export type Timer = (budgetMs: number) => Promise<number>;

export interface Effort {
  readonly rounds: number;
  readonly budgetMs: number;
}

export function timerOf(work: () => unknown, typical: (runs: readonly number[]) => number = median): Timer {
  return async (budgetMs) => {
    const runs: number[] = [];
    const end = performance.now() + budgetMs;
    while (runs.length < 3 || performance.now() < end) {
      const start = performance.now();
      await work();
      runs.push(performance.now() - start);
    }
    return typical(runs);
  };
}

/** The contenders take turns, so that a busy moment slows them alike. Each one's first round only warms it up. */
export async function race<Name extends string>(
  timers: Record<Name, Timer>,
  { rounds, budgetMs }: Effort,
): Promise<Record<Name, number>> {
  const contenders = Object.entries<Timer>(timers).map(([name, timer]) => ({ name, timer, times: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { timer, times } of contenders) times.push(await timer(budgetMs));
  }
  const medians = contenders.map(({ name, times }) => [name, median(times.slice(1))]);
  return Object.fromEntries(medians);
}

/** All that one run takes from the heap, whether or not it is collected before the run ends. */
export async function allocatedMegabytes(work: () => unknown): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  await work();
  let allocated = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    allocated += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return allocated / 1e6;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function median(values: readonly number[]): number {
  return values.toSorted((left, right) => left - right)[values.length >> 1] as number;
}
