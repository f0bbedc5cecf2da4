import type { Closing, VatReturn } from "@falaj/contracts/reporting";
import type { Queryable } from "@falaj/platform";
import { boxesOf } from "./boxes.ts";
import { listChangedPeriods, readClosing } from "./closings.ts";
import { demandIndexed, type Figures, notesOf, readFigures, type Scope } from "./figures.ts";

/** With `others`, a VAT group's return. Entries and closings stay those of the tenant that asks. */
export async function draftReturn(db: Queryable, scope: Scope, others?: readonly string[]): Promise<VatReturn> {
  const { from, to } = scope;
  const figuresOf = async (tenantId: string): Promise<Figures & { tenantId: string; closing: Closing | null }> => {
    await demandIndexed(db, tenantId);
    const figures = await readFigures(db, { tenantId, from, to });
    return { tenantId, ...figures, closing: await readClosing(db, { tenantId, from, to }, figures.boxes) };
  };
  const own = await figuresOf(scope.tenantId);
  const parts = [own];
  for (const tenantId of others ?? []) parts.push(await figuresOf(tenantId));
  const tenants = parts.map(({ tenantId, boxes, closing }) => ({
    tenantId,
    trns: [],
    boxes,
    hasChanged: closing?.hasChanged ?? false,
  }));
  return {
    from,
    to,
    boxes: boxesOf(parts.flatMap(({ postings, entries }) => [...postings, ...entries])),
    notes: notesOf(parts.flatMap(({ postings }) => postings)),
    entries: own.entries,
    closing: own.closing,
    changedPeriods: await listChangedPeriods(db, scope),
    ...(others && { tenants }),
  };
}
