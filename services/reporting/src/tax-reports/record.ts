import type { Event, Network, Receipt } from "@falaj/contracts";
import type { SendResult } from "@falaj/peppol";
import { backoffMs, type Claim, newEvent, type Outbox, storable, type Write } from "@falaj/platform";
import { reportingFailed, reportingRecovered } from "../outages/outages.ts";
import type { ReportRequest } from "./build.ts";
import { type Report, saveReports } from "./store.ts";

export interface Attempt {
  readonly report: Report;
  readonly result: SendResult;
}

/** A report that can never leave fails its leg in the way that a failed transmission does. */
export function failedAttempts(reports: readonly Report[]): Attempt[] {
  return reports.flatMap((report) => {
    if (!report.failure) return [];
    const failed = { kind: "transport", terminal: true, outcome: "failure", state: "refused" } as const;
    const receipt: Receipt = { ...failed, backendTxId: report.job.id, detail: report.failure };
    return { report, result: { kind: "refused", receipts: [receipt] } };
  });
}

/** The reports' progress, their events and their jobs change in one statement. */
export async function recordAttempts(
  { outbox, accessPoint }: { outbox: Outbox; accessPoint: { network: Network } },
  claim: Claim<ReportRequest>,
  attempts: readonly Attempt[],
): Promise<void> {
  const now = new Date();
  const waits = attempts.flatMap(({ report: { job }, result }) =>
    "reason" in result
      ? { job, reason: result.reason, ms: Math.max(result.retryAfterMs, backoffMs(job.attempts)) }
      : [],
  );
  const waiting = new Set(waits.map(({ job }) => job));
  await claim.transaction((tx) =>
    tx.write(
      saveReports(
        attempts.flatMap((attempt) => progressOf(attempt, now) ?? []),
        { sending: false },
      ),
      outbox.add(attempts.flatMap((attempt) => eventsOf(attempt, now, accessPoint.network))),
      outageChange(attempts),
      waits.map(({ job, ms, reason }) => claim.later(job, ms, reason)),
      claim.done(claim.jobs.filter((job) => !waiting.has(job))),
    ),
  );
}

function progressOf({ report, result }: Attempt, now: Date): Report | undefined {
  switch (result.kind) {
    case "handed-over":
      return report.sentAt ? undefined : { ...report, sentAt: now, attempts: Math.max(report.attempts, 1) };
    case "refused": {
      const detail = result.receipts.find((receipt) => receipt.kind === "transport")?.detail;
      return { ...report, failure: storable(detail ?? "The access point refused it.") };
    }
    case "unsent":
      return report;
    case "unconfirmed":
      return undefined;
  }
}

/** Asked again, we say again what we know: the ledger may be asking because an event was lost. */
function eventsOf(attempt: Attempt, now: Date, network: Network): Event[] {
  const { report, result } = attempt;
  if ("reason" in result) return [];
  const { id: backendTxId, tenantId, requestId, payload } = report.job;
  const receipts = result.receipts.map((receipt) =>
    newEvent("receipt.received", { tenantId: null, subject: backendTxId, requestId }, receipt),
  );
  const { sentAt, attempts } = progressOf(attempt, now) ?? report;
  if (!sentAt) return receipts;
  const { integrationId } = payload;
  const submitted = { integrationId, backendTxId, network, attempts, sentAt: sentAt.toISOString() };
  return [newEvent("report.submitted", { tenantId, subject: integrationId, requestId }, submitted), ...receipts];
}

/** Only a report that had yet to leave says anything about whether reports can. */
function outageChange(attempts: readonly Attempt[]): Write {
  const results = attempts.filter(({ report }) => !report.sentAt && !report.failure).map(({ result }) => result);
  if (results.some((result) => "receipts" in result)) return reportingRecovered;
  const failed = results.find((result) => "reason" in result);
  return failed && reportingFailed(failed.reason);
}
