import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import type { Violation } from "@falaj/invoice";
import { readCell } from "../cells/read-cell.ts";
import { atCell } from "../layout/read-rows.ts";
import { CODE_PAGES } from "../table/decode.ts";
import { type Cell, shownOf, type Table } from "../table/table.ts";
import type { InvoiceRow } from "./columns.ts";
import { type Entry, rowOf } from "./entry.ts";
import type { Sheet } from "./sheet.ts";

const YEAR = "{year}";

function bareIdOf(cell: Cell | undefined): string | undefined {
  if (cell === undefined) return undefined;
  const id = readCell(cell, "id", {});
  return typeof id === "string" ? id || undefined : shownOf(cell).slice(0, 200);
}

/** Gives rows, in their order, their invoice's number with the mapping's prefix. */
export function numbering({
  mapping: { idPrefix = "" },
  read,
  layout,
}: Sheet): (row: InvoiceRow) => string | undefined {
  const latest = new Map<string, string>();
  return ({ cells }) => {
    const bare = bareIdOf(cells.invoice_id);
    if (bare === undefined || !idPrefix.includes(YEAR)) return bare && idPrefix + bare;
    const day = read(0, { issue_date: cells.issue_date ?? layout.defaults.issue_date ?? "" }).values.issue_date;
    if (day) latest.set(bare, withNumberPrefix(idPrefix, day, bare));
    // Without a date it continues an invoice, or else is refused.
    return latest.get(bare) ?? bare;
  };
}

export function withNumberPrefix(prefix: string, issueDate: string, number: string): string {
  return withYear(prefix, issueDate) + number;
}

function withYear(prefix: string, day: string, yearsBack = 0): string {
  return prefix.replaceAll(YEAR, String(Number(day.slice(0, 4)) - yearsBack));
}

/** The entry under its full number. The invoice that it corrects was issued under the prefix too. */
export function withPrefix(
  entry: Entry,
  id: string | null,
  prefix: string | undefined,
  ids: ReadonlyMap<string | null, unknown>,
): { entry: Entry; warnings: Violation[] } {
  const { invoice_id: bare, issue_date: day, preceding_invoice_id: cited } = entry.values;
  if (!prefix || !id || !bare || !day) return { entry, warnings: [] };
  const numbered = (preceding: string | undefined): Entry => ({
    ...entry,
    values: { ...entry.values, invoice_id: id, ...(preceding && { preceding_invoice_id: preceding }) },
  });
  const prefixes = [0, 1, 2, 3, 4, 5].map((yearsBack) => withYear(prefix, day, yearsBack));
  if (!cited || prefixes.some((each) => cited.startsWith(each))) return { entry: numbered(cited), warnings: [] };
  const inFile = prefixes.map((each) => each + cited).find((each) => each !== id && ids.has(each));
  const preceding = inFile ?? prefixes[0] + cited;
  if (inFile || !prefix.includes(YEAR)) return { entry: numbered(preceding), warnings: [] };
  const message = `The file does not show the year of invoice ${cited}, which was taken for ${preceding}. If that is wrong, write its full number.`;
  const column = "preceding_invoice_id";
  return { entry: numbered(preceding), warnings: [atCell(rowOf(entry, column), column, message, "CSV_CELL_IN_DOUBT")] };
}

/** Release 0.2.0 read a workbook's number without its format, and chose an encoding by itself. */
export function formerIdsOf(cell: Cell | undefined, { encoding }: Table): string[] {
  const id = bareIdOf(cell);
  if (id === undefined) return [];
  const stored = typeof cell === "object" && cell.stored ? [bareIdOf(cell.stored)] : [];
  const isCodePage = encoding && !encoding.name.startsWith("utf-") && /[^ -~]/.test(id);
  const recoded = isCodePage ? [...CODE_PAGES, "utf-8"].map((page) => recode(id, encoding.name, page)) : [];
  return [...stored, ...recoded].flatMap((former) => (former && former !== id ? [former] : []));
}

function recode(text: string, from: string, to: string): string | undefined {
  try {
    return legacyHookDecode(createSinglebyteEncoder(from)(text), to);
  } catch {
    // An encoding of several bytes, whose files were refused.
    return undefined;
  }
}
