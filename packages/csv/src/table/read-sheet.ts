import type { Attributes, VisitPart } from "./archive.ts";
import { type Budget, LIMITS, tooManyColumns } from "./limits.ts";
import type { CellFormat } from "./number-formats.ts";
import { type Cell, type Row, tidy } from "./table.ts";

export interface Workbook {
  readonly visitPart: VisitPart;
  readonly budget: Budget;
  readonly strings: readonly string[];
  readonly formatOf: (style: number) => CellFormat;
  /** It asks to be calculated when it is opened, so a formula's stored 0 only holds a place. */
  readonly isUncalculated: boolean;
}

interface OpenRow {
  readonly number: number;
  readonly cells: Cell[];
  isHidden?: boolean;
}

const UNCALCULATED: Cell = {
  type: "damaged",
  text: "The cell holds a formula that was never calculated. Open the workbook in a spreadsheet and save it again.",
};

const NOT_A_NUMBER: Cell = { type: "damaged", text: "The cell holds no readable number. Type it again." };

/** Gathers the text of `<v>` and `<t>` elements, without the phonetic guides that rich text may carry. */
class Content {
  #text: string | undefined;
  #reading = false;
  #phonetic = false;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  open(name: string): void {
    if (name === "rPh") this.#phonetic = true;
    this.#reading = (name === "v" || name === "t") && !this.#phonetic;
  }

  add(text: string): void {
    if (!this.#reading) return;
    this.#budget.spend("characters", text.length);
    this.#text = (this.#text ?? "") + text;
  }

  close(name: string): void {
    if (name === "rPh") this.#phonetic = false;
    this.#reading = false;
  }

  take(): string {
    const text = this.#text ?? "";
    this.#text = undefined;
    return tidy(text.replace(/_x([0-9a-f]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))));
  }
}

export async function readSharedStrings(visitPart: VisitPart, path: string, budget: Budget): Promise<string[]> {
  const strings: string[] = [];
  const content = new Content(budget);
  await visitPart(path, {
    open: (name) => content.open(name),
    text: (text) => content.add(text),
    close(name) {
      content.close(name);
      if (name !== "si") return;
      budget.spend("cells", 2);
      strings.push(content.take());
    },
  });
  return strings;
}

/** Only cells with a value take memory: formatting often reaches the last row and column of a sheet. */
export async function readSheet(workbook: Workbook, path: string, maxRows = Infinity): Promise<Row[]> {
  const rows: OpenRow[] = [];
  const content = new Content(workbook.budget);
  let row: OpenRow = { number: 0, cells: [] };
  let cell = { column: -1, attributes: {} as Attributes, formula: false };
  await workbook.visitPart(path, {
    open(name, attributes) {
      content.open(name);
      if (name === "row") {
        row = { number: Math.max(Number.parseInt(attributes.r ?? "", 10) || 0, row.number + 1), cells: [] };
        if (isTrue(attributes.hidden)) row.isHidden = true;
        cell.column = -1;
      } else if (name === "c") cell = { column: columnOf(attributes.r) ?? cell.column + 1, attributes, formula: false };
      else if (name === "f") cell.formula = true;
      else if (name === "mergeCell") fillMerged(rows, attributes.ref ?? "", workbook.budget);
    },
    isDone: () => rows.length >= maxRows,
    text: (text) => content.add(text),
    close(name) {
      content.close(name);
      if (name === "c") {
        const value = cellOf(content.take(), cell.attributes, cell.formula, workbook);
        if (value === "") return;
        if (cell.column >= LIMITS.columns) throw tooManyColumns(row.number);
        row.cells[cell.column] = value;
      } else if (name === "row" && row.cells.length > 0) {
        workbook.budget.spendOn(row);
        rows.push(row);
      }
    },
  });
  return rows;
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** A cell that is merged downwards is seen in each of its rows. One that is merged sideways stays in its first column. */
function fillMerged(rows: readonly OpenRow[], range: string, budget: Budget): void {
  const [top = 0, bottom = 0] = range.match(/\d+/g)?.map(Number) ?? [];
  const column = columnOf(range) ?? 0;
  const start = placeOf(rows, top);
  const cell = rows[start]?.number === top ? rows[start].cells[column] : undefined;
  if (!cell) return;
  const merged: Cell = { ...(typeof cell === "string" ? { type: "text", text: cell } : cell), mergedFrom: top };
  for (const { cells } of rows.slice(start + 1, placeOf(rows, bottom + 1))) {
    budget.spend("cells", Math.max(1, column + 1 - cells.length));
    budget.spend("characters", merged.text.length);
    cells[column] = merged;
  }
}

/** Of the first row that has this number or a later one. */
function placeOf(rows: readonly Row[], number: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle] as Row).number < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? "")?.[0];
  return letters ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function cellOf(stored: string, { t: type = "n", s: style }: Attributes, formula: boolean, workbook: Workbook): Cell {
  if (formula && (workbook.isUncalculated ? /^0?$/.test(stored) : stored === "" && type !== "str")) return UNCALCULATED;
  if (stored === "") return "";
  if (type === "d") return { type: "date", text: stored };
  if (type === "b") return stored === "0" ? "FALSE" : "TRUE";
  const format = workbook.formatOf(Number(style ?? 0));
  if (type === "n") return Number.isFinite(Number(stored)) ? format.number(Number(stored)) : NOT_A_NUMBER;
  const text = type === "s" ? workbook.strings[Number(stored)] : stored;
  if (text === undefined) throw new Error("a cell points to text that the workbook does not hold");
  return (text && type !== "e" && format.text?.(text)) || text;
}
