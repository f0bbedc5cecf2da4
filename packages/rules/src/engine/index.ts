export { inLayer, type PackRule, type Pattern } from "./dispatch.ts";
export { type RuleOutcome, type RuleRunner, ruleEngine } from "./engine.ts";
