export { validateUbl } from "@falaj/pint-ae";
export type { Finding, Report } from "@falaj/rules";
