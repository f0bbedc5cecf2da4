import {
  type Claim,
  type Database,
  type Metrics,
  rowsAs,
  sql,
  type Vault,
  type Worker,
  type Write,
} from "@falaj/platform";
import type { Guard } from "../targets/guard.ts";
import { type Target, UNREADABLE_SECRET } from "../targets/targets.ts";
import type { Courier } from "./courier.ts";
import type { DeliveryQueue } from "./deliveries.ts";
import { ATTEMPTS_PER_BUDGET, type Outcome, outcomeOf } from "./outcome.ts";
import { type Callback, signedHeaders } from "./signature.ts";

interface Parts {
  readonly db: Database;
  readonly queue: DeliveryQueue;
  readonly vault: Vault;
  readonly guard: Guard;
  readonly courier: Courier;
  readonly metrics: Metrics;
  readonly firstRetryMs: number;
}

interface Attempt extends Callback, Pick<Target, "url" | "sealedSecret"> {
  /** Over all budgets, this one included. */
  readonly attempts: number;
  /** Within this budget, or 0 when a crash during the last attempt has left none. */
  readonly turn: number;
}

type Result = Outcome & Pick<Attempt, "eventId" | "attempts">;

/** A slow target ties up one claim, its own tenant's. Hundreds would have to hang at once to delay anyone else. */
const TENANTS_AT_ONCE = 512;
const REQUESTS_PER_TENANT = 32;

export function deliveryWorker(parts: Parts): Worker {
  const made = parts.metrics.counter(
    "falaj_callback_attempts_total",
    "Callback attempts, by the state that they led to.",
    ["state"],
  );
  return parts.queue.worker({
    concurrency: TENANTS_AT_ONCE,
    batchSize: REQUESTS_PER_TENANT,
    handle: async (claim) => {
      const results = await send(parts, claim.tenantId, await beginAttempts(parts.db, claim));
      await parts.db.write(recordResults(claim.tenantId, results), settleJobs(claim, results));
      for (const { state } of results) made.inc({ state });
    },
  });
}

/** An attempt is counted before it is made, so that no crash buys a seventh. Cancelled deliveries are left out. */
function beginAttempts(db: Database, { tenantId, jobs }: Claim<null>): Promise<Attempt[]> {
  // Each table is given the ids, or on a young database the planner would read all of the tenant's rows.
  const ids = jobs.map(({ id }) => id);
  return db.query(sql`
    WITH due AS (
      SELECT id, body, url, sealed_secret, attempts - spent_before < ${ATTEMPTS_PER_BUDGET} AS has_budget
      FROM notifier.deliveries JOIN notifier.events USING (tenant_id, id) JOIN notifier.targets USING (tenant_id)
      WHERE tenant_id = ${tenantId} AND deliveries.id = ANY(${ids}) AND events.id = ANY(${ids})
        AND state = 'PENDING' AND target_version = version
      FOR UPDATE OF deliveries
    ), begun AS (
      UPDATE notifier.deliveries delivery SET attempts = attempts + has_budget::int FROM due
      WHERE tenant_id = ${tenantId} AND delivery.id = ANY(${ids}) AND delivery.id = due.id
      RETURNING due.id AS event_id, body, url, sealed_secret, attempts, (attempts - spent_before) * has_budget::int AS turn
    )
    SELECT * FROM begun ORDER BY event_id`);
}

async function send(parts: Parts, tenantId: string, attempts: readonly Attempt[]): Promise<Result[]> {
  const { vault, guard, courier, firstRetryMs } = parts;
  const [target] = attempts;
  if (!target) return [];
  const secret = vault.open(target.sealedSecret, tenantId);
  const verdict = await guard(target.url);

  const make = async (attempt: Attempt): Promise<Outcome> => {
    if (attempt.turn === 0) return { state: "DEAD", lastError: "The service stopped during the last attempt." };
    if (verdict.kind === "refused") return { state: "DEAD", lastError: verdict.reason };
    if (secret === undefined) return outcomeOf({ error: UNREADABLE_SECRET }, attempt.turn, firstRetryMs);
    const reply =
      verdict.kind === "pinned"
        ? await courier.post(verdict, signedHeaders(attempt, secret, new Date()), attempt.body)
        : { error: verdict.reason };
    return outcomeOf(reply, attempt.turn, firstRetryMs);
  };
  return Promise.all(
    attempts.map(async (each) => ({ eventId: each.eventId, attempts: each.attempts, ...(await make(each)) })),
  );
}

/**
 * The count of attempts fences out a worker whose lease has passed on. A delivery that was cancelled in flight
 * stays cancelled, unless the receiver took it.
 */
function recordResults(tenantId: string, results: readonly Result[]): Write {
  const columns = {
    eventId: "text",
    attempts: "int",
    state: "text",
    lastStatus: "int",
    lastError: "text",
    delayMs: "int",
  } as const;
  return sql`
    UPDATE notifier.deliveries delivery
    SET state = CASE WHEN result.state = 'DELIVERED' OR target_version = version THEN result.state ELSE delivery.state END,
        last_status = result.last_status, last_error = result.last_error,
        next_attempt_at = now() + coalesce(delay_ms, 0) * interval '1 millisecond'
    FROM ${rowsAs("result", results, columns)}, notifier.targets target
    WHERE delivery.tenant_id = ${tenantId} AND target.tenant_id = ${tenantId}
      AND delivery.id = ANY(${results.map(({ eventId }) => eventId)})
      AND delivery.id = event_id AND delivery.attempts = result.attempts AND delivery.state = 'PENDING'`;
}

function settleJobs({ jobs, done, later }: Claim<null>, results: readonly Result[]): Write {
  const delays = new Map(results.map(({ eventId, delayMs }) => [eventId, delayMs]));
  const postponed = jobs.map((job) => {
    const delayMs = delays.get(job.id);
    return delayMs === undefined ? undefined : later(job, delayMs);
  });
  return [postponed, done(jobs.filter(({ id }) => delays.get(id) === undefined))];
}
