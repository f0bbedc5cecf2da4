import type { DocumentKey } from "@falaj/contracts/ledger";
import type { TaxReport } from "@falaj/contracts/reporting";
import { type Claim, type Job, type Queryable, rowsAs, sha256Of, sql, type Write } from "@falaj/platform";
import type { ReportRequest } from "./build.ts";

/** A requested report and how far it has come. It is settled once it has a `sentAt` or a `failure`. */
export interface Report {
  readonly job: Job<ReportRequest>;
  readonly envelope: Uint8Array | null;
  readonly attempts: number;
  /** For how long it has been marked as being sent, if it is. */
  readonly sendingForMs: number | null;
  readonly sentAt: Date | null;
  readonly failure: string | null;
}

const NOT_BEGUN = { envelope: null, attempts: 0, sendingForMs: null, sentAt: null, failure: null };

/** A report that is marked as being sent is polled first. One that has no row yet is polled for its age. */
export const afterRestore =
  "UPDATE reporting.tax_reports SET sending_since = now() WHERE sent_at IS NULL AND failure IS NULL;";

export async function loadReports(db: Queryable, { tenantId, jobs }: Claim<ReportRequest>): Promise<Report[]> {
  const rows = await db.query<Omit<Report, "job"> & { backendTxId: string }>(sql`
    SELECT backend_tx_id, attempts, sent_at, failure, CASE WHEN sent_at IS NULL THEN envelope END AS envelope,
           extract(epoch FROM now() - sending_since)::float8 * 1000 AS sending_for_ms
    FROM reporting.tax_reports WHERE backend_tx_id = ANY(${jobs.map(({ id }) => id)}) AND tenant_id = ${tenantId}`);
  const stored = new Map(rows.map((row) => [row.backendTxId, row]));
  return jobs.map((job) => ({ job, ...(stored.get(job.id) ?? NOT_BEGUN) }));
}

const COLUMNS = {
  tenantId: "text",
  backendTxId: "text",
  integrationId: "text",
  leg: "text",
  envelope: "bytea",
  attempts: "int",
  sentAt: "timestamptz",
  failure: "text",
} as const;

/** The envelope is written with the mark that precedes its first sending, and never again. */
export function saveReports(reports: readonly Report[], { sending }: { sending: boolean }): Write {
  if (reports.length === 0) return undefined;
  const rows = reports.map(({ job, envelope, ...progress }) => ({
    ...job.payload,
    ...progress,
    tenantId: job.tenantId,
    envelope: sending ? envelope : null,
  }));
  return sql`
    INSERT INTO reporting.tax_reports
      (tenant_id, backend_tx_id, integration_id, leg, envelope, attempts, sent_at, failure, sending_since)
    SELECT *, ${sending ? sql`now()` : sql`NULL`} FROM ${rowsAs("changed", rows, COLUMNS)}
    ON CONFLICT (backend_tx_id) DO UPDATE
    SET attempts = excluded.attempts, sent_at = excluded.sent_at, failure = excluded.failure,
        sending_since = excluded.sending_since`;
}

type Stored = Pick<TaxReport, "backendTxId" | "leg" | "failure"> & {
  envelope: Buffer | null;
  createdAt: Date;
  sentAt: Date | null;
};

export async function listTaxReports(db: Queryable, { tenantId, integrationId }: DocumentKey): Promise<TaxReport[]> {
  const rows = await db.query<Stored>(sql`
    SELECT backend_tx_id, leg, envelope, created_at, sent_at, failure FROM reporting.tax_reports
    WHERE tenant_id = ${tenantId} AND integration_id = ${integrationId} ORDER BY created_at, backend_tx_id`);
  return rows.map(({ envelope, createdAt, sentAt, ...report }) => ({
    ...report,
    createdAt: createdAt.toISOString(),
    sentAt: sentAt?.toISOString() ?? null,
    xml: envelope?.toString() ?? null,
    sha256: envelope && sha256Of(envelope),
  }));
}
