import type { ReadPartners, ReadProducts, Spreadsheet } from "@falaj/contracts/files";
import type { Partner, Product } from "@falaj/contracts/master-data";
import type { FileRefused } from "@falaj/contracts/validator";
import { MAX_VIOLATIONS, type Violation } from "@falaj/invoice";
import { present } from "@falaj/invoice/calculator";
import { problemOfTrn } from "../cells/damage.ts";
import { isMarkOf, splitAmount } from "../cells/numbers.ts";
import type { ByColumn, Columns } from "../layout/column.ts";
import { cellsOfRow, expectedHeaders, layoutOf, spellingsOf } from "../layout/layout.ts";
import { atCell, conventionsOf, layoutWarnings, missingColumns, overflowOf, rowReader } from "../layout/read-rows.ts";
import { FileRefusal, LIMITS, refusedBy } from "../table/limits.ts";
import { readBook } from "../table/read-book.ts";
import { type Cell, textOf } from "../table/table.ts";
import { PARTNER_COLUMNS, type PartnerColumn, PRODUCT_COLUMNS, type ProductColumn } from "./columns.ts";

/** A list of customers as partners. Each has only what its row states, so that an import can update a saved one. */
export function readPartners(file: Spreadsheet): Promise<ReadPartners | FileRefused> {
  return readList(file, PARTNER_COLUMNS, "partners").then(({ rows, warnings }) => {
    const partners = rows.map(({ row, values, violations }) => {
      const isAbroad = values.tin?.includes(":") || (values.country ?? "AE") !== "AE";
      const problem = values.trn && !isAbroad ? problemOfTrn(values.trn) : undefined;
      return {
        row,
        partner: partnerOf(values),
        violations: problem ? [...violations, atCell(row, "trn", problem)] : violations,
      };
    });
    return { kind: "read", rows: partners, warnings };
  }, refusedBy);
}

export function readProducts(file: Spreadsheet): Promise<ReadProducts | FileRefused> {
  return readList(file, PRODUCT_COLUMNS, "products").then(({ rows, warnings }) => {
    const products = rows.map(({ row, cells, values, violations }) => {
      const { mark = "AED" } = values.unit_price ? splitAmount(textOf(cells.unit_price)) : {};
      const foreign = isMarkOf(mark, "AED")
        ? []
        : [atCell(row, "unit_price", `The price is in ${mark}. A product's is in AED.`)];
      return { row, product: productOf(values), violations: [...violations, ...foreign] };
    });
    return { kind: "read", rows: products, warnings };
  }, refusedBy);
}

interface ListRow<Name extends string> {
  readonly row: number;
  readonly cells: ByColumn<Name, Cell>;
  readonly values: ByColumn<Name, string>;
  readonly violations: Violation[];
}

async function readList<Name extends string>(
  file: Spreadsheet,
  columns: Columns<Name>,
  noun: string,
): Promise<{ rows: ListRow<Name>[]; warnings: Violation[] }> {
  const [table] = (await readBook(file, expectedHeaders(columns, file.mapping))).tables;
  const layout = layoutOf(table, columns, file.mapping);
  if (!layout.provided.has("name")) throw missingColumns<string>(["name"], table, layout);
  if (table.rows.length > LIMITS.entries) {
    const message = `The file has more than ${LIMITS.entries.toLocaleString("en")} ${noun}. Split it into smaller files.`;
    throw new FileRefusal("FILE_ITEM_LIMIT", message, { limit: LIMITS.entries });
  }
  const listed = table.rows
    .filter(
      ({ cells }) =>
        !layout.skips.some(({ index, words }) => spellingsOf(cells[index]).some((word) => words.has(word))),
    )
    .map((source) => ({ source, cells: { ...layout.defaults, ...cellsOfRow(source, layout) } }));
  const read = rowReader(columns, conventionsOf(listed, columns, table, file));
  const warnings = layoutWarnings(layout, table);
  const rows = listed.map(({ source, cells }) => {
    const { values, problems, warnings: doubts } = read(source.number, cells);
    if (warnings.length < MAX_VIOLATIONS) warnings.push(...doubts);
    return { row: source.number, cells, values, violations: [...overflowOf(source, table, "name"), ...problems] };
  });
  return { rows, warnings };
}

function productOf(values: ByColumn<ProductColumn, string>): Partial<Product> {
  const { name, code, description, unit, unit_price: unitPrice, gtin, goods_type: goodsType } = values;
  return present({
    name,
    code,
    description,
    unit,
    unitPrice,
    taxCategory: values.tax_category as Product["taxCategory"],
    gtin,
    goodsType,
  });
}

function partnerOf(values: ByColumn<PartnerColumn, string>): Partial<Partner> {
  return present({
    name: values.name,
    code: values.code,
    aliases: values.aliases?.split(/[;|\n]/).flatMap((alias) => alias.trim() || []),
    trn: values.trn,
    tin: values.tin,
    identifier: values.identifier,
    legalRegistrationId: values.legal_id,
    email: values.email,
    // Whoever saves a partner checks its type.
    legalRegistrationIdType: values.legal_id_type as Partner["legalRegistrationIdType"],
    legalRegistrationAuthority: values.legal_authority,
    paymentTermsDays: values.payment_terms_days === undefined ? undefined : Number(values.payment_terms_days),
    address: present({
      addressLine1: values.address,
      city: values.city,
      countrySubdivision: values.emirate,
      countryCode: values.country,
    }),
  });
}
