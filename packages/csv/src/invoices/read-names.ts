import type { Names, Spreadsheet } from "@falaj/contracts/files";
import type { FileRefused } from "@falaj/contracts/validator";
import { refusedBy } from "../table/limits.ts";
import { textOf } from "../table/table.ts";
import type { ColumnName } from "./columns.ts";
import { groupRows } from "./group.ts";
import { instructed } from "./instructions.ts";
import { openInvoiceFile } from "./sheet.ts";

/** Every name and code under which the file's invoices may look for a saved partner or product. */
export function readNames(file: Spreadsheet): Promise<Names | FileRefused> {
  return namesIn(file).catch(refusedBy);
}

async function namesIn(file: Spreadsheet): Promise<Names> {
  const repairs = file.mapping?.repairs ?? [];
  const sheets = (await openInvoiceFile(file)).sheets().map((sheet) => {
    const lines = groupRows(sheet).groups.flatMap(
      (group) =>
        instructed(
          group,
          sheet,
          repairs.filter(({ invoiceId }) => invoiceId === group.id),
        ).rows,
    );
    return { read: sheet.read, rows: [sheet.layout.defaults, ...lines.map(({ cells }) => cells)] };
  });
  const distinct = (column: ColumnName): string[] => {
    const texts = sheets.flatMap(({ read, rows }) =>
      [...new Set(rows.flatMap((row) => row[column] ?? []))].flatMap((cell) => [
        textOf(cell),
        read(0, { [column]: cell }).values[column] ?? "",
      ]),
    );
    return [...new Set(texts)].filter(Boolean);
  };
  return {
    kind: "names",
    partnerNames: distinct("buyer_name"),
    partnerCodes: distinct("buyer_code"),
    productCodes: distinct("item_code"),
  };
}
