import type { CheckedItem, CheckedPart, SpreadsheetRequest } from "@falaj/contracts/files";
import type { Checked, CheckFacts, FileRefused } from "@falaj/contracts/validator";
import { readSpreadsheet, type SpreadsheetItem } from "@falaj/csv";
import { inspectInvoice } from "../checking/inspect-json.ts";

/** UBL is some ten times the size of the rows that it comes from. This much of it is about 40 MB. */
const LINES_IN_A_PART = 20_000;

/** Reads the whole file, since any row may settle how the others are read, and checks its invoices from `from` on. */
export async function inspectSpreadsheet(request: SpreadsheetRequest): Promise<CheckedPart | FileRefused> {
  const read = await readSpreadsheet(request.file, request.masterData);
  if (read.kind === "file-refused") return read;
  const items: CheckedItem[] = [];
  let lines = 0;
  for (const make of read.items.slice(request.from)) {
    if (lines >= LINES_IN_A_PART) break;
    const item = make();
    const { sourceRef, invoiceId, positions } = item;
    items.push({ sourceRef, invoiceId, positions, checked: inspectItem(item, request.facts) });
    lines += positions.lineRows.length;
  }
  return { kind: "checked", items, total: read.items.length, skipped: read.skipped };
}

function inspectItem({ invoice, violations, warnings }: SpreadsheetItem, facts: CheckFacts): Checked {
  if (!invoice) return { kind: "refused", violations, warnings };
  const { checked } = inspectInvoice({ invoice, facts });
  return { ...checked, warnings: [...warnings, ...checked.warnings] };
}
