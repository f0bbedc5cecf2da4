import type { Names, Spreadsheet } from "@falaj/contracts/files";
import type { FileRefused } from "@falaj/contracts/validator";
import { conventionsOf, rowReader } from "../layout/read-rows.ts";
import { refusedBy } from "../table/limits.ts";
import { textOf } from "../table/table.ts";
import { COLUMNS, type ColumnName } from "./columns.ts";
import { readInvoiceRows } from "./read-spreadsheet.ts";

/** Every name and code under which the file's invoices may look for a saved partner or product. */
export function readNames(file: Spreadsheet): Promise<Names | FileRefused> {
  return namesIn(file).catch(refusedBy);
}

async function namesIn(file: Spreadsheet): Promise<Names> {
  const { table, layout, rows } = await readInvoiceRows(file);
  const read = rowReader(COLUMNS, conventionsOf(rows, COLUMNS, table, file));
  const distinct = (column: ColumnName): string[] => {
    const cells = new Set([layout.defaults, ...rows.map(({ cells }) => cells)].flatMap((row) => row[column] ?? []));
    const texts = [...cells].flatMap((cell) => [textOf(cell), read(0, { [column]: cell }).values[column] ?? ""]);
    return [...new Set(texts)].filter(Boolean);
  };
  return {
    kind: "names",
    partnerNames: distinct("buyer_name"),
    partnerCodes: distinct("buyer_code"),
    productCodes: distinct("item_code"),
  };
}
