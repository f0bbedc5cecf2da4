import type { Api, Event } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import {
  type BatchRow,
  dbClock,
  type Expression,
  excluded,
  insertSelected,
  type Queryable,
  type Row,
  type SelectQueryBuilder,
  type Statement,
  type Subscription,
  sql,
  subscription,
  takeLock,
} from "@falaj/platform";
import { type Tables, tables } from "#tables";
import { recountBoxes, repost } from "../vat-return/tallies.ts";
import { cancellationsOf } from "./attention.ts";
import { ENTRY_COLUMNS, entryOf, TALLIED, type TenantDocument } from "./entry.ts";

const KEY = ["tenantId", "integrationId"] as const;

/** A tally is right only if no other writer changes a document between our reading and our replacing it. */
export function lockSearch(tx: Queryable): Promise<void> {
  return takeLock(tx, "reporting search");
}

const CHANGES = [
  "document.admitted",
  "document.received",
  "document.rejected",
  "document.marked",
  "leg.changed",
] as const;

export function documentChanges(ledger: Api<typeof ledgerContract>): Subscription {
  const documentsOf = (events: readonly Event<(typeof CHANGES)[number]>[]): TenantDocument[] =>
    events.map(({ tenantId, data }) => ({ tenantId, document: data.document }));
  return subscription({
    name: "search",
    types: CHANGES,
    prepare: (events) => cancellationsOf(ledger, documentsOf(events), events[0]?.requestId ?? ""),
    apply: async (tx, events, { cancellations }) => {
      await indexDocuments(tx, documentsOf(events));
      await tx.write(cancellations);
    },
  });
}

/**
 * Keeps each document's highest revision, and moves it from its old tally to its new one.
 * A rebuild also replaces what was indexed before it began, whatever its revision.
 */
export async function indexDocuments(
  tx: Queryable,
  documents: readonly TenantDocument[],
  rebuildStart?: Expression<Date>,
): Promise<void> {
  const oldestFirst = documents.toSorted((one, other) => one.document.revision - other.document.revision);
  const latest = new Map(oldestFirst.map((each) => [`${each.tenantId} ${each.document.integrationId}`, each]));
  const entries = [...latest.values()].map(entryOf);
  await lockSearch(tx);
  const stored = await tx.query(
    tables
      .selectFrom(tables.rowsOf("documents", "asked", entries, KEY))
      .crossJoinLateral(({ selectFrom }) =>
        selectFrom("documents")
          .select([...TALLIED, "integrationId", "revision", "createdAt", "taxDate", "boxes"])
          .$if(rebuildStart !== undefined, (query) =>
            query.select((eb) => eb("indexedAt", "<", rebuildStart as Expression<Date>).as("isStale")),
          )
          .whereRef("documents.tenantId", "=", "asked.tenantId")
          .whereRef("documents.integrationId", "=", "asked.integrationId")
          .limit(1)
          .as("stored"),
      )
      .selectAll("stored"),
  );
  const before = new Map(stored.map((each) => [keyOf(each), each]));
  const newer = entries.filter((entry) => {
    const old = before.get(keyOf(entry));
    return !old || old.revision < entry.revision || old.isStale;
  });
  if (newer.length === 0) return;

  const texts = newer.map((entry) => ({ ...entry, wholeUuid: entry.uuid }));
  const rows = tables
    .selectFrom(tables.rowsOf("documents", "newer", newer, ENTRY_COLUMNS))
    .select([...ENTRY_COLUMNS, dbClock.as("indexedAt")]);
  const replaced = newer.flatMap((entry) => before.get(keyOf(entry)) ?? []);
  const changesOf = (changed: readonly BatchRow<Tables["documents"], TallyColumn>[], by: number): Changes =>
    tables
      .selectFrom(tables.rowsOf("documents", "changed", changed, [...TALLIED, "createdAt"]))
      .selectAll()
      .select((eb) => eb.lit(by).as("change"));
  await tx.write(
    insertSelected(tables.insertInto("documents"), rows).onConflict((conflict) =>
      conflict.columns(KEY).doUpdateSet(excluded([...ENTRY_COLUMNS, "indexedAt"])),
    ),
    tables.insertRows("documentTexts", texts, [...KEY, "createdAt", "words", "wholeUuid"], {
      onConflict: (conflict) =>
        conflict
          .columns(KEY)
          .doUpdateSet(excluded(["createdAt", "words", "wholeUuid"]))
          .where(({ eb, refTuple }) => {
            const kept = refTuple("documentTexts.createdAt", "documentTexts.words", "documentTexts.wholeUuid");
            return eb(kept, "is distinct from", refTuple("excluded.createdAt", "excluded.words", "excluded.wholeUuid"));
          }),
    }),
    addToTallies(changesOf(newer, 1).unionAll(changesOf(replaced, -1))),
    repost(newer.map((after) => ({ before: before.get(keyOf(after)), after }))),
  );
}

/** Drops what was last indexed before a rebuild began, and counts what is left afresh. */
export async function keepOnlyIndexedSince(tx: Queryable, time: Expression<Date>): Promise<void> {
  await lockSearch(tx);
  await tx.query(
    tables
      .with("gone", (query) => query.deleteFrom("documents").where("indexedAt", "<", time).returning(KEY))
      .deleteFrom("documentTexts")
      .using("gone")
      .whereRef("documentTexts.tenantId", "=", "gone.tenantId")
      .whereRef("documentTexts.integrationId", "=", "gone.integrationId"),
  );
  for (const statement of recountBoxes()) await tx.write(statement);
  await tx.write(tables.deleteFrom("tallies"));
  await tx.write(
    addToTallies(tables.selectFrom("documents").select((eb) => [...TALLIED, "createdAt", eb.lit(1).as("change")])),
  );
}

type TallyColumn = (typeof TALLIED)[number] | "createdAt";
type Changes = SelectQueryBuilder<Tables, never, Pick<Row<Tables["documents"]>, TallyColumn> & { change: number }>;

function addToTallies(changes: Changes): Statement {
  const sums = tables
    .selectFrom(changes.as("changes"))
    .select(TALLIED)
    .select(({ fn, ref }) => [
      sql<string>`md5(ROW(${sql.join(TALLIED.map((name) => ref(name)))})::text)`.as("key"),
      fn.sum<number>("change").as("documents"),
      fn.max("createdAt").as("newestAt"),
    ])
    .groupBy(TALLIED);
  return insertSelected(tables.insertInto("tallies"), sums).onConflict((conflict) =>
    conflict.columns(["tenantId", "key"]).doUpdateSet((eb) => ({
      documents: eb("tallies.documents", "+", eb.ref("excluded.documents")),
      newestAt: eb.fn<Date>("greatest", ["tallies.newestAt", "excluded.newestAt"]),
    })),
  );
}

function keyOf({ tenantId, integrationId }: { tenantId: string; integrationId: string }): string {
  return `${tenantId} ${integrationId}`;
}
