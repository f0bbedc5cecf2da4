import { type Row, type Table, textOf } from "./table.ts";

/** What a reader looks for in a header row. */
export interface Expected {
  knows(header: string): boolean;
  /** A sheet with this many known headers is the one to read. */
  readonly enough: number;
  /** Sheets are of one kind if they share these headers. */
  needs(header: string): boolean;
}

export interface Candidate {
  readonly table: Table;
  /** How many of its headers are known. */
  readonly known: number;
}

export const TITLE_ROWS = 100;

/**
 * The header is the row that names the most known columns; title rows above it are passed over.
 * In a layout that we do not know it is the fullest row, whose names the user can then map.
 */
export function splitAtHeader(rows: readonly Row[], expected: Expected): Candidate | undefined {
  const candidates = rows.slice(0, TITLE_ROWS).map((row): Candidate => {
    const headers = Array.from(row.cells, textOf);
    const known = new Set(headers.filter((header) => expected.knows(header))).size;
    return { table: { headerRow: row.number, headers, rows: [] }, known };
  });
  const best = bestOf(candidates);
  return best && { ...best, table: { ...best.table, rows: rows.filter((row) => row.number > best.table.headerRow) } };
}

/** Of equals, the first. */
export function bestOf(candidates: readonly (Candidate | undefined)[]): Candidate | undefined {
  const known = (candidate: Candidate): number => (candidate.known > 1 ? candidate.known : 0);
  const words = ({ table }: Candidate): number => table.headers.filter((header) => /^\p{L}/u.test(header)).length;
  return candidates
    .filter((candidate) => candidate !== undefined)
    .sort((a, b) => known(b) - known(a) || (known(a) ? 0 : words(b) - words(a)))[0];
}
