export * from "./calls.ts";
export * from "./documents.ts";
export * from "./events.ts";
export * from "./routes.ts";
export * from "./schemas.ts";
export * from "./violations.ts";
