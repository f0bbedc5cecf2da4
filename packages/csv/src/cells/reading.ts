import type { ViolationDetail } from "@falaj/invoice";

export type DateOrder = "dmy" | "mdy" | "ymd";
export type DecimalMark = "point" | "comma";

/** What the caller, or the rest of the file, says about cells that can be read in two ways. */
export interface Conventions {
  readonly dateOrder?: DateOrder | undefined;
  /** The file's dates lie nearer to today if `26-11-16` begins with its year. */
  readonly mayBeYearFirst?: boolean;
  readonly decimalMark?: DecimalMark | undefined;
  /** `1.250` is one and a quarter, although `1,250` is still in doubt. */
  readonly pointIsDecimal?: boolean;
}

/** What is wrong with a cell and how to cure that. With a `value`, the cell is read and this is only a warning. */
export interface Problem extends Pick<ViolationDetail, "word" | "option"> {
  readonly problem: string;
  readonly value?: string;
}

/** A cell's value in its one normal form, or its problem. */
export type Reading = string | Problem;

export function valueIn(reading: Reading): string | undefined {
  return typeof reading === "string" ? reading : reading.value;
}
