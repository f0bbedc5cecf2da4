export type { Finding, FindingDetail, LayerId, Report } from "./report.ts";
export { EVALUATION_RULE, reportOf, SCHEMA_RULE } from "./report.ts";
