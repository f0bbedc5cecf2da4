import type { Attributes, VisitPart } from "./archive.ts";
import { type Budget, LIMITS, tooManyColumns } from "./limits.ts";
import { type NumberFormat, numberCell } from "./number-formats.ts";
import { type Cell, type Row, tidy } from "./table.ts";

export interface Workbook {
  readonly visitPart: VisitPart;
  readonly budget: Budget;
  readonly strings: readonly string[];
  readonly formats: readonly NumberFormat[];
  readonly date1904: boolean;
}

const UNCALCULATED: Cell = {
  type: "damaged",
  text: "The cell holds a formula that was never calculated. Open the workbook in a spreadsheet and save it again.",
};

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
export async function readSheet(workbook: Workbook, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  const content = new Content(workbook.budget);
  let row = { number: 0, cells: [] as Cell[] };
  let cell = { column: -1, attributes: {} as Attributes, formula: false };
  await workbook.visitPart(path, {
    open(name, attributes) {
      content.open(name);
      if (name === "row") {
        row = { number: Math.max(Number.parseInt(attributes.r ?? "", 10) || 0, row.number + 1), cells: [] };
        cell.column = -1;
      } else if (name === "c") cell = { column: columnOf(attributes.r) ?? cell.column + 1, attributes, formula: false };
      else if (name === "f") cell.formula = true;
    },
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

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? "")?.[0];
  return letters ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function cellOf(stored: string, { t: type = "n", s: style }: Attributes, formula: boolean, workbook: Workbook): Cell {
  if (stored === "") return formula && type !== "str" ? UNCALCULATED : "";
  if (type === "n") return numberCell(stored, workbook.formats[Number(style ?? 0)] ?? 0, workbook.date1904);
  if (type === "d") return { type: "date", text: stored.slice(0, 10) };
  if (type === "b") return stored === "0" ? "FALSE" : "TRUE";
  if (type !== "s") return stored;
  const shared = workbook.strings[Number(stored)];
  if (shared === undefined) throw new Error("a cell points to text that the workbook does not hold");
  return shared;
}
