import type { Period } from "@falaj/contracts/reporting";
import { type Caller, HttpError } from "../http/index.ts";

export function runsBackwards(from: string | undefined, to: string | undefined): boolean {
  return from !== undefined && to !== undefined && from > to;
}

/** A period that runs backwards would sum to zero, which reads as "no VAT is due". */
export function demandForwards({ from, to }: Partial<Period>): void {
  if (runsBackwards(from, to)) throw new HttpError(400, "from must not be after to.");
}

export function scopeOf({ tenantId }: Caller, { from, to }: Period): Period & { tenantId: string } {
  demandForwards({ from, to });
  return { tenantId, from, to };
}
