import { newestRulePackId } from "@falaj/invoice";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { readSpreadsheet } from "../index.ts";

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

/** The number formats of `workbookOf`, by the style that a cell names. */
export const STYLE = { date: 1, percent: 2, fiveDigits: 3 };

/** A workbook from `{ name: rows }`. A cell is text, a number, or `{ attributes, xml }` as it is stored. */
export function workbookOf(sheets, parts = {}) {
  const names = Object.keys(sheets);
  const cellXml = (cell) => {
    if (typeof cell === "object") return `<c ${cell.attributes ?? ""}>${cell.xml}</c>`;
    return typeof cell === "number" ? `<c><v>${cell}</v></c>` : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  };
  const sheetXml = (rows) => rows.map((cells) => `<row>${cells.map(cellXml).join("")}</row>`).join("");
  const listed = names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("");
  const related = names.map((_, at) => `<Relationship Id="s${at}" Type="x/worksheet" Target="/xl/${at}.xml"/>`);
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="170" formatCode="00000"/></numFmts><cellXfs>${[0, 14, 9, 170].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/${at}.xml`,
        `<worksheet><sheetData>${sheetXml(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
