import type { TaxReport } from "@falaj/contracts/reporting";
import { sha256Of } from "@falaj/platform";

interface StoredReport extends Pick<TaxReport, "backendTxId" | "leg" | "failure"> {
  readonly envelope: Buffer | null;
  readonly createdAt: Date;
  readonly sentAt: Date | null;
}

export function taxReportOf({ backendTxId, leg, failure, envelope, createdAt, sentAt }: StoredReport): TaxReport {
  const times = { createdAt: createdAt.toISOString(), sentAt: sentAt?.toISOString() ?? null };
  return {
    backendTxId,
    leg,
    ...times,
    failure,
    xml: envelope?.toString() ?? null,
    sha256: envelope && sha256Of(envelope),
  };
}
