import type { Outage } from "@falaj/contracts/reporting";
import { dbNow, isoTimestamp, newId, type Queryable, sql, storable } from "@falaj/platform";
import { tables } from "#tables";

const ending = tables.updateTable("outages").set({ endedAt: dbNow }).where("endedAt", "is", null);

/**
 * A problem begins an outage, of which nobody hears unless it lasts. An access point may take reports while the tax
 * authority is down, so what an operator declared stays open when they pass again.
 */
export function followReporting(db: Queryable, problem: string | null): Promise<void> {
  if (problem === null) return db.write(ending.where("declaredBy", "is", null));
  return db.write(
    tables
      .insertInto("outages")
      .values({ id: newId(), reason: problem })
      .onConflict((conflict) => conflict.doNothing()),
  );
}

/** An outage that is already open becomes the operator's, so that no tenant hears of it twice. */
export async function declareOutage(
  db: Queryable,
  { actor, reason }: { actor: string; reason: string },
): Promise<Outage> {
  const notice = { reason: storable(reason), declaredBy: actor };
  const [declared] = await db.query(
    tables
      .insertInto("outages")
      .values({ id: newId(), ...notice })
      .onConflict((conflict) => conflict.expression(sql`(true)`).where("endedAt", "is", null).doUpdateSet(notice))
      .returning("id"),
  );
  const [outage] = declared ? await listOutages(db, declared.id) : [];
  if (!outage) throw new Error("The outage was not stored.");
  return outage;
}

export async function endOutage(db: Queryable): Promise<Outage | null> {
  const [ended] = await db.query(ending.returning("id"));
  return (ended && (await listOutages(db, ended.id))[0]) ?? null;
}

export function listOutages(db: Queryable, id?: string): Promise<Outage[]> {
  return db.query(
    tables
      .selectFrom("outages")
      .select(["id", "reason", "declaredBy"])
      .select(({ ref, selectFrom }) => [
        isoTimestamp(ref("startedAt")).as("startedAt"),
        isoTimestamp(ref("endedAt")).as("endedAt"),
        selectFrom("outageNotices")
          .select(({ fn }) => fn.countAll<number>().as("count"))
          .whereRef("outageId", "=", "outages.id")
          .$asScalar()
          .$notNull()
          .as("tenantsNotified"),
      ])
      .where((eb) => eb.and({ id }))
      .orderBy("outages.startedAt", "desc")
      .limit(100),
  );
}
