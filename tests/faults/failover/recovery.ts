import { setTimeout as sleep } from "node:timers/promises";
import type { Attempt } from "../callers.ts";
import { tell } from "../tell.ts";
import type { World } from "../world.ts";
import type { Load } from "./load.ts";
import type { Loss } from "./scenarios.ts";

const PATIENCE_MS = 180_000;
/** Invoices that are sent this soon after the loss, or the manager's last step, count as its backlog. */
const WAKE_MS = 3000;

/** Waits, from the moment of a loss, for Falaj to recover. Tells how long that took. False if it did not. */
export async function timeRecovery({ callers }: World, load: Load, { respond }: Loss): Promise<boolean> {
  const lostAt = performance.now();
  const since = (time: number): string => `${((time - lostAt) / 1000).toFixed(1)} s`;
  const attempts: Attempt[] = [];
  let lastFailure = 0;
  callers.onAttempt = (attempt) => {
    attempts.push(attempt);
    if (attempt.hasFailed) lastFailure = Math.max(lastFailure, attempt.startedAt);
  };
  load.isInFault = true;
  await respond?.();
  const respondedAt = performance.now();
  const hasBacklog = async (): Promise<boolean> =>
    Math.min(await load.oldestUnfinished(), performance.now()) < Math.max(lastFailure, respondedAt + WAKE_MS);
  let hasRecovered = false;
  while (!hasRecovered && performance.now() < respondedAt + PATIENCE_MS) {
    await sleep(250);
    hasRecovered = !(await hasBacklog());
  }
  load.isInFault = false;
  callers.onAttempt = undefined;

  const failed = attempts.filter(({ hasFailed }) => hasFailed).length;
  const back = attempts.find(({ startedAt }) => startedAt > lastFailure)?.endedAt ?? performance.now();
  const slowest = attempts.reduce((most, { startedAt, endedAt }) => Math.max(most, endedAt - startedAt), 0);
  const news = [
    ...(respond ? [`The new primary had the address after ${since(respondedAt)}.`] : []),
    failed > 0 ? `Admission answered every request again after ${since(back)}.` : "Admission never stopped.",
    `The backlog was ${hasRecovered ? "gone" : "STILL THERE"} after ${since(performance.now())}.`,
    `${failed} of ${attempts.length} requests failed, and the slowest took ${(slowest / 1000).toFixed(1)} s.`,
  ];
  tell(`  ${news.join(" ")}`);
  return hasRecovered;
}
