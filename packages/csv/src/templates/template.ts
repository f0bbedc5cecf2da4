import type { FileColumn, Spreadsheet } from "@falaj/contracts/files";
import Papa from "papaparse";
import { isNumeric } from "../cells/read-cell.ts";
import { COLUMN_NAMES, COLUMNS, type ColumnName, type Values } from "../invoices/columns.ts";
import { type SheetColumn, writeWorkbook } from "./write-workbook.ts";

export const EXAMPLE_BUYER = "Example Buyer LLC";
export const GUIDE_HEADERS = ["Column", "Required", "Meaning"];

const EXAMPLE: readonly Values[] = [
  {
    invoice_id: "EXAMPLE-1",
    issue_date: "2027-01-18",
    due_date: "2027-02-17",
    buyer_name: EXAMPLE_BUYER,
    buyer_trn: "100000000200003",
    buyer_address: "12 Example Street",
    buyer_city: "Sharjah",
    buyer_emirate: "SHJ",
    item_name: "Office chair",
    quantity: "4",
    unit_price: "249.5",
    tax_category: "S",
  },
  { invoice_id: "EXAMPLE-1", item_name: "Assembly", quantity: "1.5", unit_price: "80", tax_category: "S", unit: "HUR" },
];

/** What every invoice needs comes first, so that a simple file can end there. */
const NAMES = [...new Set([...(Object.keys(EXAMPLE[0] ?? {}) as ColumnName[]), ...COLUMN_NAMES])];
const ROWS = [NAMES, ...EXAMPLE.map((values) => NAMES.map((name) => values[name] ?? ""))];

export function describeColumns(): FileColumn[] {
  return COLUMN_NAMES.map((name) => {
    const { description, required = false, line, blank } = COLUMNS[name];
    return { name, description, required, level: line ? "line" : "invoice", ...(blank && { default: blank }) };
  });
}

/** Every column, and one invoice of two lines to write over. */
export function template(format: Spreadsheet["format"]): Uint8Array {
  // Without the byte-order mark, Excel would save Arabic as question marks.
  if (format === "csv") return Buffer.from(`\ufeff${Papa.unparse(ROWS)}\r\n`);
  const guide = describeColumns().map(({ name, required, description }) => [name, required ? "yes" : "", description]);
  return writeWorkbook([
    { name: "Invoices", columns: NAMES.map(sheetColumnOf), rows: ROWS },
    {
      name: "Guide",
      columns: [24, 10, 130].map((width) => ({ width, style: "text" })),
      rows: [GUIDE_HEADERS, ...guide],
    },
  ]);
}

/** Columns of text keep an id's leading zeros and all the digits of a TRN. */
function sheetColumnOf(name: ColumnName): SheetColumn {
  const { kind } = COLUMNS[name];
  const width = Math.max(name.length + 3, kind === "text" || kind === "compact" ? 22 : 13);
  if (kind === "date") return { width, style: "date" };
  return { width, style: isNumeric(kind) ? "general" : "text" };
}
