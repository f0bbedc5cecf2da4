export * from "./check.ts";
export { mergePartners } from "./merge-partners.ts";
