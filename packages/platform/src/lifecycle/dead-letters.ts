import type { Counted, DeadLetter, DeadLetterFilter, DeadLetterPage } from "@falaj/contracts/upkeep";
import { jsonBuildObject } from "kysely/helpers/postgres";
import { dbNow, dbTime, isoTimestamp } from "../database/sql.ts";
import { type Condition, insertSelected, type PlatformTables, tablesIn } from "../database/tables.ts";
import { RETRY_QUEUE } from "../events/consume.ts";
import type { ServiceContext } from "./service.ts";

type Owner = Pick<ServiceContext, "name" | "db">;

function matching({
  id,
  kind,
  source,
  tenantId,
  since,
  until,
}: DeadLetterFilter & { id?: string }): Condition<PlatformTables, "deadLetters"> {
  return (eb) =>
    eb.and([
      eb.and({ id, kind, source, tenantId }),
      eb.between("failedAt", dbTime(since ?? "-infinity"), dbTime(until ?? "infinity")),
    ]);
}

export async function countDeadLetters({ name, db }: Owner, filter: DeadLetterFilter): Promise<Counted> {
  const [counted] = await db.query(
    tablesIn(name)
      .selectFrom("deadLetters")
      .select(({ fn }) => [fn.countAll<number>().as("count"), isoTimestamp(fn.max("failedAt")).as("until")])
      .where(matching(filter)),
  );
  return counted as Counted;
}

/** The newest first. */
export async function listDeadLetters(
  { name, db }: Owner,
  { before, limit, ...filter }: DeadLetterPage,
): Promise<DeadLetter[]> {
  let letters = tablesIn(name)
    .selectFrom("deadLetters")
    .select(["id", "kind", "source", "tenantId", "payload", "error", "failedAt"])
    .where(matching(filter));
  if (before) {
    letters = letters.where(({ eb, refTuple, tuple }) =>
      eb(refTuple("failedAt", "id"), "<", tuple(new Date(before.failedAt), before.id)),
    );
  }
  const rows = await db.query(letters.orderBy("failedAt", "desc").orderBy("id", "desc").limit(limit));
  return rows.map((row) => ({ ...row, tenantId: row.tenantId || null, failedAt: row.failedAt.toISOString() }));
}

/** A job goes back to its queue, and an event to the one subscription that it failed in. Returns how many did. */
export async function replayDeadLetters(
  { name, db }: Owner,
  filter: DeadLetterFilter & { id?: string },
): Promise<number> {
  const replay = tablesIn(name)
    .with("letters", (query) => query.deleteFrom("deadLetters").where(matching(filter)).returningAll())
    .with("jobsAgain", (query) => {
      const jobs = query.selectFrom("letters").where("kind", "=", "job");
      const rows = jobs.select([
        "source as queue",
        "tenantId",
        "itemId as id",
        "payload",
        "requestId",
        dbNow.as("runAt"),
      ]);
      return insertSelected(query.insertInto("jobs"), rows).onConflict((conflict) => conflict.doNothing());
    })
    .with("eventsAgain", (query) => {
      const rows = query
        .selectFrom("letters")
        .where("kind", "=", "event")
        .select((eb) => [
          eb.val(RETRY_QUEUE).as("queue"),
          eb.val("").as("tenantId"),
          eb.cast<string>("id", "text").as("id"),
          jsonBuildObject({ subscription: eb.ref("source"), event: eb.ref("payload") }).as("payload"),
          "requestId",
          dbNow.as("runAt"),
        ]);
      return insertSelected(query.insertInto("jobs"), rows).onConflict((conflict) => conflict.doNothing());
    })
    .selectFrom("letters")
    .select(({ fn }) => fn.countAll<number>().as("count"));
  const [replayed] = await db.query(replay);
  return replayed?.count ?? 0;
}
