export * from "./check.ts";
export { type Merged, mergePartners, mergeProducts } from "./merge.ts";
export { savedFieldWarnings, trialInvoice } from "./trial.ts";
