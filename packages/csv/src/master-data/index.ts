export * from "./check.ts";
export { type Merged, mergePartners, mergeProducts } from "./merge.ts";
