/** A workbook knows that a cell is a number or a date, so neither can be ambiguous there. */
export interface TypedCell {
  readonly type: "number" | "date" | "damaged";
  /** A plain decimal (a percentage ends in `%`), an ISO date, or what is wrong with the cell. */
  readonly text: string;
}

export type Cell = string | TypedCell;

/** A row that is not empty. `number` is the one that a spreadsheet shows. */
export interface Row {
  readonly number: number;
  readonly cells: readonly (Cell | undefined)[];
}

export interface Table {
  readonly headerRow: number;
  readonly headers: readonly string[];
  /** The rows under the header. */
  readonly rows: readonly Row[];
  readonly separator?: string;
  /** No row ends where the header does, as from a program that ends each with a separator. */
  readonly isPadded?: boolean;
}

export function repeatsHeader({ cells }: Row, { headers }: Table): boolean {
  return headers.every((header, index) => textOf(cells[index]) === header);
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.text : (cell ?? "");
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
