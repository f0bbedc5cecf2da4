import type { SeriesList, SeriesNumber } from "@falaj/contracts/ledger";
import { dbNow, excluded, msSince, type Queryable, Unavailable } from "@falaj/platform";
import { tables } from "#tables";

/** A series is counted by its documents, and after a restore by what an operator has confirmed too. */
const usedNumbers = tables.selectFrom(
  tables
    .selectFrom("documents")
    .select(["tenantId", "seriesPrefix as prefix", "seriesNumber as lastNumber"])
    .where("seriesPrefix", "is not", null)
    .$narrowType<{ prefix: string; lastNumber: number }>()
    .unionAll(tables.selectFrom("confirmedNumbers").select(["tenantId", "prefix", "lastNumber"]))
    .as("used"),
);

/** The lost system may have given any number of any series, even of one that the backup does not know. */
const sinceRestore = tables
  .selectFrom("controls")
  .select(({ eb, ref }) => [
    msSince(ref("restoredAt").$notNull()).as("ms"),
    eb("seriesConfirmedAt", "is", null).or("seriesConfirmedAt", "<", ref("restoredAt")).as("holdsSeries"),
  ])
  .where("restoredAt", "is not", null);

/** A number that was typed by hand is passed. */
export async function nextInSeries(
  db: Queryable,
  { tenantId, prefix, uuid, waitedMs = 0 }: { tenantId: string; prefix: string; uuid: string; waitedMs?: number },
): Promise<{ invoiceId: string; number: number; isInDoubt?: boolean }> {
  const documents = tables.selectFrom("documents").select("integrationId").where("tenantId", "=", tenantId);
  const last = usedNumbers
    .select(({ fn }) => fn.max("lastNumber").as("last"))
    .where((eb) => eb.and({ tenantId, prefix }));
  const [next] = await db.query(
    tables
      .withRecursive("tried(number)", (query) =>
        query
          .selectNoFrom((eb) => eb(eb.fn.coalesce(last.$asScalar(), eb.lit(0)), "+", 1).as("number"))
          .unionAll(
            query
              .selectFrom("tried")
              .select((eb) => eb("number", "+", 1).as("number"))
              .where(({ exists, fn, cast, val }) =>
                exists(
                  documents.where("integrationId", "=", fn<string>("concat", [cast(val(prefix), "text"), "number"])),
                ),
              ),
          ),
      )
      .selectFrom("tried")
      .select(({ fn }) => [
        fn.max("number").as("number"),
        documents.where("uuid", "=", uuid.toLowerCase()).as("invoiceId"),
      ]),
  );
  const number = next?.number ?? 1;
  if (next?.invoiceId) return { invoiceId: next.invoiceId, number };
  const [restore] = await db.query(sinceRestore);
  if (restore && waitedMs > restore.ms) return { invoiceId: "", number, isInDoubt: true };
  if (restore?.holdsSeries) {
    throw new Unavailable(
      "Falaj was restored from a backup. It gives no numbers until its operator has confirmed the last ones",
    );
  }
  return { invoiceId: `${prefix}${number}`, number };
}

export async function listSeries(db: Queryable): Promise<SeriesList> {
  const series = usedNumbers.select(({ fn }) => ["tenantId", "prefix", fn.max("lastNumber").as("lastNumber")]);
  const items = await db.query(series.groupBy(["tenantId", "prefix"]).orderBy("tenantId").orderBy("prefix"));
  const [restore] = await db.query(sinceRestore);
  return { held: Boolean(restore?.holdsSeries), items };
}

export async function confirmSeries(db: Queryable, items: readonly SeriesNumber[]): Promise<SeriesList> {
  const ascending = items.toSorted((a, b) => a.lastNumber - b.lastNumber);
  const highest = new Map(ascending.map((item) => [`${item.tenantId} ${item.prefix}`, item]));
  await db.write(
    tables.insertRows("confirmedNumbers", [...highest.values()], ["tenantId", "prefix", "lastNumber"], {
      onConflict: (conflict) => conflict.columns(["tenantId", "prefix"]).doUpdateSet(excluded(["lastNumber"])),
    }),
    tables.updateTable("controls").set({ seriesConfirmedAt: dbNow }),
  );
  return listSeries(db);
}
