import type { JobStatus } from "@falaj/contracts/gateway";
import {
  backoffMs,
  type Claim,
  groupBy,
  isOutage,
  type Job,
  logFailure,
  Unavailable,
  type Worker,
} from "@falaj/platform";
import type { Outcome } from "../admission/admission.ts";
import { MayBeIssued } from "../admission/number-series.ts";
import type { Gateway } from "../gateway.ts";
import { parseAcceptedJson } from "../http/json.ts";
import type { BegunJob } from "./jobs.ts";

/** A fault, unlike an outage, will not pass. */
const ATTEMPTS_AFTER_FAULT = 3;

export function ingestWorker({ admission, ingestJobs, log, settings }: Gateway): Worker {
  const admit = async (job: Job<null>, begun: BegunJob, envelope: unknown): Promise<JobStatus> => {
    const { messageId, actor, isHuman, waitedMs } = begun;
    const { tenantId, requestId } = job;
    try {
      return statusOf(
        messageId,
        await admission.admitEnvelope({ tenantId, actor, requestId }, envelope, { isHuman, messageId, waitedMs }),
      );
    } catch (error) {
      if (error instanceof MayBeIssued) return failed(messageId, error.message);
      logFailure(log, error, "async admission failed", { messageId, requestId });
      const isSpent = isOutage(error)
        ? waitedMs >= settings.asyncGiveUpSeconds * 1000
        : job.attempts >= ATTEMPTS_AFTER_FAULT;
      if (!isSpent) return { ...unfinished(messageId), status: "queued" };
      return failed(
        messageId,
        error instanceof Unavailable ? error.message : `It could not be processed (request ${requestId}).`,
      );
    }
  };

  const handle = async (claim: Claim<null>): Promise<void> => {
    const rows = await claim.transaction((tx) => tx.query(ingestJobs.begin(claim.jobs.map(({ id }) => id))));
    const work = claim.jobs.flatMap((job) =>
      rows
        .filter(({ messageId }) => messageId === job.id)
        .map((begun) => ({ job, begun, envelope: parseAcceptedJson(begun.body) })),
    );
    const statuses = new Map<string, JobStatus>();
    // Bodies with one invoice id take turns, so that the first wins unless an outage holds it up.
    await Promise.all(
      [...groupBy(work, ({ envelope }) => invoiceIdOf(envelope)).values()].map(async (namesakes) => {
        for (const { job, begun, envelope } of namesakes) statuses.set(job.id, await admit(job, begun, envelope));
      }),
    );
    const isWaiting = ({ id }: Job<null>): boolean => statuses.get(id)?.status === "queued";
    await claim.transaction((tx) =>
      tx.write(
        ingestJobs.record([...statuses.values()]),
        claim.done(claim.jobs.filter((job) => !isWaiting(job))),
        claim.jobs.filter(isWaiting).map((job) => claim.later(job, backoffMs(job.attempts))),
      ),
    );
  };

  return ingestJobs.queue.worker({
    batchSize: 25,
    concurrency: 4,
    handle,
    whenGivenUp: ({ id }, error) => ingestJobs.record([failed(id, error)]),
  });
}

function invoiceIdOf(envelope: unknown): unknown {
  return (envelope as { invoice?: { id?: unknown } } | null)?.invoice?.id;
}

function unfinished(messageId: string): Omit<JobStatus, "status"> {
  return { messageId, integrationId: null, result: null, error: null };
}

function failed(messageId: string, error: string): JobStatus {
  return { ...unfinished(messageId), status: "failed", error };
}

function statusOf(messageId: string, outcome: Outcome): JobStatus {
  const base = unfinished(messageId);
  if (outcome.kind === "invalid") return { ...base, status: "invalid", result: { violations: outcome.violations } };
  const { integrationId, warnings, ...result } = outcome;
  const hasWarnings = outcome.kind !== "conflict" && warnings.length > 0;
  return { ...base, status: "done", integrationId, result: hasWarnings ? { ...result, warnings } : result };
}
