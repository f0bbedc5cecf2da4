import { newestRulePackId } from "@falaj/invoice";
import Papa from "papaparse";
import { readSpreadsheet } from "../index.ts";

export * from "./workbooks.ts";

export const profile = {
  name: "Oasis Irrigation Supplies LLC",
  trn: "100000000100003",
  tin: "1000000001",
  legalRegistrationId: "CD-77",
  legalRegistrationIdType: "CD",
  address: { addressLine1: "14 Al Quoz Street", city: "Dubai", countrySubdivision: "DXB", countryCode: "AE" },
  paymentMeansTypeCode: "30",
  payeeFinancialAccountId: "AE460090000000123456789",
};

/** A row that makes a valid invoice of 210.00 from `demo` to `demo-buyer`. `undefined` removes a cell. */
export function aRow(cells = {}) {
  const row = {
    invoice_id: "S-1",
    issue_date: "2026-11-16",
    due_date: "2026-12-16",
    buyer_name: "مزارع النخيل",
    buyer_trn: "100000000200003",
    buyer_address: "7 Oasis Road",
    buyer_city: "Al Ain",
    buyer_emirate: "AUH",
    item_name: "Drip valve",
    quantity: "4",
    unit_price: "50.00",
    tax_category: "S",
    ...cells,
  };
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined));
}

export function csvOf(rows, delimiter = ",") {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return `${Papa.unparse(rows, { columns, delimiter, newline: "\n" })}\n`;
}

/** Reads text, bytes or rows, and makes all of its items. */
export async function read(
  content,
  { partners = [], products = [], seller = profile, rulePackId = newestRulePackId, ...options } = {},
) {
  const bytes = Buffer.from(Array.isArray(content) ? csvOf(content) : content);
  const result = await readSpreadsheet(
    { bytes, format: "csv", ...options },
    { profile: seller, partners, products },
    rulePackId,
  );
  return result.kind === "read" ? { ...result, items: result.items.map((make) => make()) } : result;
}
