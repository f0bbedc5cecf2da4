import type { Encoding } from "./decode.ts";

/** A workbook knows that a cell is a number or a date, so neither can be ambiguous there. */
export interface TypedCell {
  readonly type: "text" | "number" | "date" | "damaged";
  /** A plain decimal amid whatever its format shows around it, an ISO date, or what is wrong with the cell. */
  readonly text: string;
  /** Where its format adds to it: the cell as it is seen, and as it is stored. */
  readonly shown?: string;
  readonly stored?: string;
  /** The row above from which a merged cell reaches down. */
  readonly mergedFrom?: number;
}

export type Cell = string | TypedCell;

/** A row that is not empty. `number` is the one that a spreadsheet shows. */
export interface Row {
  readonly number: number;
  readonly cells: readonly (Cell | undefined)[];
  readonly isHidden?: boolean;
}

export interface Table {
  readonly headerRow: number;
  readonly headers: readonly string[];
  /** The rows under the header. */
  readonly rows: readonly Row[];
  readonly sheet?: string;
  readonly separator?: string;
  readonly encoding?: Encoding;
  /** No row ends where the header does, as from a program that ends each with a separator. */
  readonly isPadded?: boolean;
}

/** All that a file holds. A CSV file is one table. */
export interface Book {
  readonly tables: readonly [Table, ...Table[]];
  /** The tables of the sheets that were not chosen. Unless they were asked for, they have only their first rows. */
  readonly others: readonly Table[];
  readonly sheets: readonly string[];
}

export function repeatsHeader({ cells }: Row, { headers }: Table): boolean {
  return headers.every((header, index) => textOf(cells[index]) === header);
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.text : (cell ?? "");
}

/** As a name, a code or a word. */
export function shownOf(cell: Cell | undefined): string {
  return typeof cell === "object" ? (cell.shown ?? cell.text) : (cell ?? "");
}

/** Blank, or a zero however it is written. */
export function isNothing(cell: Cell | undefined): boolean {
  return /^(?:[-0.,٠٫ ]*|[-0.,]+ ?(?:Dr|Cr|%))$/.test(textOf(cell));
}

/** Drops what nobody sees in a spreadsheet: outer spaces and direction marks, and the kind of line end or space. */
export function tidy(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim();
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]/g, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .trim()
    .normalize("NFC");
}
