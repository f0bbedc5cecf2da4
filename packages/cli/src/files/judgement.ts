import type { Criteria } from "@falaj/checking";
import { packInForce } from "@falaj/checking/settings";
import type { SkippedRow, SourceRef } from "@falaj/contracts/files";
import type { Checked, FileRefused } from "@falaj/contracts/validator";
import { defaultHolidays, type Sbdh, type SentInvoice, type Violation } from "@falaj/invoice";
import type { FileOptions } from "./options.ts";

/** What was found in one invoice. */
export interface Findings {
  readonly invoiceId: string | null;
  readonly sourceRef?: SourceRef;
  readonly violations: readonly Violation[];
  readonly warnings: readonly Violation[];
}

export interface Judgement extends Findings {
  /** Only if it is valid. */
  readonly document?: { readonly sbdh: Sbdh; readonly invoice: SentInvoice; readonly ubl: string };
}

export type CellAt = (row: number, column: string, sheet?: string) => string | undefined;

export interface OpenFile {
  /** An invoice is judged when it is asked for, so that a long file shows progress and is never held whole. */
  readonly invoices: readonly (() => Judgement | Promise<Judgement>)[];
  readonly skipped: readonly SkippedRow[];
  readonly cellAt?: CellAt;
}

export function offlineCriteria({ rulePack = packInForce(process.env) }: FileOptions): Criteria {
  return { rulePackId: rulePack, pairsOnRecord: [], holidays: defaultHolidays.map(({ date }) => date) };
}

export function judgementOf(checked: Checked, invoiceId: string | null): Judgement {
  if (checked.kind === "refused") return { invoiceId, violations: checked.violations, warnings: checked.warnings };
  const { report, sbdh, invoice, ubl } = checked;
  return {
    invoiceId,
    violations: report.findings.filter(({ severity }) => severity !== "warning"),
    warnings: [...checked.warnings, ...report.findings.filter(({ severity }) => severity === "warning")],
    ...(report.valid && { document: { sbdh, invoice, ubl } }),
  };
}

export function refusedFile({ violations }: FileRefused): OpenFile {
  return { invoices: [() => ({ invoiceId: null, violations, warnings: [] })], skipped: [] };
}

/** The canonical field that a finding is about. Empty for the whole invoice. */
export function fieldIn({ path, detail }: Violation): string {
  return detail?.field ?? (path.startsWith("/") ? "" : path);
}

export function placed<Found extends Findings>(found: Found, place: (each: Violation) => Violation): Found {
  return { ...found, violations: found.violations.map(place), warnings: found.warnings.map(place) };
}

export async function placedInJson<Found extends Findings>(found: Found, bytes: Uint8Array): Promise<Found> {
  if (found.violations.length + found.warnings.length === 0) return found;
  const { jsonLocator } = await import("./json-places.ts");
  const lineOf = jsonLocator(new TextDecoder().decode(bytes));
  return placed(found, (each) => ({ ...each, detail: { ...each.detail, line: lineOf(fieldIn(each)) } }));
}
