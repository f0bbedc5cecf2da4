import type { Boxes, Closing, TaxPeriod } from "@falaj/contracts/reporting";
import { type Acting, actionEvent, newId, type Queryable, type ServiceContext } from "@falaj/platform";
import { tables } from "#tables";
import { lockSearch } from "../search/index-documents.ts";
import { areSameBoxes, differencesOf } from "./boxes.ts";
import { demandIndexed, readFigures, type Scope } from "./figures.ts";

const MOST_CHANGES = 1000;
/** Two years of quarters. */
const WATCHED_CLOSINGS = 8;

const closings = tables.selectFrom("closings");

/** To close again what has not changed does nothing. */
export function closePeriod(
  { db, outbox }: Pick<ServiceContext, "db" | "outbox">,
  acting: Acting,
  { from, to }: TaxPeriod,
): Promise<Closing> {
  const { tenantId, actor } = acting;
  return db.transaction(async (tx) => {
    // Under search's lock, each document is either in these figures or noted as a later change.
    await lockSearch(tx);
    await demandIndexed(tx, tenantId);
    const { boxes } = await readFigures(tx, { tenantId, from, to });
    const before = await readClosing(tx, { tenantId, from, to }, boxes);
    if (before && !before.hasChanged) return before;
    const period = { tenantId, firstDay: from, lastDay: to };
    const former = closings.select("id").where((eb) => eb.and(period));
    await tx.write(
      tables.deleteFrom("lateChanges").where("closingId", "in", former),
      tables.deleteFrom("closings").where((eb) => eb.and(period)),
    );
    const closedAt = new Date();
    await tx.write(
      tables.insertInto("closings").values({ id: newId(), ...period, boxes, actor, closedAt }),
      outbox.add([actionEvent(acting, "vat-return.closed", "vat-return", { from, to, boxes })]),
    );
    return { closedAt: closedAt.toISOString(), actor, boxes, hasChanged: false, changes: [] };
  });
}

export async function readClosing(db: Queryable, { tenantId, from, to }: Scope, now: Boxes): Promise<Closing | null> {
  const [closing] = await db.query(
    closings
      .select(["id", "boxes", "actor", "closedAt"])
      .where((eb) => eb.and({ tenantId, firstDay: from, lastDay: to })),
  );
  if (!closing) return null;
  const { id, boxes, actor, closedAt } = closing;
  const touched = await db.query(
    tables
      .selectFrom("lateChanges")
      .leftJoin("documents", (join) =>
        join.on("tenantId", "=", tenantId).onRef("documents.integrationId", "=", "lateChanges.integrationId"),
      )
      .select(["lateChanges.integrationId", "invoiceId", "before", "boxes"])
      .where("closingId", "=", id)
      .orderBy("createdAt"),
  );
  const changes = touched
    .map(({ before, boxes: after, ...document }) => ({ ...document, differences: differencesOf(before, after ?? []) }))
    .filter(({ differences }) => differences.length > 0);
  const hasChanged = changes.length > 0 || !areSameBoxes(boxes, now);
  return { closedAt: closedAt.toISOString(), actor, boxes, hasChanged, changes: changes.slice(0, MOST_CHANGES) };
}

/** Nobody looks at a return that they have filed, so the next one tells them. */
export async function listChangedPeriods(db: Queryable, { tenantId, from, to }: Scope): Promise<TaxPeriod[]> {
  const latest = await db.query(
    closings
      .select(["firstDay as from", "lastDay as to", "boxes"])
      .where("tenantId", "=", tenantId)
      .orderBy("lastDay", "desc")
      .limit(WATCHED_CLOSINGS),
  );
  const changed: TaxPeriod[] = [];
  for (const { boxes, ...period } of latest.filter((each) => each.from !== from || each.to !== to)) {
    if (!areSameBoxes(boxes, (await readFigures(db, { tenantId, ...period })).boxes)) changed.push(period);
  }
  return changed;
}
