export * from "./holidays.ts";
export * from "./ingest.ts";
export * from "./operator-actions.ts";
export * from "./system.ts";
export * from "./tenants.ts";
