import type { VatReturn } from "@falaj/contracts/reporting";
import type { Queryable } from "@falaj/platform";
import { boxesOf } from "./boxes.ts";
import { listChangedPeriods, readClosing } from "./closings.ts";
import { demandIndexed, type Figures, notesOf, readFigures, type Scope } from "./figures.ts";

/** With `others`, a VAT group's return. Entries and closings stay those of the tenant that asks. */
export async function draftReturn(db: Queryable, scope: Scope, others?: readonly string[]): Promise<VatReturn> {
  const { from, to } = scope;
  const figuresOf = async (tenantId: string): Promise<Figures & { tenantId: string }> => {
    await demandIndexed(db, tenantId);
    return { tenantId, ...(await readFigures(db, { tenantId, from, to })) };
  };
  const own = await figuresOf(scope.tenantId);
  const parts = [own];
  for (const tenantId of others ?? []) parts.push(await figuresOf(tenantId));
  const tenants = [];
  for (const { tenantId, boxes } of others ? parts : []) {
    const closing = await readClosing(db, { tenantId, from, to }, boxes);
    tenants.push({ tenantId, trns: [], boxes, hasChanged: closing?.hasChanged ?? false });
  }
  return {
    from,
    to,
    boxes: boxesOf(parts.flatMap(({ postings, entries }) => [...postings, ...entries])),
    notes: notesOf(parts.flatMap(({ postings }) => postings)),
    entries: own.entries,
    closing: await readClosing(db, scope, own.boxes),
    changedPeriods: await listChangedPeriods(db, scope),
    ...(others && { tenants }),
  };
}
