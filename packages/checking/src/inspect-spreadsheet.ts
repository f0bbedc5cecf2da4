import type { CheckedItem, CheckedPart, SpreadsheetRequest } from "@falaj/contracts/files";
import type { Checked, FileRefused } from "@falaj/contracts/validator";
import { readSpreadsheet, type SpreadsheetItem } from "@falaj/csv";
import { type Criteria, inspectInvoice } from "./inspect-json.ts";

/** UBL is some ten times the size of the rows that it comes from. This much of it is about 40 MB. */
const LINES_IN_A_PART = 20_000;

/** Shared among its invoices: the full 200 each for up to 250 of them, and 10 each for 5,000. */
const FINDINGS_IN_A_FILE = 50_000;

/** Reads the whole file, since any row may settle how the others are read, and checks its invoices from `from` on. */
export async function inspectSpreadsheet(
  request: SpreadsheetRequest & { facts: Criteria },
): Promise<CheckedPart | FileRefused> {
  const read = await readSpreadsheet(request.file, request.masterData, request.facts.rulePackId);
  if (read.kind === "file-refused") return read;
  const items: CheckedItem[] = [];
  const share = Math.floor(FINDINGS_IN_A_FILE / read.items.length);
  let lines = 0;
  for (const make of read.items.slice(request.from)) {
    if (lines >= LINES_IN_A_PART) break;
    const item = make();
    const { sourceRef, invoiceId, positions, facts } = item;
    items.push({ sourceRef, invoiceId, positions, facts, checked: shortened(inspectItem(item, request.facts), share) });
    lines += positions.lineRows.length;
  }
  return { kind: "checked", items, total: read.items.length, skipped: read.skipped };
}

export function inspectItem(
  { invoice, violations, warnings }: Pick<SpreadsheetItem, "invoice" | "violations" | "warnings">,
  facts: Criteria,
): Checked {
  if (!invoice) return { kind: "refused", violations, warnings };
  const { checked } = inspectInvoice({ invoice, facts });
  return { ...checked, warnings: [...warnings, ...checked.warnings] };
}

function shortened(checked: Checked, most: number): Checked {
  const warnings = checked.warnings.slice(0, most);
  if (checked.kind === "refused") return { ...checked, warnings, violations: checked.violations.slice(0, most) };
  return { ...checked, warnings, report: { ...checked.report, findings: checked.report.findings.slice(0, most) } };
}
