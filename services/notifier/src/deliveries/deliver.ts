import {
  anyOf,
  type Claim,
  dbNowPlus,
  type Metrics,
  type Param,
  prepared,
  rowsAs,
  sql,
  type Vault,
  type Worker,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";
import { ENVELOPE_COLUMNS, envelopesOf, type StoredEnvelope } from "../events/envelopes.ts";
import type { EventSource } from "../events/feed.ts";
import type { Guard } from "../targets/guard.ts";
import { type Target, UNREADABLE_SECRET } from "../targets/targets.ts";
import type { Courier } from "./courier.ts";
import type { DeliveryQueue } from "./deliveries.ts";
import { ATTEMPTS_PER_BUDGET, type Outcome, outcomeOf } from "./outcome.ts";
import { type Callback, signedHeaders } from "./signature.ts";

interface Parts extends EventSource {
  readonly queue: DeliveryQueue;
  readonly vault: Vault;
  readonly guard: Guard;
  readonly courier: Courier;
  readonly metrics: Metrics;
  readonly firstRetryMs: number;
}

interface Begun extends StoredEnvelope, Pick<Target, "url" | "sealedSecret"> {
  /** Over all budgets, this one included. */
  readonly attempts: number;
  /** Within this budget, or 0 when a crash during the last attempt has left none. */
  readonly turn: number;
}

type Attempt = Begun & Callback;
type Result = Outcome & Pick<Attempt, "eventId" | "attempts">;

/** A slow target ties up one claim, its own tenant's. Hundreds would have to hang at once to delay anyone else. */
const TENANTS_AT_ONCE = 512;
const REQUESTS_PER_TENANT = 32;

/** Not a parameter, so that a prepared plan too can use the index of undelivered events. */
const isPending = tables.expressionsOn("events")("events.state", "=", sql.lit("PENDING"));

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
      const ids = claim.jobs.map(({ id }) => id);
      await parts.old.moveNow(claim.tenantId, ids);
      const begun = await parts.db.query(beginAttempts({ tenantId: claim.tenantId, ids }));
      const results = await send(parts, claim.tenantId, await withBodies(parts, claim.tenantId, begun));
      await parts.db.write(recordResults({ tenantId: claim.tenantId, results }), settleJobs(claim, results));
      for (const { state } of results) made.inc({ state });
    },
  });
}

/** An attempt is counted before it is made, so that no crash buys a seventh. Cancelled deliveries are left out. */
const beginAttempts = prepared((param: Param<{ tenantId: string; ids: readonly string[] }>) => {
  const [tenantId, ids] = [param("tenantId"), param("ids")];
  // Each step is given the ids, or on a young database the planner would read all of the tenant's rows.
  return tables
    .with("due", (query) =>
      query
        .selectFrom("events")
        .innerJoin("targets", "targets.version", "targetVersion")
        .select(["id as eventId", "url", "sealedSecret"])
        .select((eb) =>
          eb
            .cast<number>(eb(eb("attempts", "-", eb.ref("spentBefore")), "<", ATTEMPTS_PER_BUDGET), "integer")
            .as("budget"),
        )
        .where((eb) => eb.and({ "events.tenantId": tenantId, "targets.tenantId": tenantId, id: anyOf(ids) }))
        .where(isPending)
        .forUpdate("events"),
    )
    .with("begun", (query) =>
      query
        .updateTable("events")
        .from("due")
        .set((eb) => ({ attempts: eb("attempts", "+", eb.ref("budget")) }))
        .where((eb) => eb.and({ tenantId, id: anyOf(ids) }))
        .where(isPending)
        .whereRef("id", "=", "eventId")
        .returning([...ENVELOPE_COLUMNS, "url", "sealedSecret", "attempts"])
        .returning((eb) => eb(eb.parens("attempts", "-", eb.ref("spentBefore")), "*", eb.ref("budget")).as("turn")),
    )
    .selectFrom("begun")
    .selectAll()
    .orderBy("id");
});

/** If the ledger does not give the invoices, nothing is sent, and the attempts are given back. */
async function withBodies(parts: Parts, tenantId: string, begun: readonly Begun[]): Promise<Attempt[]> {
  try {
    const envelopes = await envelopesOf(parts, tenantId, begun);
    return begun.map((each, index) => ({ ...each, eventId: each.id, body: JSON.stringify(envelopes[index]) }));
  } catch (error) {
    const counted = begun.filter(({ turn }) => turn > 0).map((each) => ({ ...each, tenantId }));
    await parts.db.write(
      tables
        .updateTable("events")
        .set((eb) => ({ attempts: eb("attempts", "-", 1) }))
        .where(tables.hasKeyIn("events", counted, ["tenantId", "id", "attempts"]))
        .where(isPending),
    );
    throw error;
  }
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
const recordResults = prepared((param: Param<{ tenantId: string; results: readonly Result[] }>) => {
  const [tenantId, results] = [param("tenantId"), param("results")];
  const columns = {
    eventId: "uuid",
    attempts: "int",
    state: "text",
    lastStatus: "int",
    lastError: "text",
    delayMs: "int",
  } as const;
  return tables
    .updateTable("events")
    .from([rowsAs("result", results, columns), "targets"])
    .set((eb) => {
      const stands = eb("result.state", "=", "DELIVERED").or("targetVersion", "=", eb.ref("version"));
      return {
        state: eb.case().when(stands).then(eb.ref("result.state")).else(eb.ref("events.state")).end(),
        lastStatus: eb.ref("result.lastStatus"),
        lastError: eb.ref("result.lastError"),
        nextAttemptAt: dbNowPlus(eb.ref("delayMs").$notNull()),
      };
    })
    .where((eb) => eb.and({ "events.tenantId": tenantId, "targets.tenantId": tenantId }))
    .where(isPending)
    .where("events.id", "=", anyOf(results.map((all) => all.map(({ eventId }) => eventId))))
    .whereRef("events.id", "=", "eventId")
    .whereRef("events.attempts", "=", "result.attempts");
});

function settleJobs({ jobs, done, later }: Claim<null>, results: readonly Result[]): Write {
  const delays = new Map(results.map(({ eventId, delayMs }) => [eventId, delayMs]));
  const postponed = jobs.map((job) => {
    const delayMs = delays.get(job.id);
    return delayMs === undefined ? undefined : later(job, delayMs);
  });
  return [postponed, done(jobs.filter(({ id }) => delays.get(id) === undefined))];
}
