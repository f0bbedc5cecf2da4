import { type Api, sendingLegs } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { dbNowPlus, isoTimestamp, msSince } from "@falaj/platform";
import { tables } from "#tables";
import { keyOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { readStandingsByKey } from "../legs/standing.ts";
import { failedStates } from "../legs/transition.ts";

type Overview = Pick<Api<typeof ledgerContract>, "listOverdue" | "listUnmatchedReceipts" | "countFailures">;

const pendingLegs = tables.selectFrom("legs").where("state", "=", "PENDING");

/** What operators must see, across tenants. */
export function overview({ db, settings }: Ledger): Overview {
  return {
    listOverdue: async ({ limit }) => {
      const overdue = await db.query(
        pendingLegs
          .select(["tenantId", "integrationId", "leg"])
          .where("updatedAt", "<", dbNowPlus(-1000 * settings.overdueSeconds))
          .orderBy("updatedAt")
          .limit(limit),
      );
      const standings = await readStandingsByKey(db, overdue);
      return overdue.flatMap((key) => {
        const latest = standings.get(keyOf(key))?.transmissions.findLast(({ leg }) => leg === key.leg);
        if (!latest) return [];
        const { backendTxId, createdAt, sentAt, receipts } = latest;
        return { ...key, backendTxId, createdAt, sentAt, receipts };
      });
    },
    listUnmatchedReceipts: async ({ limit }) => {
      const unmatched = tables.selectFrom("receipts").select("receipt").where("isMatched", "=", false);
      return (await db.query(unmatched.orderBy("receivedAt", "desc").limit(limit))).map(({ receipt }) => receipt);
    },
    countFailures: () =>
      db.query(
        tables
          .selectFrom("legs")
          .select(["tenantId", "leg"])
          .select(({ fn }) => [
            fn.countAll<number>().as("documents"),
            isoTimestamp(fn.max("updatedAt")).$notNull().as("latestAt"),
          ])
          .where("state", "in", failedStates)
          .groupBy(["tenantId", "leg"])
          .orderBy("tenantId")
          .orderBy("leg"),
      ),
  };
}

export function watchPendingLegs({ db, metrics }: Ledger): void {
  const help = "Age of the oldest leg that waits for a result.";
  metrics.gauge("falaj_oldest_pending_leg_seconds", help, ["leg"], async () => {
    const oldest = await db.query(
      pendingLegs.select(({ fn }) => ["leg", msSince(fn.min("updatedAt")).as("ms")]).groupBy("leg"),
    );
    return sendingLegs.map((leg) => ({
      labels: { leg },
      value: (oldest.find((each) => each.leg === leg)?.ms ?? 0) / 1000,
    }));
  });
}
