export { envelopeOfReport, REPORTS_RECEIVER, type ReportToSend } from "./envelope.ts";
export { writeEusr } from "./eusr.ts";
export type { Exchanges, MonthOfExchanges } from "./exchanges.ts";
export { REPORT_TYPES, type ReportKind } from "./report-types.ts";
export { writeTsr } from "./tsr.ts";
