import type { CheckedPart, Spreadsheet, SpreadsheetRequest } from "@falaj/contracts/files";
import type { FileRefused } from "@falaj/contracts/validator";
import { type Checker, conclude, withCriteria } from "../checking/check.ts";

/** About thirty invoices. */
const MANY_BYTES = 5_000;

/** A workbook's size says little of what it unpacks to. */
export function isLarge({ format, bytes }: Spreadsheet): boolean {
  return format === "xlsx" || bytes.length > MANY_BYTES;
}

export async function checkSpreadsheet(
  checker: Checker,
  request: SpreadsheetRequest,
): Promise<CheckedPart | FileRefused> {
  const part = await checker.threads.run("inspectSpreadsheet", withCriteria(checker, request), isLarge(request.file));
  if (part.kind === "file-refused") return part;
  const items = [];
  for (const item of part.items) {
    items.push({ ...item, checked: await conclude(checker, { checked: item.checked, files: [] }, request.facts) });
  }
  return { ...part, items };
}
