import { countedRows, type Exchanges, type MonthOfExchanges } from "./exchanges.ts";
import { countryKey, documentTypeKey, type GroupKey, processKey, providerKey, TRANSPORT } from "./keys.ts";
import { type ReportLayout, writeReport } from "./report.ts";
import { REPORT_TYPES } from "./report-types.ts";

const UNKNOWN_COUNTRY = "ZZ";

const LAYOUT: ReportLayout = {
  kind: "tsr",
  wholeElement: "Total",
  groupElement: "Subtotal",
  figuresOf: (rows) => ({ Incoming: total(rows, "received"), Outgoing: total(rows, "sent") }),
  groupings: {
    PerTP: () => [TRANSPORT],
    "PerSP-DT-PR": routeKeys,
    // A sender does not know the receiver's country.
    "PerSP-DT-PR-CC": (row) => (row.direction === "received" ? [...routeKeys(row), ...countryKeys(row)] : undefined),
  },
};

/** The Transaction Statistics Report 1.0. It counts everything but the reports themselves. */
export function writeTsr(month: MonthOfExchanges): string {
  return writeReport(LAYOUT, { ...month, rows: countedRows(month.rows, Object.values(REPORT_TYPES)) });
}

function total(rows: readonly Exchanges[], direction: Exchanges["direction"]): number {
  return rows.reduce((sum, row) => (row.direction === direction ? sum + row.count : sum), 0);
}

function routeKeys(row: Exchanges): GroupKey[] {
  return [providerKey(row), documentTypeKey(row), processKey(row)];
}

function countryKeys({ senderCountry, receiverCountry }: Exchanges): GroupKey[] {
  return [
    countryKey("SenderCountry", senderCountry, UNKNOWN_COUNTRY),
    countryKey("ReceiverCountry", receiverCountry, UNKNOWN_COUNTRY),
  ];
}
