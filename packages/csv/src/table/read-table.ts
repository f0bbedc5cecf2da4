import type { Spreadsheet } from "@falaj/contracts/files";
import type { Expected } from "./header.ts";
import { FileRefusal } from "./limits.ts";
import { readCsv } from "./read-csv.ts";
import { readWorkbook } from "./read-workbook.ts";
import type { Table } from "./table.ts";

export async function readTable({ bytes, format, sheet }: Spreadsheet, expected: Expected): Promise<Table> {
  const mistake = wrongKindOfFile(Buffer.from(bytes.subarray(0, 5)).toString("latin1"), format);
  if (mistake) throw new FileRefusal("FILE_PARSE", mistake);
  const isText = format === "csv" || bytes.length === 0;
  const table = isText ? readCsv(bytes, expected) : await readWorkbook(bytes, expected, sheet);
  if (!table) throw new FileRefusal("FILE_PARSE", "The file is empty. It needs a header row and a row for each item.");
  return table;
}

function wrongKindOfFile(start: string, format: Spreadsheet["format"]): string | undefined {
  if (start.startsWith("\xd0\xcf\x11\xe0")) {
    return "This is an old .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV.";
  }
  if (start === "%PDF-") return "This is a PDF. Export the data as CSV or .xlsx.";
  if (format === "xlsx") return undefined;
  if (start === "<?xml") return "This is XML, not CSV. Send it with the Content-Type application/xml.";
  if (start.startsWith("PK\x03\x04")) return "This is a workbook, not CSV. Send it with the Content-Type of .xlsx.";
  return undefined;
}
