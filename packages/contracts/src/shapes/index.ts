export * from "./mismatch.ts";
export * from "./shape.ts";
