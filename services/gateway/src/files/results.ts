import type { CheckedItem, IngestedItem, ValidatedItem } from "@falaj/contracts/files";
import { locate } from "@falaj/csv";
import type { Invoice, Violation } from "@falaj/invoice";
import type { Outcome } from "../admission/admission.ts";
import { packViolations, unregisteredIssuer } from "../admission/refusals.ts";
import type { TenantFacts } from "../tenants/facts.ts";

type Common = Pick<ValidatedItem, "sourceRef" | "invoiceId" | "violations" | "warnings" | "report">;

/** Refusals that come before the rule pack in the order of admission, and so have no report. */
const BEFORE_THE_PACK = ["SELLER_NOT_REGISTERED", "UUID_NOT_UNIQUE"];

/** Whatever was found in a spreadsheet's invoice, and by whichever rule, points at its cell. */
function common({ sourceRef, invoiceId, checked, positions }: CheckedItem, violations: Violation[]): Common {
  const placed = <Found extends Violation>(found: readonly Found[]): Found[] =>
    found.map((each) => (positions ? locate(each, positions) : each));
  const report = violations.some(({ rule }) => BEFORE_THE_PACK.includes(rule)) ? undefined : checked.report;
  return {
    sourceRef,
    invoiceId,
    violations: placed(violations),
    warnings: placed(checked.warnings),
    ...(report && { report: { ...report, findings: placed(report.findings) } }),
  };
}

export function ingested(item: CheckedItem, outcome: Outcome): Omit<IngestedItem, "index"> {
  return { ...outcome, ...common(item, outcome.kind === "invalid" ? outcome.violations : []) };
}

/** Nothing stored is consulted but the tenant's participants, so a valid item may yet be a duplicate or a conflict. */
export function validated(item: CheckedItem, facts: TenantFacts): Omit<ValidatedItem, "index"> {
  const { checked } = item;
  if (checked.kind === "refused") return { valid: false, ...common(item, checked.violations) };
  const unregistered = unregisteredIssuer(checked, facts);
  const violations = unregistered ? [unregistered] : packViolations(checked);
  if (violations.length > 0) return { valid: false, ...common(item, violations) };
  return { valid: true, ...common(item, []), envelope: { sbdh: checked.sbdh, invoice: checked.invoice as Invoice } };
}

export function countKinds<Kind extends string>(
  items: readonly { kind: Kind }[],
  kinds: readonly Kind[],
): Record<Kind | "total", number> {
  const counts = kinds.map((kind) => [kind, items.filter((item) => item.kind === kind).length]);
  return { total: items.length, ...Object.fromEntries(counts) };
}
