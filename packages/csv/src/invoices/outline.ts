import type { FileOutline, Outlined, Spreadsheet } from "@falaj/contracts/files";
import type { FileRefused } from "@falaj/contracts/validator";
import { vocabulary, wordKey } from "@falaj/invoice";
import { presetFitting, resolvePreset } from "../presets/presets.ts";
import { refusedBy } from "../table/limits.ts";
import { shownOf, type Table } from "../table/table.ts";
import { findColumn, openInvoiceFile } from "./sheet.ts";

const MAX_WORDS = 50;

/** Headers that exports often use. `Amount` and `Total` mean too many things to be among them. */
const commonHeaders = vocabulary({
  invoice_id:
    "invoice number|invoice no|invoice #|inv no|inv #|number|voucher no|document number|doc no|bill no|رقم الفاتورة",
  issue_date: "invoice date|date|inv date|document date|bill date|التاريخ|تاريخ الفاتورة",
  due_date: "payment due date|due|تاريخ الاستحقاق",
  supply_date: "date of supply|delivery date",
  currency: "currency code|العملة",
  order_reference: "purchase order|po number|po no|lpo|lpo no",
  buyer_code: "customer code|client code",
  buyer_name: "customer|customer name|client|client name|party|party name|buyer|العميل|اسم العميل",
  buyer_trn: "trn|customer trn|tax registration number|vat number|vat no|الرقم الضريبي",
  buyer_address: "address|billing address|customer address|street|العنوان",
  buyer_city: "city|billing city|المدينة",
  buyer_emirate: "emirate|state|billing state|الإمارة",
  buyer_country: "country|billing country|customer country|الدولة",
  buyer_email: "email|customer email",
  item_code: "sku|product code|stock code",
  item_name: "item|product|product name|description|الصنف|البيان",
  quantity: "qty|total qty|الكمية",
  unit: "uom|الوحدة",
  unit_price: "price|rate|item price|السعر|سعر الوحدة",
  line_net: "net amount|line amount|taxable amount|untaxed amount",
  discount_percent: "discount %|disc %",
  tax_category: "tax code|vat code|tax type|item tax",
  line_vat: "vat amount|vat amt|tax amount",
  invoice_total: "grand total|gross total",
});

/** A spreadsheet as someone who is to map it needs to see it. */
export function outlineSpreadsheet(file: Spreadsheet): Promise<Outlined | FileRefused> {
  return outlineOf(file).then((outline) => ({ kind: "outlined", outline }) as const, refusedBy);
}

async function outlineOf(file: Spreadsheet): Promise<FileOutline> {
  const { book } = await openInvoiceFile(file);
  const [table] = book.tables;
  const { mapping } = resolvePreset(file).file;
  const targets = mapping && new Map(Object.entries(mapping.columns).map(([header, to]) => [wordKey(header), to]));
  const headers = table.headers.map((header) => header.slice(0, 200));
  // "Invoice ID" spells our column, but beside a number it is the ERP's own key.
  const numbered = headers.some((header) => commonHeaders(header) === "invoice_id" && !findColumn(header));
  const guesses = headers.map((header) =>
    numbered && findColumn(header) === "invoice_id" && header !== "invoice_id"
      ? undefined
      : (findColumn(header) ?? commonHeaders(header)),
  );
  const isBest = (guess: string | undefined, at: number): boolean => {
    const spelt = headers.findIndex((header, index) => guesses[index] === guess && findColumn(header));
    return at === (spelt < 0 ? guesses.indexOf(guess) : spelt);
  };
  const columns = headers.map((header, at) => ({
    header,
    words: wordsAt(table, at),
    column: findColumn(targets ? (targets.get(wordKey(header)) ?? "") : header) ?? null,
    guess: isBest(guesses[at], at) ? (guesses[at] ?? null) : null,
  }));
  return {
    sheets: [...book.sheets],
    sheet: table.sheet ?? null,
    preset: presetFitting(book)?.id ?? null,
    columns: columns.filter(({ header }, at) => header && headers.indexOf(header) === at),
  };
}

function wordsAt({ rows }: Table, at: number): string[] {
  const words = new Set<string>();
  for (const { cells } of rows) {
    const cell = cells[at];
    if (cell && (typeof cell === "string" || cell.type !== "damaged")) words.add(shownOf(cell).slice(0, 200));
    if (words.size === MAX_WORDS) break;
  }
  return [...words];
}
