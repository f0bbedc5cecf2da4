export type DateOrder = "dmy" | "mdy";
export type DecimalMark = "point" | "comma";

/** What the caller, or the rest of the file, says about cells that can be read in two ways. */
export interface Conventions {
  readonly dateOrder?: DateOrder | undefined;
  readonly decimalMark?: DecimalMark | undefined;
  /** `1.250` is one and a quarter, although `1,250` is still in doubt. */
  readonly pointIsDecimal?: boolean;
}

/** A cell's value in its one normal form, or what is wrong with it and how to cure that. */
export type Reading = string | { readonly problem: string };
