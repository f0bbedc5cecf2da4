import Big from "big.js";
import type { VisitPart } from "./archive.ts";
import type { Cell } from "./table.ts";

/** How a style shows a number: as a date, as a percentage, or padded with zeros to so many digits. */
export type NumberFormat = "date" | "percent" | number;

const BUILT_IN_PERCENT = [9, 10];
const BUILT_IN_DATES = [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58];
const MAX_STYLES = 65_536;
export const DAY_MS = 86_400_000;
/** A workbook stores a date as the days since this one. */
export const DAY_ZERO = Date.UTC(1899, 11, 30);
const LAST_DAY = 2_950_000;

/** The format of each cell style, by the style's index. */
export async function readNumberFormats(visitPart: VisitPart, path: string): Promise<NumberFormat[]> {
  const custom = new Map<number, NumberFormat>();
  const formats: NumberFormat[] = [];
  let list = "";
  await visitPart(path, {
    open(name, { numFmtId, formatCode = "" }) {
      const id = Number(numFmtId);
      if (name === "numFmts" || name === "cellXfs") list = name;
      else if (list === "numFmts" && custom.size < MAX_STYLES) custom.set(id, classify(formatCode.slice(0, 255)));
      else if (list === "cellXfs" && name === "xf" && formats.length < MAX_STYLES) {
        formats.push(custom.get(id) ?? builtIn(id));
      }
    },
    close(name) {
      if (name === list) list = "";
    },
  });
  return formats;
}

function builtIn(id: number): NumberFormat {
  if (BUILT_IN_DATES.includes(id)) return "date";
  return BUILT_IN_PERCENT.includes(id) ? "percent" : 0;
}

function classify(code: string): NumberFormat {
  if (/^0+$/.test(code)) return code.length;
  const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|AED|USD/g, "");
  if (/[dy]/i.test(symbols) && !/[#0]/.test(symbols.replace(/s\.0+/i, ""))) return "date";
  return symbols.includes("%") ? "percent" : 0;
}

/** A stored number as the spreadsheet means it: to 15 digits, so 19.989999999999998 is 19.99. */
export function numberCell(stored: string, format: NumberFormat, date1904: boolean): Cell {
  const value = Number(stored);
  if (!Number.isFinite(value)) return { type: "damaged", text: "The cell holds no readable number. Type it again." };
  if (format === "date") return dateCell(value, date1904);
  const decimal = new Big(value.toPrecision(15));
  if (format === "percent") return { type: "number", text: `${decimal.times(100).toFixed()}%` };
  const text = decimal.toFixed();
  return { type: "number", text: /^\d+$/.test(text) ? text.padStart(format, "0") : text };
}

function dateCell(serial: number, date1904: boolean): Cell {
  if (serial < 1 || serial > LAST_DAY) return { type: "number", text: String(serial) };
  const epoch = date1904 ? Date.UTC(1904, 0, 1) : DAY_ZERO;
  const toTheSecond = Math.round((serial * DAY_MS) / 1000) * 1000;
  return { type: "date", text: new Date(epoch + toTheSecond).toISOString().slice(0, 10) };
}
