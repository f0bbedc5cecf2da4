import type { FileJob, FileSums, IngestedItem, ValidatedItem } from "@falaj/contracts/files";
import { locate } from "@falaj/csv";
import { decimal, type Invoice, isCreditNote, shownDecimals, sum, toMoney, type Violation } from "@falaj/invoice";
import { groupBy } from "@falaj/platform";
import type { Outcome } from "../admission/admission.ts";
import type { DryRun } from "../admission/dry-run.ts";
import { packViolations, unregisteredIssuer } from "../admission/refusals.ts";
import type { TenantFacts } from "../tenants/facts.ts";
import type { IndexedItem } from "./check-file.ts";

type Common = Pick<ValidatedItem, "index" | "sourceRef" | "invoiceId" | "violations" | "warnings" | "report">;

/** Refusals that come before the rule pack in the order of admission, and so have no report. */
const BEFORE_THE_PACK = ["SELLER_NOT_REGISTERED", "UUID_NOT_UNIQUE"];

/** Whatever was found in a spreadsheet's invoice, and by whichever rule, points at its cell. */
function placed<Found extends Violation>(found: readonly Found[], { positions }: IndexedItem): Found[] {
  return found.map((each) => (positions ? locate(each, positions) : each));
}

function common(item: IndexedItem, violations: Violation[], warnings: Violation[]): Common {
  const { index, sourceRef, invoiceId, checked } = item;
  const report = violations.some(({ rule }) => BEFORE_THE_PACK.includes(rule)) ? undefined : checked.report;
  return {
    index,
    sourceRef,
    invoiceId,
    violations: placed(violations, item),
    warnings: placed(warnings, item),
    ...(report && { report: { ...report, findings: placed(report.findings, item) } }),
  };
}

export function ingested(item: IndexedItem, outcome: Outcome): IngestedItem {
  return { ...outcome, ...common(item, outcome.kind === "invalid" ? outcome.violations : [], outcome.warnings) };
}

/** A valid item may yet be a duplicate, a conflict or refused by the tenant's choice: `submission` says. */
export function validated(item: IndexedItem, result: DryRun, facts: TenantFacts): ValidatedItem {
  const { checked } = item;
  const submission = { ...result.submission, violations: placed(result.submission.violations, item) };
  const judged = (violations: Violation[]): ValidatedItem => ({
    valid: violations.length === 0,
    ...common(item, violations, result.warnings),
    submission,
  });
  if (checked.kind === "refused") return judged(checked.violations);
  const unregistered = unregisteredIssuer(checked, facts);
  const violations = unregistered ? [unregistered] : packViolations(checked);
  if (violations.length > 0) return judged(violations);
  return { ...judged([]), envelope: { sbdh: checked.sbdh, invoice: checked.invoice as Invoice } };
}

export function sumsOf(items: readonly ValidatedItem[]): FileSums[] {
  const invoices = items.flatMap(({ envelope }) => envelope?.invoice ?? []);
  return [...groupBy(invoices, ({ currencyCode }) => currencyCode)].map(([currency, some]) => {
    const sumOf = (total: "taxExclusiveAmount" | "taxTotalAmount" | "taxInclusiveAmount"): string =>
      toMoney(
        sum(some.map((each) => decimal(each.totals[total]).times(isCreditNote(each) ? -1 : 1))),
        shownDecimals(currency),
      );
    return {
      currency,
      count: some.length,
      net: sumOf("taxExclusiveAmount"),
      vat: sumOf("taxTotalAmount"),
      total: sumOf("taxInclusiveAmount"),
    };
  });
}

export function summaryOf(items: readonly IngestedItem[]): NonNullable<FileJob["summary"]> {
  return countKinds(items, ["created", "duplicate", "conflict", "invalid"]);
}

export function countKinds<Kind extends string>(
  items: readonly { kind: Kind }[],
  kinds: readonly Kind[],
): Record<Kind | "total", number> {
  const counts = kinds.map((kind) => [kind, items.filter((item) => item.kind === kind).length]);
  return { total: items.length, ...Object.fromEntries(counts) };
}
