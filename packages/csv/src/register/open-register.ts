import type { Spreadsheet } from "@falaj/contracts/files";
import { wordKey } from "@falaj/invoice";
import { COLUMNS, type ColumnName } from "../invoices/columns.ts";
import { findColumn, type Opened, openInvoiceFile, type Sheet, sheetOf } from "../invoices/sheet.ts";
import { entriesOf } from "../layout/column.ts";
import { expectedHeaders } from "../layout/layout.ts";
import { missingColumns } from "../layout/read-rows.ts";
import { presetFitting } from "../presets/presets.ts";
import { readBook } from "../table/read-book.ts";
import type { Table } from "../table/table.ts";

/** What a list of invoices calls its columns. `Amount` is not among them: it may be with or without VAT. */
const USUAL_HEADERS: Partial<Record<ColumnName, string>> = {
  invoice_id: "number|invoice|invoice no|invoice number|invoice #|document no|document number|voucher no|رقم الفاتورة",
  issue_date: "date|invoice date|التاريخ|تاريخ الفاتورة",
  buyer_name: "customer|customer name|buyer|العميل",
  invoice_vat: "vat|vat amount|tax|tax amount|الضريبة",
  invoice_total: "total|grand total|gross total|total amount|total with vat|total incl vat|الإجمالي",
};

const usualColumns = new Map(
  entriesOf(USUAL_HEADERS).flatMap(([column, names]) =>
    names.split("|").map((name) => [wordKey(name), column] as const),
  ),
);

/** A total is stated, or follows from any of the others. */
const AMOUNTS: readonly ColumnName[] = ["invoice_total", "line_total", "line_net", "unit_price", "item_code"];

export async function openRegister(file: Spreadsheet): Promise<Opened> {
  const opened = await (file.mapping || file.preset ? openInvoiceFile(file) : openUnmapped(file));
  return { ...opened, sheets: () => opened.sheets().map(withWhatItNeeds) };
}

async function openUnmapped(file: Spreadsheet): Promise<Opened> {
  const own = expectedHeaders(COLUMNS);
  const isUsual = (header: string): boolean => usualColumns.has(wordKey(header));
  const book = await readBook(file, {
    enough: 2,
    knows: (header) => own.knows(header) || isUsual(header),
    needs: (header) => own.needs(header) || isUsual(header),
  });
  // Read without its preset, an ERP's export would count its drafts and lose its credit notes.
  const isExport = presetFitting(book) !== undefined;
  const read = (table: Table): Sheet => {
    const usual = isExport ? [] : usualHeadersOf(table);
    const ours = table.headers.flatMap((header) => (findColumn(header) ? [[header, findColumn(header)]] : []));
    const mapping = usual.length > 0 ? { columns: Object.fromEntries([...ours, ...usual]) } : undefined;
    return sheetOf(table, book, { ...file, mapping });
  };
  return { book, preset: undefined, sheets: () => book.tables.map(read) };
}

/** Our own name outranks a usual one, and between two usual ones only the user can choose. */
function usualHeadersOf({ headers }: Table): [header: string, column: ColumnName][] {
  const ours = headers.flatMap((header) => findColumn(header) ?? []);
  const meant = headers.map((header) => usualColumns.get(wordKey(header)));
  // Beside a price, `Total` and `VAT` may be the line's.
  const hasLines = ours.includes("unit_price") || ours.includes("line_net") || ours.includes("line_total");
  return headers.flatMap((header, at) => {
    const column = meant[at];
    if (!column || ours.includes(column) || meant.indexOf(column) !== meant.lastIndexOf(column)) return [];
    return hasLines && COLUMNS[column].isCheck ? [] : [[header, column]];
  });
}

function withWhatItNeeds(sheet: Sheet): Sheet {
  const { provided } = sheet.layout;
  const missing: ColumnName[] = [];
  if (!provided.has("invoice_id")) missing.push("invoice_id");
  if (!provided.has("issue_date") && sheet.mapping.idPrefix?.includes("{year}")) missing.push("issue_date");
  if (!AMOUNTS.some((column) => provided.has(column))) missing.push("invoice_total");
  const hint = " A register needs one column with each number, and one with each total including VAT.";
  if (missing.length > 0) throw missingColumns(missing, sheet.table, sheet.layout, hint);
  return sheet;
}
