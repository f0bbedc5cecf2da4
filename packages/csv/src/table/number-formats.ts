import Big from "big.js";
import { format, getFormatDateInfo, getFormatFromId, getFormatInfo, isValidFormat, tokenize } from "numfmt";
import type { VisitPart } from "./archive.ts";
import { type Cell, tidy } from "./table.ts";

/** Makes a cell of a stored value, as one style shows it. */
export interface CellFormat {
  number(value: number): Cell;
  text?(text: string): Cell;
}

const MAX_STYLES = 65_536;
export const DAY_MS = 86_400_000;
/** A workbook stores a date as the days since this one. */
export const DAY_ZERO = Date.UTC(1899, 11, 30);
const LAST_DAY = 2_958_465;

/** These show the currency of whoever opens the workbook, so they say nothing of its own. */
const VIEWERS_CURRENCY = [5, 6, 7, 8, 42, 44];
const DIGIT_TOKENS = ["GENERAL", "HASH", "ZERO", "QMARK", "POINT", "TEXT"];
const [OPEN, CLOSE] = ["\uE000", "\uE001"];

const GENERAL: CellFormat = { number: (value) => ({ type: "number", text: decimalOf(value).toFixed() }) };

/** The format of a cell style, by the style's index. */
export async function readNumberFormats(
  visitPart: VisitPart,
  path: string,
  date1904: boolean,
): Promise<(style: number) => CellFormat> {
  const custom = new Map<number, string>();
  const ids: number[] = [];
  let list = "";
  await visitPart(path, {
    open(name, { numFmtId = "0", formatCode = "" }) {
      if (name === "numFmts" || name === "cellXfs") list = name;
      else if (list === "numFmts" && custom.size < MAX_STYLES) custom.set(Number(numFmtId), formatCode.slice(0, 255));
      else if (list === "cellXfs" && name === "xf" && ids.length < MAX_STYLES) ids.push(Number(numFmtId));
    },
    close(name) {
      if (name === list) list = "";
    },
  });
  const formats = new Map<number, CellFormat>();
  return (style) => {
    const id = ids[style] ?? 0;
    const found = formats.get(id) ?? formatOf(custom.get(id) ?? builtIn(id), date1904);
    formats.set(id, found);
    return found;
  };
}

function builtIn(id: number): string {
  return id >= 0 && id < 82 && !VIEWERS_CURRENCY.includes(id) ? getFormatFromId(id) : "General";
}

function formatOf(written: string, date1904: boolean): CellFormat {
  if (/^(General|@|(#,#)?#*0(\.0+)?)?$/i.test(written)) return GENERAL;
  const code = withWordsQuoted(written);
  if (!isValidFormat(code)) return { number: () => damaged(`The cell's format ${written} cannot be read`) };
  const { isDate, isPercent, scale } = getFormatInfo(code);
  if (isDate) {
    if (getFormatDateInfo(code).type !== "time") return { number: (value) => dateCell(value, date1904) };
    // Shown as 37.30 or as 37, thirty-seven and a half hours would pass for a number.
    const as = (form: string, value: number): string => tidy(format(form, value, { throws: false }));
    return { number: (value) => ({ type: "text", text: as("[h]:mm", value), shown: as(code, value) }) };
  }
  if (scale !== 1 && !isPercent) return { number: () => damaged("The cell's format shows it in thousands") };
  const marked = withDigitsMarked(code);
  return {
    number: (value) => numberCell(value, format(marked, value, { throws: false }), isPercent ? 100 : 1),
    text(stored) {
      const shown = tidy(format(code, stored, { throws: false }));
      return shown === stored || shown === "" ? stored : { type: "text", text: shown, stored };
    },
  };
}

function damaged(cause: string): Cell {
  return { type: "damaged", text: `${cause}. Give it a plain number format.` };
}

/** Programs write `AED 0.00`, whose letters would otherwise stand for parts of a date. */
function withWordsQuoted(code: string): string {
  const quotedParts = /"[^"]*"|\[[^\]]*\]|[\\_*].|General|E[+-]|s+\.0+|([A-Za-z]+)/gi;
  if (!/[#0]/.test(code.replace(quotedParts, ""))) return code;
  return code.replace(quotedParts, (part, word?: string) => (word ? `"${word}"` : part));
}

/** Marks where each section's digits begin and end, to tell them from what is shown around them. */
function withDigitsMarked(code: string): string {
  const sections: ReturnType<typeof tokenize>[] = [[]];
  for (const token of tokenize(code)) {
    if (token.type === "BREAK") sections.push([]);
    else sections.at(-1)?.push(token);
  }
  const marked = sections.map((tokens) => {
    const isDigit = tokens.map(
      ({ type }, at) => DIGIT_TOKENS.includes(type) || (tokens[at - 1]?.type === "SLASH" && type === "DIGIT"),
    );
    const [first, last] = [isDigit.indexOf(true), isDigit.lastIndexOf(true)];
    return tokens
      .map(({ raw }, at) => `${at === first ? `"${OPEN}"` : ""}${raw}${at === last ? `"${CLOSE}"` : ""}`)
      .join("");
  });
  return marked.join(";");
}

/** To 15 digits, as the spreadsheet means it: 19.989999999999998 is 19.99. */
function decimalOf(value: number): Big {
  return new Big(value.toPrecision(15));
}

/** The digits are the stored ones, with which the sheet's own sums are made. All else is as it is shown. */
function numberCell(value: number, marked: string, scale: number): Cell {
  const [before = "", digits, after = ""] = marked.split(new RegExp(`[${OPEN}${CLOSE}]`));
  const shown = tidy(`${before}${digits ?? ""}${after}`);
  const stored = decimalOf(value).toFixed();
  // Its last digits are lost, which a pattern must not hide.
  if (Math.abs(value) >= 1e15) return GENERAL.number(value);
  if (digits === undefined)
    return value === 0 ? GENERAL.number(0) : shown || damaged("The cell's format hides its value");
  const size = decimalOf(value)
    .abs()
    .times(after.includes("%") || before.includes("%") ? scale : 1)
    .toFixed();
  // Such as 012-345: no longer a number.
  if (/\d[^\d.,٫٬ /E]+\d/.test(digits.replace(/E[+-]/, "E"))) return { type: "text", text: shown, stored };
  const around = tidy(before + after);
  if (/^[-−() ]*$/.test(around)) {
    const text = value !== 0 && (value < 0 || around !== "") ? `-${size}` : size;
    // Such as 00451 or 2026/001, which as an id is more than its number.
    const isPattern = value > 0 && /^0|[ ./]/.test(shown) && Number(shown.replace(/[ ./]/g, "")) === value;
    return { type: "number", text, ...(isPattern && { shown, stored }) };
  }
  // A colour alone may show that a number is negative.
  const sign = value < 0 && !/[-−(]|\b[DC]r\b/i.test(around) ? "-" : "";
  return { type: "number", text: tidy(`${sign}${before}${size}${after}`), shown, stored };
}

function dateCell(serial: number, date1904: boolean): Cell {
  if (serial < 0 || serial > LAST_DAY) return { type: "number", text: String(serial) };
  const epoch = date1904 ? Date.UTC(1904, 0, 1) : DAY_ZERO;
  const toTheSecond = Math.round((serial * DAY_MS) / 1000) * 1000;
  return { type: "date", text: new Date(epoch + toTheSecond).toISOString().slice(0, 10) };
}
