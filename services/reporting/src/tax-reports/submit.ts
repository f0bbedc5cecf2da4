import type { Api } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { type AccessPoint, resultOfPoll, send } from "@falaj/peppol";
import type { Claim, Database, Outbox } from "@falaj/platform";
import { buildReport, type Provider, type ReportRequest } from "./build.ts";
import { type Attempt, failedAttempts, recordAttempts } from "./record.ts";
import { loadReports, type Report, saveReports } from "./store.ts";

export interface Submitter {
  readonly db: Database;
  readonly outbox: Outbox;
  readonly ledger: Api<typeof ledgerContract>;
  readonly accessPoint: AccessPoint;
  readonly provider: Provider;
}

/** A request that is older than this, or than the process, may have been sent from a database that was since lost. */
const FRESH_FOR_MS = 60_000;

/** Takes one tenant's requested reports as far as they can go now. It is safe to repeat after a crash at any line. */
export async function submitReports(submitter: Submitter, claim: Claim<ReportRequest>): Promise<void> {
  const requested = await loadReports(submitter.db, claim);
  const polled = await askAfter(submitter.accessPoint, requested.filter(mayHaveLeft));
  const answered = new Set(polled.map(({ report }) => report));
  const unsent = requested.filter((report) => !answered.has(report) && !report.sentAt);

  const built = await withEnvelopes(submitter, unsent);
  const sent = await markAndSend(submitter.accessPoint, claim, built);
  await recordAttempts(submitter, claim, [...polled, ...failedAttempts(built), ...sent]);
}

/** One that is marked as being sent is left to `send`, which knows how long to wait for it. */
function mayHaveLeft({ job: { payload }, sendingForMs, sentAt, failure }: Report): boolean {
  if (failure || sendingForMs !== null) return false;
  const freshSince = Math.max(Date.now() - FRESH_FOR_MS, performance.timeOrigin);
  return sentAt !== null || payload.overdue || Date.parse(payload.requestedAt) < freshSince;
}

/** Leaves out the reports that the access point does not know. */
async function askAfter(accessPoint: AccessPoint, reports: readonly Report[]): Promise<Attempt[]> {
  if (reports.length === 0) return [];
  const polls = await accessPoint.poll(reports.map(({ job }) => job.id));
  return reports.flatMap((report, index) => {
    const result = resultOfPoll(polls[index]);
    return result ? { report, result } : [];
  });
}

async function withEnvelopes({ ledger, provider }: Submitter, reports: readonly Report[]): Promise<readonly Report[]> {
  const isNew = (report: Report): boolean => !report.envelope && !report.failure;
  const jobs = reports.filter(isNew).map(({ job }) => job);
  if (!jobs[0]) return reports;
  const integrationIds = jobs.map(({ payload }) => payload.integrationId);
  const { tenantId, requestId } = jobs[0];
  const artifacts = await ledger.getArtifacts({ tenantId, integrationIds }, { requestId });
  const documents = new Map(artifacts.map(({ integrationId, bytes }) => [integrationId, bytes]));
  return reports.map((report) => {
    const request = report.job.payload;
    return isNew(report)
      ? { ...report, ...buildReport(request, documents.get(request.integrationId), provider) }
      : report;
  });
}

async function markAndSend(
  accessPoint: AccessPoint,
  claim: Claim<ReportRequest>,
  built: readonly Report[],
): Promise<Attempt[]> {
  const reports = built.flatMap(({ envelope, attempts, ...report }) =>
    envelope && !report.failure
      ? { ...report, envelope, attempts: attempts + Number(report.sendingForMs === null) }
      : [],
  );
  const beginning = reports.filter(({ sendingForMs }) => sendingForMs === null);
  if (beginning.length > 0) await claim.transaction((tx) => tx.write(saveReports(beginning, { sending: true })));

  const results = await send(
    accessPoint,
    reports.map(({ job, envelope, sendingForMs }) => ({ instanceId: job.id, bytes: envelope, sendingForMs })),
  );
  return reports.flatMap((report, index) => (results[index] ? { report, result: results[index] } : []));
}
