import type { FileRefused } from "@falaj/contracts/validator";
import { type ViolationDetail, violation } from "@falaj/invoice";
import { type Row, textOf } from "./table.ts";

export const LIMITS = {
  invoices: 5_000,
  entries: 20_000,
  columns: 1_000,
  unpackedBytes: 200 * 1024 * 1024,
  // A small file can describe a vast grid. These three keep any table within a 512 MB heap.
  rows: 250_000,
  cells: 10_000_000,
  characters: 40_000_000,
} as const;

/** Stops a reader from inside a parser's callback. The package's entry points turn it into a return value. */
export class FileRefusal extends Error {
  readonly rule: "FILE_PARSE" | "FILE_ITEM_LIMIT";
  readonly detail: ViolationDetail | undefined;

  constructor(rule: FileRefusal["rule"], message: string, detail?: ViolationDetail) {
    super(message);
    this.rule = rule;
    this.detail = detail;
  }
}

export function refusedBy(error: unknown): FileRefused {
  if (!(error instanceof FileRefusal)) throw error;
  return { kind: "file-refused", violations: [violation(error.rule, "", error.message, error.detail)] };
}

export function tooManyColumns(row: number): FileRefusal {
  const message = `Row ${row} has more than ${LIMITS.columns} columns. Delete the columns that you do not need.`;
  return new FileRefusal("FILE_PARSE", message, { row, limit: LIMITS.columns });
}

/** Counts what one file has put in memory, and refuses the file once that is too much. */
export class Budget {
  readonly #spent = { rows: 0, cells: 0, characters: 0 };

  spend(what: "rows" | "cells" | "characters", count: number): void {
    this.#spent[what] += count;
    if (this.#spent[what] <= LIMITS[what]) return;
    const message = `The file has more than ${LIMITS[what].toLocaleString("en")} ${what}. Split it into smaller files.`;
    throw new FileRefusal("FILE_ITEM_LIMIT", message, { limit: LIMITS[what] });
  }

  spendOn({ cells }: Row): void {
    this.spend("rows", 1);
    this.spend("cells", cells.length);
    this.spend(
      "characters",
      cells.reduce((sum, cell) => sum + textOf(cell).length, 0),
    );
  }
}
