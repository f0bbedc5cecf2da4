import { gzipSync } from "node:zlib";
import type { Routing } from "@falaj/as4";
import { type Discovery, sendMessage, withScheme } from "@falaj/peppol/as4";
import { anyOf, type Claim, dbNow, type Job, logFailure, msSince, type Worker, type Write } from "@falaj/platform";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";
import { postTo } from "../receiving/hand-over.ts";
import { isStatistics } from "../statistics/reports.ts";
import { type Attempt, type Outcome, outcomeOf, retryDelayMs } from "./outcome.ts";
import { transportOf } from "./status.ts";
import { jobOf } from "./submit.ts";

interface Waiting extends Routing {
  readonly job: Job<null>;
  readonly instanceId: string;
  readonly payload: Buffer;
  readonly refusals: number;
  readonly inDoubt: boolean;
  readonly ageMs: number;
  readonly discovery: Discovery;
}

interface Tried extends Omit<Waiting, keyof Outcome>, Outcome {
  readonly receipt?: Buffer;
}

/** A slow provider ties up its own two claims. Hundreds would have to hang at once to delay anyone else. */
const CLAIMS_AT_ONCE = 512;
const ANSWER_DEADLINE_MS = 120_000;
const SHUTDOWN_GRACE_MS = 5000;

export function sendingWorker(point: OwnAccessPoint): Worker {
  const tries = point.metrics.counter("falaj_as4_sent_total", "Tries to send, by the state that they led to.", [
    "state",
  ]);
  const requests = new Set<AbortController>();
  const start = point.sending.worker({
    concurrency: CLAIMS_AT_ONCE,
    concurrencyPerTenant: 2,
    batchSize: 16,
    isPaused: point.isPaused,
    handle: async (claim) => {
      for (const { state } of await sendClaim(point, claim, requests)) tries.inc({ state });
    },
  });
  return () => {
    const running = start();
    return {
      stop: async () => {
        const impatience = setInterval(() => {
          for (const request of requests) request.abort(new Error("Falaj was stopping."));
        }, SHUTDOWN_GRACE_MS);
        await running.stop().finally(() => clearInterval(impatience));
      },
    };
  };
}

async function sendClaim(point: OwnAccessPoint, claim: Claim<null>, requests: Set<AbortController>): Promise<Tried[]> {
  const waiting = await loadWaiting(point, claim);
  // An envelope is sent only in its provider's turn, so that one provider cannot take up many.
  const moves = waiting.flatMap(({ discovery, job, ...row }) =>
    discovery.kind === "found" && discovery.seatId !== claim.tenantId
      ? jobOf(row, discovery.seatId, job.requestId)
      : [],
  );
  const moved = claim.jobs.filter(({ id }) => moves.some((move) => move.id === id));
  const due = waiting.filter(({ job }) => !moved.includes(job));
  const leaving = due.filter(({ discovery }) => discovery.kind === "found").map(({ instanceId }) => instanceId);
  const doubt = tables
    .updateTable("outgoing")
    .set({ inDoubt: true, seatId: claim.tenantId })
    .where("instanceId", "=", anyOf(leaving))
    .where("state", "=", "waiting");
  await claim.transaction((tx) => tx.write(doubt, point.sending.add(moves), claim.done(moved)));

  const tried = await Promise.all(due.map((each) => tryOnce(point, each, requests)));
  const again = tried.filter(({ state }) => state === "waiting");
  await point.db.write(
    record(tried),
    again.map(({ job, ageMs, problem }) => claim.later(job, retryDelayMs(ageMs), problem ?? undefined)),
    claim.done(claim.jobs.filter((job) => !again.some((each) => each.job === job))),
  );
  await Promise.all(tried.filter((each) => each.state !== "waiting").map((each) => announce(point, each)));
  return tried;
}

async function loadWaiting({ db, endpoints }: OwnAccessPoint, { jobs }: Claim<null>): Promise<Waiting[]> {
  const rows = await db.query(
    tables
      .selectFrom("outgoing")
      .select([
        "instanceId",
        "state",
        "payload",
        "sender",
        "receiver",
        "documentType",
        "process",
        "refusals",
        "inDoubt",
      ])
      .select(({ ref }) => msSince(ref("createdAt")).as("ageMs"))
      .where("instanceId", "=", anyOf(jobs.map(({ id }) => id))),
  );
  const waiting = jobs.flatMap((job) => {
    const row = rows.find(({ instanceId, state }) => instanceId === job.id && state === "waiting");
    return row ? { ...row, job } : [];
  });
  return Promise.all(waiting.map(async (each) => ({ ...each, discovery: await endpoints.find(each) })));
}

async function tryOnce(point: OwnAccessPoint, waiting: Waiting, requests: Set<AbortController>): Promise<Tried> {
  const { discovery, payload: gzipped, receiver } = waiting;
  const giveUpMs = receiver === withScheme(point.taxAuthorityId) ? Infinity : point.settings.giveUpSeconds * 1000;
  const after = (attempt: Attempt): Tried => ({ ...waiting, ...outcomeOf(attempt, { ...waiting, giveUpMs }) });
  if (discovery.kind !== "found") return after(discovery);

  const request = new AbortController();
  const deadline = setTimeout(() => request.abort(new Error("The time is up.")), ANSWER_DEADLINE_MS);
  requests.add(request);
  const message = { routing: waiting, gzipped, signal: request.signal };
  const result = await sendMessage(point.reach, point.keys.accessPoint.credentials[0], discovery, message);
  clearTimeout(deadline);
  requests.delete(request);
  if (result.kind === "delivered") return { ...after(result), receipt: gzipSync(result.receipt) };
  point.endpoints.forget(waiting);
  return after(result);
}

/** A receipt stands, also if it comes from a worker that has lost its lease. */
function record(tried: readonly Tried[]): Write {
  if (tried.length === 0) return undefined;
  const columns = ["state", "problem", "refusals", "inDoubt", "receipt"] as const;
  return tables
    .updateTable("outgoing")
    .from(tables.rowsOf("outgoing", "tried", tried, ["instanceId", ...columns]))
    .set(({ ref }) => Object.fromEntries(columns.map((name) => [name, ref(`tried.${name}`)])))
    .set("settledAt", (eb) => eb.case().when("tried.state", "<>", "waiting").then(dbNow).end())
    .where("outgoing.instanceId", "=", anyOf(tried.map(({ instanceId }) => instanceId)))
    .whereRef("outgoing.instanceId", "=", "tried.instanceId")
    .where("outgoing.state", "<>", "delivered");
}

/** Only to save time: the ledger asks after whatever it has not heard of. */
async function announce(point: OwnAccessPoint, tried: Tried): Promise<void> {
  if (isStatistics(tried)) return;
  const receipt = { backendTxId: tried.instanceId, terminal: true, ...transportOf(tried) };
  await postTo(point, "receipt", receipt, tried.job.requestId).catch((error: unknown) =>
    logFailure(point.log, error, "a result waits for the ledger to ask"),
  );
}
