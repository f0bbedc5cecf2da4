import { isOutage, messageOf } from "../outage.ts";
import type { Logger } from "../telemetry/log.ts";

export interface Running {
  /** Resolves when the work in hand has ended. */
  stop(): Promise<void>;
}

export interface Loop extends Running {
  /** Runs the step soon: after a moment in which more work may gather, so that it goes as one batch. */
  wake(): void;
}

const GATHER_MS = 10;

/** Runs a step at an interval, never two at once. A failure is logged and the loop goes on. */
export function every(intervalMs: number, step: () => Promise<unknown>, log: Logger): Loop {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let isWoken = false;
  let isStopped = false;

  const schedule = (): void => {
    clearTimeout(timer);
    if (!isStopped) timer = setTimeout(run, isWoken ? GATHER_MS : intervalMs);
  };
  const run = (): void => {
    isWoken = false;
    running = step()
      .catch((error: unknown) => logFailure(log, error, "background work failed"))
      .then(() => {
        running = undefined;
        schedule();
      });
  };
  schedule();

  return {
    wake: () => {
      if (isWoken) return;
      isWoken = true;
      if (!running) schedule();
    },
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
