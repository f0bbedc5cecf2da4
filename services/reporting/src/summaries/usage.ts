import { type MonthlyUsage, type UsageScope, usageContract } from "@falaj/contracts/usage";
import { anyOf, dbTime, type Implementation, implement, type Queryable, sql } from "@falaj/platform";
import { tables } from "#tables";

export function usageCalls(db: Queryable): Implementation {
  return implement(usageContract, { countUsage: (scope) => countUsage(db, scope) });
}

function countUsage(db: Queryable, { tenantIds, from, to }: UsageScope): Promise<MonthlyUsage[]> {
  return db.query(
    tables
      .selectFrom("documents")
      .select(({ fn, ref }) => [
        sql<string>`to_char(${ref("createdAt")} AT TIME ZONE INTERVAL '+04:00', 'YYYY-MM')`.as("month"),
        "tenantId",
        fn.countAll<number>().filterWhere("direction", "=", "outbound").as("sent"),
        fn.countAll<number>().filterWhere("direction", "=", "inbound").as("received"),
      ])
      .where("tenantId", "=", anyOf(tenantIds))
      .where("createdAt", ">=", dbTime(startOf(from)))
      .where("createdAt", "<", dbTime(startOf(to, 1)))
      .groupBy(["month", "tenantId"])
      .orderBy("month")
      .orderBy("tenantId"),
  );
}

/** The UAE is four hours ahead of UTC all year. */
function startOf(month: string, monthsLater = 0): string {
  const [year = 0, number = 0] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsLater, 1, -4)).toISOString();
}
