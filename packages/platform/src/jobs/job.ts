import type { Queryable, Write } from "../database/database.ts";

export interface NewJob<Payload> {
  /** Tenants take turns, so one's backlog holds up no other. Use "" for work that has no tenant. */
  readonly tenantId: string;
  /** Unique within the queue and the tenant. */
  readonly id: string;
  readonly payload: Payload;
  readonly requestId: string;
  readonly delayMs?: number;
  /** The size of the document that its handler will load, if any. A claim holds few large ones, or only one. */
  readonly bytes?: number;
}

export interface Job<Payload> extends Omit<NewJob<Payload>, "delayMs" | "bytes"> {
  /** Claims so far, this one included. */
  readonly attempts: number;
  readonly createdAt: Date;
}

/** Some of one tenant's due jobs, leased to this process while their handler runs, until its deadline. */
export interface Claim<Payload> {
  readonly tenantId: string;
  readonly jobs: readonly Job<Payload>[];
  /** A transaction that fails if the lease has passed to someone else. */
  transaction<Result>(work: (tx: Queryable) => Promise<Result>): Promise<Result>;
  /** Ends jobs together with their effect. */
  done(jobs: readonly Job<Payload>[]): Write;
  /** Gives a job back, to run again after a delay. */
  later(job: Job<Payload>, delayMs: number, reason?: string): Write;
}

export interface DeadLetterContent {
  readonly kind: "event" | "job";
  readonly source: string;
  readonly itemId: string;
  readonly tenantId: string;
  readonly payload: unknown;
}

export interface WorkOptions<Payload> {
  /**
   * Must be safe to repeat. When it returns, the jobs that it has not settled are done. When it throws they come
   * again: after an outage without end, after a fault one by one, until the culprit becomes a dead letter.
   */
  handle(claim: Claim<Payload>): Promise<void>;
  /** Jobs in one claim. Default 100. */
  readonly batchSize?: number;
  /** Claims in hand at once. Default 8. */
  readonly concurrency?: number;
  /** Claims in hand at once for one tenant. Default 1. */
  readonly concurrencyPerTenant?: number;
  /** After this long a claim's jobs are taken from its handler, as after a fault. Default 10 minutes. */
  readonly deadlineMs?: number;
  /** What a job leaves when it is given up. Default: itself. */
  deadLetterOf?(job: Job<Payload>): DeadLetterContent;
  /** Commits together with a job's becoming a dead letter. */
  whenGivenUp?(job: Job<Payload>, error: string): Write;
  /** Asked before each claim. */
  isPaused?(): Promise<boolean>;
}

/** 1 s, doubling to 15 s, so that work resumes soon after an outage of any length. */
export function backoffMs(attempts: number): number {
  return Math.min(1000 * 2 ** (attempts - 1), 15_000);
}
