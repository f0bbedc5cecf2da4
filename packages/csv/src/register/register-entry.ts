import type { RegisterEntry, UnreadableRows } from "@falaj/contracts/reconciliation";
import { isCreditNote, type RulePackId, type Violation } from "@falaj/invoice";
import { isMarkOf, splitAmount } from "../cells/numbers.ts";
import { currencyProblems, mergedAmounts } from "../invoices/check-rows.ts";
import type { ColumnName, InvoiceRow } from "../invoices/columns.ts";
import type { Directory } from "../invoices/directory.ts";
import { kindOf } from "../invoices/draft.ts";
import { fillBlanks, readEntry } from "../invoices/entry.ts";
import type { Group } from "../invoices/group.ts";
import { instructed } from "../invoices/instructions.ts";
import { locate, positionsOf } from "../invoices/locate.ts";
import type { Sheet } from "../invoices/sheet.ts";
import { atCell } from "../layout/read-rows.ts";
import { textOf } from "../table/table.ts";
import { calculatedAmounts, statedAmounts } from "./amounts.ts";

export interface RegisterSheet {
  readonly sheet: Sheet;
  /** Only where several are read. */
  readonly sheetName: string | undefined;
  readonly directory: Directory;
  readonly rulePackId: RulePackId;
  /** Gathers the codes of the products that a calculation would use. */
  readonly productCodes: Set<string>;
}

/** A bad cell in any other column does not keep a document from being compared. */
const COMPARED: readonly string[] = [
  "invoice_id",
  "issue_date",
  "currency",
  "invoice_total",
  "invoice_vat",
] satisfies ColumnName[];
const ADDED_UP: readonly string[] = [
  "line_total",
  "line_vat",
  "invoice_discount",
  "shipping_charge",
] satisfies ColumnName[];
const CALCULATED_FROM: readonly string[] = [
  "document_kind",
  "prices_include_tax",
  "charges_tax_category",
  "quantity",
  "unit_price",
  "line_net",
  "discount",
  "discount_percent",
  "tax_category",
  "tax_rate",
] satisfies ColumnName[];

const USUAL_CURRENCIES = ["AED", "USD", "EUR", "GBP", "INR", "SAR"];
const MAX_PROBLEMS = 10;

export function registerEntryOf(group: Group, context: RegisterSheet): RegisterEntry | UnreadableRows {
  const { sheet, sheetName, directory, rulePackId, productCodes } = context;
  const { layout, mapping, read } = sheet;
  const { id: invoiceId } = group;
  const { rows } = instructed(group, sheet, mapping.repairs?.filter((repair) => repair.invoiceId === invoiceId) ?? []);
  const { entry: given, problems } = readEntry(rows, sheet);
  const defaults = read(0, layout.defaults).values;
  const entry = fillBlanks(given, defaults, (line) => directory.productValues({ ...defaults, ...line }));
  const { values, firstRow: row } = entry;
  const place = { row, ...(sheetName && { sheet: sheetName }) };
  const unreadable = (violations: Violation[]): UnreadableRows => {
    const positions = positionsOf(entry, { headers: layout.renamed, sheet: sheetName });
    return {
      invoiceId,
      ...place,
      violations: violations.slice(0, MAX_PROBLEMS).map((each) => locate(each, positions)),
    };
  };
  if (invoiceId === null) return unreadable([withoutNumber(row)]);

  const currency = values.currency ?? markedCurrencyOf(rows) ?? (layout.provided.has("currency") ? "AED" : null);
  const stated = statedAmounts(entry);
  const prices = [layout.defaults, ...rows.map(({ cells }) => cells)];
  const isCalculated = !stated && prices.some((cells) => cells.line_net ?? cells.unit_price ?? cells.item_code);
  const matters = [...COMPARED, ...(values.invoice_total ? [] : ADDED_UP), ...(isCalculated ? CALCULATED_FROM : [])];
  const faults = [...problems, ...mergedAmounts(rows), ...currencyProblems(rows, currency ?? "AED")];
  const grave = faults.filter(({ path }) => matters.includes(path));
  if (grave.length > 0) return unreadable(grave);
  if (!stated) for (const line of entry.lines) if (line.values.item_code) productCodes.add(line.values.item_code);
  const amounts = stated ?? calculatedAmounts(entry, rulePackId);
  if (Array.isArray(amounts)) return unreadable(amounts);

  const isCredit = values.document_kind ? isCreditNote({ documentKind: kindOf(values) }) : undefined;
  return {
    invoiceId,
    ...place,
    issueDate: values.issue_date ?? null,
    buyerName: values.buyer_name?.slice(0, 200) ?? null,
    currency,
    isCreditNote: isCredit,
    ...amounts,
  };
}

export function withoutNumber(row: number): Violation {
  return atCell(row, "invoice_id", "The row has no number. Fill it in, or write Total there if it is one.");
}

/** Where no column names the currency, `USD 100.00` still does. */
function markedCurrencyOf(rows: readonly InvoiceRow[]): string | undefined {
  const amounts = rows.map(
    ({ cells }) => cells.invoice_total ?? cells.line_total ?? cells.line_net ?? cells.unit_price,
  );
  const mark = splitAmount(textOf(amounts.find(Boolean))).mark;
  if (!mark) return undefined;
  return USUAL_CURRENCIES.find((currency) => isMarkOf(mark, currency)) ?? /^[A-Z]{3}$/.exec(mark)?.[0];
}
