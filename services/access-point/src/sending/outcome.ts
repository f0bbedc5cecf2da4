import { MAY_HAVE_ARRIVED } from "@falaj/contracts/access-point";
import type { Discovery, FoundEndpoint, SendResult } from "@falaj/peppol/as4";

export type Attempt = Exclude<Discovery, FoundEndpoint> | SendResult;

interface Before {
  readonly refusals: number;
  readonly inDoubt: boolean;
  readonly ageMs: number;
  /** Infinite for the tax authority. */
  readonly giveUpMs: number;
}

export interface Outcome {
  readonly state: "waiting" | "delivered" | "failed";
  readonly problem: string | null;
  readonly refusals: number;
  readonly inDoubt: boolean;
}

/** Each refusal is followed by a fresh look-up, since the receiver may have moved or changed its key. */
const MOST_REFUSALS = 3;

export function outcomeOf(attempt: Attempt, before: Before): Outcome {
  if (attempt.kind === "delivered")
    return { state: "delivered", problem: null, refusals: before.refusals, inDoubt: false };
  const inDoubt = before.inDoubt || ("mayHaveArrived" in attempt && attempt.mayHaveArrived);
  const refusals = before.refusals + Number(attempt.kind === "refused");
  const goesOn =
    attempt.kind === "no-answer"
      ? before.ageMs < before.giveUpMs
      : attempt.kind === "refused" && refusals < MOST_REFUSALS;
  if (goesOn) return { state: "waiting", problem: attempt.reason, refusals, inDoubt };
  return {
    state: "failed",
    problem: inDoubt ? `${attempt.reason} ${MAY_HAVE_ARRIVED}` : attempt.reason,
    refusals,
    inDoubt,
  };
}

/** A quarter of its age, so that the wait after an outage is short beside the outage. */
export function retryDelayMs(ageMs: number): number {
  return Math.round(Math.min(Math.max(ageMs / 4, 1000), 300_000));
}
