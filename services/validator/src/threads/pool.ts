import type { Piscina } from "piscina";
import type { OutputOf, Task, TaskName } from "./tasks.ts";

export const IDLE_MS = 30_000;

export interface Pool {
  run<Name extends TaskName>(tasks: readonly Task<Name>[]): Promise<OutputOf<Name>[]>;
  close(): Promise<void>;
}

/** No thread runs before the first task, or for long after the last. */
export function poolOf(filename: string, size: { maxThreads: number; concurrentTasksPerWorker?: number }): Pool {
  let pool: Promise<Piscina> | undefined;
  const open = async (): Promise<Piscina> => {
    const { Piscina } = await import("piscina");
    return new Piscina({ filename, minThreads: 0, idleTimeout: IDLE_MS, ...size });
  };
  return {
    run: async (tasks) => {
      pool ??= open();
      return (await pool).run(tasks);
    },
    close: async () => (await pool)?.destroy(),
  };
}
