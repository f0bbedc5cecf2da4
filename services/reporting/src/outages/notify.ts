import { type Database, dbNowPlus, insertSelected, newEvent, newId, type Outbox } from "@falaj/platform";
import { tables } from "#tables";

/** Tenants learn that reports are delayed, but not the access point's own words, which may name internal hosts. */
const DETECTED = "Tax reports cannot be handed over. They wait, and will be sent when the outage ends.";

/** Tells each tenant with reports waiting of an outage that was declared or has lasted, once. */
export async function notifyOfOutage({ db, outbox }: { db: Database; outbox: Outbox }, afterMs: number): Promise<void> {
  const [outage] = await db.query(
    tables
      .selectFrom("outages")
      .select(["id", "reason", "declaredBy"])
      .where("endedAt", "is", null)
      .where((eb) => eb("declaredBy", "is not", null).or("startedAt", "<=", dbNowPlus(-afterMs))),
  );
  if (!outage) return;

  const notice = { outageId: outage.id, reason: outage.declaredBy ? outage.reason : DETECTED };
  const requestId = newId();
  await db.transaction(async (tx) => {
    const waiting = tables
      .selectFrom("tallies")
      .select(({ cast, val }) => [cast<string>(val(outage.id), "uuid").as("outageId"), "tenantId"])
      .distinct()
      .where("reportState", "=", "PENDING")
      .where("documents", ">", 0)
      .orderBy("tenantId");
    const tenants = await tx.query(
      insertSelected(tables.insertInto("outageNotices"), waiting)
        .onConflict((conflict) => conflict.doNothing())
        .returning("tenantId"),
    );
    const events = tenants.map(({ tenantId }) =>
      newEvent("outage.declared", { tenantId, subject: outage.id, requestId }, notice),
    );
    await tx.write(outbox.add(events));
  });
}
