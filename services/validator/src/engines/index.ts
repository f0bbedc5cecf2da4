export { openRuleEngine } from "./open-rule-engine.ts";
export type { RuleEngine } from "./rule-engine.ts";
