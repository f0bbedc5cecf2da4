import type { Spreadsheet } from "@falaj/contracts/files";
import type { Expected } from "./header.ts";
import { FileRefusal } from "./limits.ts";
import { readCsv } from "./read-csv.ts";
import { readWorkbook } from "./read-workbook.ts";
import type { Book } from "./table.ts";

export async function readBook(file: Spreadsheet, expected: Expected): Promise<Book> {
  const { bytes, format, sheet, mapping } = file;
  const mistake = wrongKindOfFile(Buffer.from(bytes.subarray(0, 512)).toString("latin1"), format);
  if (mistake) throw new FileRefusal("FILE_PARSE", mistake);
  const wanted = {
    sheets: sheet === undefined ? mapping?.sheets : [sheet],
    withOthers: Boolean(mapping?.lookups?.length),
  };
  const isText = format === "csv" || bytes.length === 0;
  const book = await (isText ? readCsv(file, expected) : readWorkbook(bytes, expected, wanted));
  if (!book) throw new FileRefusal("FILE_PARSE", "The file is empty. It needs a header row and a row for each item.");
  return book;
}

function wrongKindOfFile(start: string, format: Spreadsheet["format"]): string | undefined {
  if (start.startsWith("\xd0\xcf\x11\xe0")) {
    return "This is an old .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV.";
  }
  if (start.startsWith("%PDF-")) return "This is a PDF. Export the data as CSV or .xlsx.";
  if (start.startsWith("PK\x03\x04")) {
    if (start.includes("opendocument")) return "This is an OpenDocument file. Save it as .xlsx or CSV.";
    return format === "csv" ? "This is a workbook, not CSV. Send it with the Content-Type of .xlsx." : undefined;
  }
  const text = start.replaceAll("\0", "");
  const cure = "Open it in a spreadsheet, and save it as .xlsx or CSV.";
  if (/^[^\w<]*<(!doctype html|html|head|meta|style|table)\b|^MIME-Version:/i.test(text)) {
    return `This is a web page that was saved as .xls, not a workbook. ${cure}`;
  }
  if (text.includes("schemas-microsoft-com:office:spreadsheet")) return `This is Excel's old XML format. ${cure}`;
  if (text.startsWith("<?xml")) return "This is XML, not CSV. Send it with the Content-Type application/xml.";
  if (format === "csv" || start === "") return undefined;
  return "The file is not a readable .xlsx workbook. If it is text with separators, give it the ending .csv and the Content-Type text/csv.";
}
