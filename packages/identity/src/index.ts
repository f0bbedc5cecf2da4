export * from "./admin.ts";
export * from "./realm.ts";
