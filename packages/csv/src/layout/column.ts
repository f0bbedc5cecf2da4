import type { CellKind } from "../cells/read-cell.ts";

export interface Column {
  readonly kind: CellKind;
  readonly description: string;
  readonly required?: true;
  /** Other headers that mean this column. */
  readonly aliases?: readonly string[];
  /** Belongs to one row. Any other column belongs to the whole invoice. */
  readonly line?: true;
  /** The value that means the same as a blank cell. */
  readonly blank?: string;
  /** It is only compared with the invoice, and so is no part of its UUID. */
  readonly isCheck?: true;
  /** The canonical fields that the column feeds, from the line if it is a line's. Findings come back by them. */
  readonly fields?: readonly string[];
}

export type Columns<Name extends string> = Readonly<Record<Name, Column>>;

/** Something for each column that has one. */
export type ByColumn<Name extends string, Value> = Partial<Record<Name, Value>>;

export function entriesOf<Name extends string, Value>(byColumn: ByColumn<Name, Value>): [Name, Value][] {
  return Object.entries(byColumn) as [Name, Value][];
}
