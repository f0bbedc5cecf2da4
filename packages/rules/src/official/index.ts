export { type OfficialEngine, startOfficialEngine } from "./engine.ts";
export { installPack } from "./install.ts";
export { type Judge, loadPack } from "./judge.ts";
export { findPack, type InstalledPack, listPacks, missingFrom, type Part, RulePackError } from "./store.ts";
