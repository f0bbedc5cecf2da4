import { isOutage, messageOf } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";

export interface Running {
  /** Resolves when the work in hand has ended. */
  stop(): Promise<void>;
}

export interface Loop extends Running {
  /** Runs the step soon: after a moment in which more work may gather, so that it goes as one batch. */
  wake(): void;
  /** Runs the step without that moment, for a backlog that already fills a batch. */
  hurry(): void;
}

const GATHER_MS = 5;
const LONGEST_GATHER_MS = 300;
/** The share of its time at work above which a process counts as busy. */
const BUSY = 0.9;

/** Runs a step at an interval, never two at once. A failure is logged and the loop goes on. */
export function every(intervalMs: number, step: () => Promise<unknown>, log: Logger): Loop {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let dueBy: number | undefined;
  let isStopped = false;

  const schedule = (): void => {
    clearTimeout(timer);
    if (isStopped) return;
    timer = dueBy === undefined ? setTimeout(run, intervalMs) : gather(dueBy);
  };
  // A batch costs nearly the same whatever its size, so a process with no time to spare waits for larger ones.
  const gather = (until: number): NodeJS.Timeout => {
    const before = performance.eventLoopUtilization();
    return setTimeout(
      () =>
        performance.now() < until && performance.eventLoopUtilization(before).utilization > BUSY ? schedule() : run(),
      Math.max(Math.min(GATHER_MS, until - performance.now()), 0),
    );
  };
  const wakeWithin = (milliseconds: number): void => {
    const by = performance.now() + milliseconds;
    if (dueBy !== undefined && dueBy <= by) return;
    dueBy = by;
    if (!running) schedule();
  };
  const run = (): void => {
    dueBy = undefined;
    running = step()
      .catch((error: unknown) => logFailure(log, error, "background work failed"))
      .then(() => {
        running = undefined;
        schedule();
      });
  };
  schedule();

  return {
    wake: () => wakeWithin(LONGEST_GATHER_MS),
    hurry: () => wakeWithin(0),
    stop: async () => {
      isStopped = true;
      clearTimeout(timer);
      await running;
    },
  };
}

/** An outage is expected and gets a line; a fault gets its stack. */
export function logFailure(log: Logger, error: unknown, what: string, facts: object = {}): void {
  if (isOutage(error)) log.warn({ ...facts, reason: messageOf(error) }, what);
  else log.error({ ...facts, err: error }, what);
}
