import { MAY_HAVE_ARRIVED } from "@falaj/contracts/access-point";
import { type FailedLeg, type FailureFilter, failuresContract, type RetryableLegs } from "@falaj/contracts/failures";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { chunks, type Database, dbTime, type Implementation, implement } from "@falaj/platform";
import { tables } from "#tables";
import { findWhollyCredited } from "../credits/read.ts";
import { keyOf } from "../documents/document.ts";
import { failureOf } from "../legs/failure.ts";
import { readStandingsByKey, type Standing } from "../legs/standing.ts";
import { failedStates } from "../legs/transition.ts";

const LEGS_PER_STEP = 200;

const failed = tables.selectFrom("legs").select(["tenantId", "integrationId"]).where("state", "in", failedStates);

export function failureCalls(db: Database): Implementation {
  return implement(failuresContract, {
    listFailedLegs: async ({ limit, ...filter }) => {
      const items: FailedLeg[] = [];
      for await (const each of failedLegs(db, filter, "desc")) if (items.push(each) === limit) break;
      return items;
    },
    countRetryableLegs: async (filter) => {
      const counted: RetryableLegs = { count: 0, until: null, leftOut: 0 };
      for await (const { leftOut, failedAt } of failedLegs(db, filter, "asc")) {
        counted[leftOut ? "leftOut" : "count"] += 1;
        if (!leftOut) counted.until = failedAt;
      }
      return counted;
    },
  });
}

/** In the order of their failing. A reason follows from the receipts, so they are read a step at a time. */
export async function* failedLegs(
  db: Database,
  { leg, tenantId, reasonCode, since, until }: FailureFilter & { until?: string },
  order: "asc" | "desc",
): AsyncGenerator<FailedLeg> {
  const all = await db.query(
    failed
      .where((eb) => eb.and({ leg, tenantId }))
      .where((eb) => eb.between("updatedAt", dbTime(since ?? "-infinity"), dbTime(until ?? "infinity")))
      .orderBy("updatedAt", order),
  );
  for (const keys of chunks(all, LEGS_PER_STEP)) {
    const standings = await readStandingsByKey(db, keys);
    const credited = leg === "TRANSPORT" ? await creditedUndelivered(db, keys) : undefined;
    for (const key of keys) {
      const { legs, transmissions } = standings.get(keyOf(key)) as Standing;
      const own = legs.find((each) => each.leg === leg);
      const failure = own && failureOf(own, transmissions);
      if (!failure || (reasonCode && failure.reasonCode !== reasonCode)) continue;
      const doubt = mayHaveArrived(transmissions.filter((each) => each.leg === leg)) ? "may-have-arrived" : undefined;
      const leftOut = credited?.has(keyOf(key)) ? "credited" : doubt;
      yield { ...key, leg, failedAt: own.updatedAt, ...failure, leftOut };
    }
  }
}

function mayHaveArrived(transmissions: Standing["transmissions"]): boolean {
  return transmissions
    .flatMap(({ receipts }) => receipts)
    .some((receipt) => receipt.kind === "transport" && receipt.detail?.includes(MAY_HAVE_ARRIVED));
}

/** Such an invoice has often been issued again, so its buyer needs neither it nor its credit notes. By `keyOf`. */
async function creditedUndelivered(db: Database, keys: readonly DocumentKey[]): Promise<Set<string>> {
  const invoices = await findWhollyCredited(db, keys);
  if (invoices.length === 0) return new Set();
  const undelivered = await db.query(
    failed.where("leg", "=", "TRANSPORT").where(tables.hasKeyIn("legs", invoices, ["tenantId", "integrationId"])),
  );
  const undeliveredKeys = new Set(undelivered.map(keyOf));
  return new Set(
    invoices
      .filter((invoice) => undeliveredKeys.has(keyOf(invoice)))
      .flatMap(({ tenantId, integrationId, creditNoteIds }) =>
        [integrationId, ...creditNoteIds].map((id) => keyOf({ tenantId, integrationId: id })),
      ),
  );
}
