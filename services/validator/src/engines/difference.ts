import { EVALUATION_RULE, type Finding, type Report, SCHEMA_RULE } from "@falaj/rules";

/** Rules and paths only: nothing of an invoice's content, so it may be logged. */
export interface Difference {
  readonly onlyBuiltIn: string[];
  readonly onlyOfficial: string[];
}

export function keyOf({ rule, path }: Finding): string {
  return `${rule} at ${path}`;
}

/**
 * Engines stop at different places in a document that breaks the schema or cannot be evaluated, so
 * there they need only agree that it is invalid.
 */
export function differenceBetween(builtIn: Report, official: Report): Difference | undefined {
  if (has(builtIn, SCHEMA_RULE) && has(official, SCHEMA_RULE)) return undefined;
  const stopped = has(builtIn, EVALUATION_RULE) || has(official, EVALUATION_RULE);
  if (stopped && builtIn.valid === official.valid) return undefined;
  const onlyBuiltIn = keysOnlyIn(builtIn, official);
  const onlyOfficial = keysOnlyIn(official, builtIn);
  return onlyBuiltIn.length + onlyOfficial.length > 0 ? { onlyBuiltIn, onlyOfficial } : undefined;
}

function has(report: Report, rule: string): boolean {
  return report.findings.some((finding) => finding.rule === rule);
}

function keysOnlyIn(report: Report, other: Report): string[] {
  const others = new Set(other.findings.map(keyOf));
  return report.findings.map(keyOf).filter((key) => !others.has(key));
}
