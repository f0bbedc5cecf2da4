import type { Entry, NewEntry, TaxPeriod } from "@falaj/contracts/reporting";
import { decimal, toMoney } from "@falaj/invoice";
import {
  type Acting,
  actionEvent,
  excluded,
  isoTimestamp,
  type Queryable,
  type ServiceContext,
  storable,
} from "@falaj/platform";
import { tables } from "#tables";

type Parts = Pick<ServiceContext, "db" | "outbox">;

const FIELDS = ["date", "box", "amount", "vat", "adjustment", "reason"] as const;
const RESOURCE = "vat-return";

export function listEntries(db: Queryable, { tenantId, from, to }: TaxPeriod & { tenantId: string }): Promise<Entry[]> {
  return db.query(
    tables
      .selectFrom("returnEntries")
      .select(({ ref }) => ["id", ...FIELDS, "actor", isoTimestamp(ref("savedAt")).as("at")])
      .where("tenantId", "=", tenantId)
      .where((eb) => eb.between("date", from, to))
      .orderBy("date")
      .orderBy("savedAt"),
  );
}

export async function saveEntry({ db, outbox }: Parts, acting: Acting, id: string, given: NewEntry): Promise<Entry> {
  const money = (text: string): string => toMoney(decimal(text));
  const figures = { amount: money(given.amount), vat: money(given.vat), adjustment: money(given.adjustment) };
  const entry = { id, date: given.date, box: given.box, ...figures, reason: storable(given.reason.trim()) };
  const [{ tenantId, actor }, savedAt] = [acting, new Date()];
  await db.write(
    tables
      .insertInto("returnEntries")
      .values({ ...entry, tenantId, actor, savedAt })
      .onConflict((conflict) =>
        conflict.columns(["tenantId", "id"]).doUpdateSet(excluded([...FIELDS, "actor", "savedAt"])),
      ),
    outbox.add([actionEvent(acting, "vat-return.adjusted", RESOURCE, entry)]),
  );
  return { ...entry, actor, at: savedAt.toISOString() };
}

export function removeEntry({ db, outbox }: Parts, acting: Acting, id: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    const [entry] = await tx.query(
      tables
        .deleteFrom("returnEntries")
        .where((eb) => eb.and({ tenantId: acting.tenantId, id }))
        .returning(["id", ...FIELDS]),
    );
    if (entry)
      await tx.write(outbox.add([actionEvent(acting, "vat-return.adjusted", RESOURCE, { ...entry, removed: true })]));
    return entry !== undefined;
  });
}
