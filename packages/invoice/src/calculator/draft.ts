import type { AllowanceCharge, Invoice, Line, Totals } from "../model/invoice.ts";

/** An allowance or a charge: an amount, or a percentage from which the amount follows. */
export type DraftAdjustment = Partial<AllowanceCharge>;

export interface Adjusted {
  allowances?: DraftAdjustment[];
  charges?: DraftAdjustment[];
}

export type DraftLine = Partial<Omit<Line, keyof Adjusted>> & Adjusted;

/** An invoice without its amounts. What the calculator does not need may be missing, so a form can show live totals. */
export interface Draft extends Partial<Omit<Invoice, "lines" | "totals" | keyof Adjusted>>, Adjusted {
  lines: DraftLine[];
  totals?: Totals;
  /** Prices, allowances and charges include VAT. A line's `netAmount` never does. */
  pricesIncludeTax?: boolean;
}

/** The draft with its amounts: an invoice, if the draft had all else that an invoice needs. */
export type Calculated = Omit<Draft, "pricesIncludeTax"> & Pick<Invoice, "totals" | "taxBreakdown">;

export const SIDES = ["allowances", "charges"] as const;
export type Side = (typeof SIDES)[number];

/** A copy with each allowance and charge changed. A list that is absent stays absent. */
export function mapAdjustments<Owner extends Adjusted>(
  owner: Owner,
  change: (item: DraftAdjustment, side: Side) => DraftAdjustment,
): Owner {
  const changed = { ...owner };
  for (const side of SIDES) {
    const items = owner[side];
    if (items) changed[side] = items.map((item) => change(item, side));
  }
  return changed;
}

/** Without the keys whose value is undefined, which JSON would drop and a structure check would not. */
export function present<T extends object>(value: T): T {
  const kept: Partial<T> = {};
  for (const key in value) if (value[key] !== undefined) kept[key] = value[key];
  return kept as T;
}
