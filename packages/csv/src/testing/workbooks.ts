import { escapeAttribute, escapeText } from "@falaj/xml";
import { strToU8, zipSync } from "fflate";

/** Text, a number, either under a number format, or a cell as it is stored. */
export type TestCell =
  string | number | { value: string | number; format: string } | { attributes?: string; xml: string };

type Sheet = { rows: TestCell[][]; merged?: string[]; hidden?: number[] };

/** The number formats of `workbookOf`, by the style that a cell names. */
export const STYLE = { date: 1, percent: 2, fiveDigits: 3 };

export const formatted = (value: string | number, format: string): TestCell => ({ value, format });

/** Rows of cells from rows by column, under their header. */
export function gridOf(rows: Record<string, TestCell>[]): TestCell[][] {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return [columns, ...rows.map((row) => columns.map((column) => row[column] ?? ""))];
}

/** A workbook from its sheets by name. `parts` replaces files inside it. */
export function workbookOf(sheets: Record<string, Sheet | Sheet["rows"]>, parts = {}): Uint8Array {
  const names = Object.keys(sheets);
  const formats = ["00000"];
  const cellXml = (cell: TestCell): string => {
    if (typeof cell === "object" && "format" in cell) {
      if (!formats.includes(cell.format)) formats.push(cell.format);
      return cellXml(cell.value).replace("<c", `<c s="${STYLE.fiveDigits + formats.indexOf(cell.format)}"`);
    }
    if (typeof cell === "object") return `<c ${cell.attributes ?? ""}>${cell.xml}</c>`;
    return typeof cell === "number"
      ? `<c><v>${cell}</v></c>`
      : `<c t="inlineStr"><is><t>${escapeText(cell)}</t></is></c>`;
  };
  const sheetXml = ({ rows, merged = [], hidden = [] }: Sheet) => {
    const data = rows.map(
      (cells, at) => `<row hidden="${hidden.includes(at + 1)}">${cells.map(cellXml).join("")}</row>`,
    );
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`);
    return `<worksheet><sheetData>${data.join("")}</sheetData><mergeCells>${merges.join("")}</mergeCells></worksheet>`;
  };
  const written = Object.values(sheets).map((sheet, at) => [
    `xl/${at}.xml`,
    sheetXml("rows" in sheet ? sheet : { rows: sheet }),
  ]);
  const codes = formats.map((code, at) => `<numFmt numFmtId="${170 + at}" formatCode="${escapeAttribute(code)}"/>`);
  const styles = [0, 14, 9, ...formats.map((_, at) => 170 + at)].map((id) => `<xf numFmtId="${id}"/>`);
  const listed = names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("");
  const related = names.map((_, at) => `<Relationship Id="s${at}" Type="x/worksheet" Target="/xl/${at}.xml"/>`);
  const files: Record<string, string> = {
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(written),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
