export type { Finding, FindingDetail, LayerId, Report } from "./report.ts";
export { EVALUATION_RULE, MAX_FINDINGS, reportOf, SCHEMA_RULE, shortened, unreadableReport } from "./report.ts";
