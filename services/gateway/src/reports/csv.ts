import type { SearchItem } from "@falaj/contracts/reporting";
import Papa from "papaparse";

export const documentColumns = {
  invoice_id: "invoiceId",
  direction: "direction",
  document_kind: "docType",
  issue_date: "issueDate",
  seller_name: "sellerName",
  seller_trn: "sellerTrn",
  buyer_name: "buyerName",
  buyer_trn: "buyerTrn",
  currency: "currency",
  invoice_vat: "taxTotalAmount",
  invoice_total: "taxInclusiveAmount",
  state: "state",
  reporting_status: "reportingStatus",
  route_class: "routeClass",
  report_only: "reportOnly",
  rejected: "rejected",
  uuid: "uuid",
  integration_id: "integrationId",
  created_at: "createdAt",
} satisfies Record<string, keyof SearchItem>;

/** What a spreadsheet would run. A negative amount is only a number, and must stay one. */
const FORMULA = /^(?!-\d+(\.\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** Without it, Excel takes Arabic for Windows-1252. */
const byteOrderMark = "\ufeff";

/** The header waits for the first page, so that a search that fails at once is still answered with its error. */
export async function* csvOf<Row>(
  columns: Record<string, keyof Row>,
  pages: AsyncIterable<readonly Row[]>,
): AsyncGenerator<string> {
  let before = byteOrderMark + linesOf([Object.keys(columns)]);
  for await (const items of pages) {
    yield before + linesOf(items.map((item) => Object.values(columns).map((field) => item[field])));
    before = "";
  }
}

/** Text is always quoted: where the separator is a semicolon, a bare one would begin a new cell. */
function linesOf(rows: unknown[][]): string {
  return rows.length === 0 ? "" : `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}
