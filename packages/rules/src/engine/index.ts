export { inLayer, type PackRule, type Pattern } from "./dispatch.ts";
export { ruleEngine } from "./engine.ts";
