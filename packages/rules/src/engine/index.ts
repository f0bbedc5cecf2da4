export type { PackRule, Pattern } from "./dispatch.ts";
export { ruleEngine } from "./engine.ts";
