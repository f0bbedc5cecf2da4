export type { TddVersion } from "./reported-document.ts";
export { type TaxReport, writeTdd } from "./write-tdd.ts";
