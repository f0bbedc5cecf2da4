import type { Reply } from "./courier.ts";

export const ATTEMPTS_PER_BUDGET = 6;

export interface Outcome {
  readonly state: "DELIVERED" | "DEAD" | "PENDING";
  readonly lastStatus?: number;
  readonly lastError?: string;
  readonly delayMs?: number;
}

/** `attempt` counts from 1 within the budget. The jitter is a tenth either way. */
export function outcomeOf(reply: Reply, attempt: number, firstRetryMs: number): Outcome {
  const facts = "status" in reply ? { lastStatus: reply.status } : { lastError: reply.error };
  if ("status" in reply && reply.status >= 200 && reply.status < 300) return { state: "DELIVERED", ...facts };
  if (!mayPass(reply) || attempt >= ATTEMPTS_PER_BUDGET) return { state: "DEAD", ...facts };
  const delayMs = Math.round(firstRetryMs * 10 ** (attempt - 1) * (0.9 + Math.random() / 5));
  return { state: "PENDING", ...facts, delayMs };
}

function mayPass(reply: Reply): boolean {
  return "error" in reply || reply.status === 408 || reply.status === 429 || reply.status >= 500;
}
