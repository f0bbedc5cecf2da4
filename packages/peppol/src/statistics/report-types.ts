import type { DocumentType } from "@falaj/ubl/sbdh";

export type ReportKind = "tsr" | "eusr";

const REPORTING = {
  scheme: "busdox-docid-qns",
  processId: "urn:fdc:peppol.eu:edec:bis:reporting:1.0",
  unanswered: true,
} as const;

export const REPORT_TYPES: Readonly<Record<ReportKind, DocumentType>> = {
  tsr: {
    ...REPORTING,
    root: "{urn:fdc:peppol:transaction-statistics-report:1.0}TransactionStatisticsReport",
    version: "1.0",
    customizationId: "urn:fdc:peppol.eu:edec:trns:transaction-statistics-reporting:1.0",
  },
  eusr: {
    ...REPORTING,
    root: "{urn:fdc:peppol:end-user-statistics-report:1.1}EndUserStatisticsReport",
    version: "1.1",
    customizationId: "urn:fdc:peppol.eu:edec:trns:end-user-statistics-report:1.1",
  },
};
