import type { Series, SeriesList, SeriesNumber } from "@falaj/contracts/ledger";
import { dbNow, excluded, msSince, type Queryable, Unavailable } from "@falaj/platform";
import { tables } from "#tables";
import { isInvoice } from "../credits/amounts.ts";
import { withHeader } from "../documents/header.ts";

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
  {
    tenantId,
    prefix,
    firstNumber = 1,
    width = 1,
    uuid,
    waitedMs = 0,
  }: Series & { tenantId: string; uuid: string; waitedMs?: number },
): Promise<{ invoiceId: string; number: number; isInDoubt?: boolean }> {
  const documents = tables.selectFrom("documents").select("integrationId").where("tenantId", "=", tenantId);
  const last = usedNumbers
    .select(({ fn }) => fn.max("lastNumber").as("last"))
    .where((eb) => eb.and({ tenantId, prefix }));
  const [next] = await db.query(
    tables
      .withRecursive("tried(number)", (query) =>
        query
          .selectNoFrom((eb) =>
            eb
              .fn<number>("greatest", [eb(last.$asScalar(), "+", 1), eb.cast(eb.val(firstNumber), "integer")])
              .as("number"),
          )
          .unionAll(
            query
              .selectFrom("tried")
              .select((eb) => eb("number", "+", 1).as("number"))
              .where(({ exists, fn, cast, val }) => {
                const digits = cast("number", "text");
                const padded = fn("lpad", [
                  digits,
                  fn("greatest", [fn("length", [digits]), cast(val(width), "integer")]),
                  cast(val("0"), "text"),
                ]);
                return exists(
                  documents.where("integrationId", "=", fn<string>("concat", [cast(val(prefix), "text"), padded])),
                );
              }),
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
  return { invoiceId: `${prefix}${String(number).padStart(width, "0")}`, number };
}

export async function listUsedSeries(
  db: Queryable,
  tenantId: string,
): Promise<{ prefix: string; isForCredits: boolean }[]> {
  const own = tables.selectFrom("documents").where("tenantId", "=", tenantId);
  const last = own
    .select(({ fn }) => ["seriesPrefix", fn.max("seriesNumber").as("seriesNumber")])
    .where("seriesPrefix", "is not", null)
    .groupBy("seriesPrefix");
  const latest = await db.query(
    own
      .select(["seriesPrefix", "header"])
      .where("seriesPrefix", "is not", null)
      .where(({ eb, refTuple }) =>
        eb(refTuple("seriesPrefix", "seriesNumber"), "in", last.$asTuple("seriesPrefix", "seriesNumber")),
      )
      .orderBy("createdAt", "desc")
      .limit(100),
  );
  return latest
    .map(withHeader)
    .map(({ seriesPrefix, header }) => ({ prefix: seriesPrefix ?? "", isForCredits: !isInvoice(header) }));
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
