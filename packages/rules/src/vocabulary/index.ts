export { dateAt, dateOf, isTime, parseDate } from "./calendar.ts";
export { Decimal } from "./decimal.ts";
export { EvaluationError } from "./evaluation-error.ts";
export { fact, withFacts } from "./fact.ts";
export * from "./place.ts";
export * from "./read.ts";
export * from "./rule.ts";
export * from "./select.ts";
