import type { LegalHold, NewLegalHold } from "@falaj/contracts/audit";
import { isoTimestamp, type Queryable, type Statement, sql, storable } from "@falaj/platform";
import { tables } from "#tables";

import type { Audit } from "../audit.ts";
import { append } from "../chain/append.ts";

interface Auditor {
  readonly tenantId: string;
  readonly actor: string;
}

const { ref } = tables.expressionsOn("legalHolds");
const COLUMNS = [
  "holdId",
  isoTimestamp(ref("fromOccurredAt")).as("fromOccurredAt"),
  isoTimestamp(ref("toOccurredAt")).as("toOccurredAt"),
  "active",
  "createdBy",
  isoTimestamp(ref("createdAt")).as("createdAt"),
] as const;
const activeHolds = tables.selectFrom("legalHolds").where("active", "=", true);

export function placeHold(audit: Audit, hold: Auditor & NewLegalHold): Promise<LegalHold | null> {
  const { tenantId, actor, holdId, fromOccurredAt = null, toOccurredAt = null } = hold;
  const insert = tables
    .insertInto("legalHolds")
    .values({ tenantId, holdId, fromOccurredAt, toOccurredAt, createdBy: storable(actor), createdAt: audit.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning(COLUMNS);
  return changeHold(audit, hold, "legal-hold.created", insert);
}

export function releaseHold(audit: Audit, hold: Auditor & { holdId: string }): Promise<LegalHold | null> {
  const release = tables
    .updateTable("legalHolds")
    .set({ active: false })
    .where((eb) => eb.and({ tenantId: hold.tenantId, holdId: hold.holdId, active: true }))
    .returning(COLUMNS);
  return changeHold(audit, hold, "legal-hold.released", release);
}

/** The change and its record commit together, or neither does. */
async function changeHold(
  audit: Audit,
  by: Auditor,
  action: string,
  change: Statement<LegalHold>,
): Promise<LegalHold | null> {
  const year = await audit.partitions.open();
  return audit.db.transaction(async (tx) => {
    const [hold] = await tx.query(change);
    if (!hold) return null;
    const { holdId: resource, fromOccurredAt, toOccurredAt } = hold;
    const about = { tenantId: by.tenantId, actor: by.actor, occurredAt: audit.now().toISOString(), action, resource };
    await append(audit, tx, year, [{ ...about, outcome: "success", details: { fromOccurredAt, toOccurredAt } }]);
    return hold;
  });
}

export function listHolds(db: Queryable, tenantId: string): Promise<LegalHold[]> {
  return db.query(
    activeHolds.select(COLUMNS).where("tenantId", "=", tenantId).orderBy("legalHolds.createdAt").orderBy("holdId"),
  );
}

/** Waits for changes of holds that are under way, and keeps out others until the transaction ends. */
export async function freezeHolds(tx: Queryable): Promise<void> {
  // Untyped SQL: the builder has no LOCK.
  await tx.query(sql`LOCK TABLE audit.legal_holds IN SHARE ROW EXCLUSIVE MODE`);
}

/** The id of one of the tenant's holds that overlap this time. */
export async function holdOver(db: Queryable, tenantId: string, from: Date, to: Date): Promise<string | undefined> {
  const [hold] = await db.query(
    activeHolds
      .select("holdId")
      .where("tenantId", "=", tenantId)
      .where((eb) => eb("fromOccurredAt", "is", null).or("fromOccurredAt", "<=", to))
      .where((eb) => eb("toOccurredAt", "is", null).or("toOccurredAt", ">=", from))
      .limit(1),
  );
  return hold?.holdId;
}
