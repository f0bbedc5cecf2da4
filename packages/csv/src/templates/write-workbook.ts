import { escapeAttribute, escapeText } from "@falaj/xml";
import { strToU8, zipSync } from "fflate";
import { DAY_MS, DAY_ZERO } from "../table/number-formats.ts";

/** In the order of the workbook's cell styles. */
const STYLES = ["general", "text", "date", "heading"] as const;

export interface SheetColumn {
  readonly width: number;
  readonly style: (typeof STYLES)[number];
}

export interface Sheet {
  readonly name: string;
  readonly columns: readonly SheetColumn[];
  /** The first row is the heading. In a column of dates a value is an ISO date, and in a general one a decimal. */
  readonly rows: readonly (readonly string[])[];
}

const OPEN_XML = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${OPEN_XML}/spreadsheetml/2006/main"`;
const RELATIONS = `${OPEN_XML}/officeDocument/2006/relationships`;

const STYLESHEET = `<styleSheet ${MAIN}><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="164" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

export function writeWorkbook(sheets: readonly Sheet[]): Uint8Array {
  const parts = [
    ...sheets.map((sheet, at) => ({ kind: "worksheet", path: `worksheets/sheet${at + 1}.xml`, xml: sheetXml(sheet) })),
    { kind: "styles", path: "styles.xml", xml: STYLESHEET },
  ];
  const listed = sheets.map(
    ({ name }, at) => `<sheet name="${escapeAttribute(name)}" sheetId="${at + 1}" r:id="r${at}"/>`,
  );
  const files = {
    "[Content_Types].xml": contentTypesXml([{ kind: "sheet.main", path: "workbook.xml" }, ...parts]),
    "_rels/.rels": relationsXml([{ kind: "officeDocument", path: "xl/workbook.xml" }]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsXml(parts),
    ...Object.fromEntries(parts.map(({ path, xml }) => [`xl/${path}`, xml])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}

function contentTypesXml(parts: readonly { kind: string; path: string }[]): string {
  const type = "application/vnd.openxmlformats";
  const overrides = parts.map(
    ({ kind, path }) =>
      `<Override PartName="/xl/${path}" ContentType="${type}-officedocument.spreadsheetml.${kind}+xml"/>`,
  );
  const relations = `<Default Extension="rels" ContentType="${type}-package.relationships+xml"/>`;
  return `<Types xmlns="${OPEN_XML}/package/2006/content-types">${relations}${overrides.join("")}</Types>`;
}

function relationsXml(parts: readonly { kind: string; path: string }[]): string {
  const relations = parts.map(
    ({ kind, path }, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${kind}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${relations.join("")}</Relationships>`;
}

function sheetXml({ columns, rows }: Sheet): string {
  const frozen = '<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView>';
  const widths = columns.map(
    ({ width, style }, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${width}" style="${STYLES.indexOf(style)}" customWidth="1"/>`,
  );
  const data = rows.map((values, row) => {
    const cells = values.map((value, at) =>
      cellXml(`${letterOf(at)}${row + 1}`, value, row === 0 ? "heading" : (columns[at]?.style ?? "text")),
    );
    return `<row r="${row + 1}">${cells.join("")}</row>`;
  });
  return `<worksheet ${MAIN}><sheetViews>${frozen}</sheetViews><cols>${widths.join("")}</cols><sheetData>${data.join("")}</sheetData></worksheet>`;
}

function cellXml(reference: string, value: string, style: SheetColumn["style"]): string {
  if (value === "") return "";
  const cell = `c r="${reference}" s="${STYLES.indexOf(style)}"`;
  if (style === "general") return `<${cell}><v>${value}</v></c>`;
  if (style === "date") return `<${cell}><v>${(Date.parse(value) - DAY_ZERO) / DAY_MS}</v></c>`;
  return `<${cell} t="inlineStr"><is><t>${escapeText(value)}</t></is></c>`;
}

function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}
