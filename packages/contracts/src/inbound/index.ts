export * from "./calls.ts";
export * from "./ops.ts";
export * from "./webhooks.ts";
