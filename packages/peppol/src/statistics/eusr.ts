import { MLS } from "@falaj/ubl/sbdh";
import { countedRows, type Exchanges, type MonthOfExchanges } from "./exchanges.ts";
import { countryKey, documentTypeKey, type GroupKey, processKey } from "./keys.ts";
import { type ReportLayout, writeReport } from "./report.ts";
import { REPORT_TYPES } from "./report-types.ts";

/** This report has no code for an unknown country, and its end users are our own. */
const HOME_COUNTRY = "AE";

const LAYOUT: ReportLayout = {
  kind: "eusr",
  wholeElement: "FullSet",
  groupElement: "Subset",
  figuresOf: (rows) => ({
    SendingEndUsers: countEndUsers(rows.filter(({ direction }) => direction === "sent")),
    ReceivingEndUsers: countEndUsers(rows.filter(({ direction }) => direction === "received")),
    SendingOrReceivingEndUsers: countEndUsers(rows),
  }),
  groupings: {
    "PerDT-PR": (row) => [documentTypeKey(row), processKey(row)],
    "PerDT-PR-EUC": (row) => [documentTypeKey(row), processKey(row), endUserCountryKey(row)],
    "PerDT-EUC": (row) => [documentTypeKey(row), endUserCountryKey(row)],
    PerEUC: (row) => [endUserCountryKey(row)],
  },
};

/** The End User Statistics Report 1.1. An MLS passes between providers, so it has no end user. */
export function writeEusr(month: MonthOfExchanges): string {
  return writeReport(LAYOUT, { ...month, rows: countedRows(month.rows, [MLS, ...Object.values(REPORT_TYPES)]) });
}

/** Participant ids ignore case. */
function countEndUsers(rows: readonly Exchanges[]): number {
  return new Set(rows.map(({ endUser }) => endUser.toLowerCase())).size;
}

function endUserCountryKey({ direction, senderCountry, receiverCountry }: Exchanges): GroupKey {
  return countryKey("EndUserCountry", direction === "sent" ? senderCountry : receiverCountry, HOME_COUNTRY);
}
