export * from "./mappings.ts";
export * from "./routes.ts";
export * from "./schemas.ts";
