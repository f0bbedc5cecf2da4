export type { TddVersion } from "@falaj/invoice";
export { type TaxReport, writeTdd } from "./write-tdd.ts";
