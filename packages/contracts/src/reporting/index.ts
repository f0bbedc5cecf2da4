export * from "./calls.ts";
export * from "./routes.ts";
export * from "./search.ts";
export * from "./summaries.ts";
export * from "./tax-reports.ts";
export * from "./vat-return.ts";
