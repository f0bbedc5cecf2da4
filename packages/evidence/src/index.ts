export * from "./archive.ts";
export * from "./check-archive.ts";
export * from "./checkpoint.ts";
export * from "./keys.ts";
export * from "./proofs.ts";
export * from "./record.ts";
export * from "./tree.ts";
