import type { Api, Event } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import {
  dbClock,
  type Expression,
  excluded,
  insertSelected,
  type Queryable,
  type Subscription,
  subscription,
  takeLock,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";
import { recountBoxes, repost } from "../vat-return/tallies.ts";
import { cancellationsOf } from "./attention.ts";
import { ENTRY_COLUMNS, type Entry, entryOf, STATES, TALLIED, type TenantDocument } from "./entry.ts";
import { recountTallies, retally } from "./tallies.ts";

const KEY = ["tenantId", "integrationId"] as const;
const TEXT_KEY = ["tenantId", "createdAt", "integrationId"] as const;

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
          .select([...TALLIED, "integrationId", "revision", "createdAt", "taxDate", "boxes", "contentHash"])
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
  const known = new Map(stored.map((each) => [keyOf(each), each]));
  const changes = entries
    .map((after) => ({ before: known.get(keyOf(after)), after }))
    .filter(({ before, after }) => !before || before.revision < after.revision || before.isStale);
  if (changes.length === 0) return;

  const isOfStates = ({ before, after }: (typeof changes)[number]): boolean =>
    before?.contentHash === after.contentHash && !before?.isStale;
  const ofContent = changes.filter((change) => !isOfStates(change));
  // After a restore, a number may have been admitted again at another time.
  const retimed = ofContent.flatMap(({ before, after }) =>
    before && before.createdAt.getTime() !== new Date(after.createdAt).getTime() ? before : [],
  );
  await tx.write(
    saveStates(changes.filter(isOfStates).map(({ after }) => after)),
    saveWhole(ofContent.map(({ after }) => after)),
    retimed.length > 0
      ? tables.deleteFrom("documentTexts").where(tables.hasKeyIn("documentTexts", retimed, TEXT_KEY))
      : undefined,
    retally(changes),
    repost(ofContent),
  );
}

function saveStates(entries: readonly Entry[]): Write {
  if (entries.length === 0) return undefined;
  return tables
    .updateTable("documents")
    .from(tables.rowsOf("documents", "newer", entries, [...KEY, "revision", ...STATES]))
    .set(({ ref }) => ({
      revision: ref("newer.revision"),
      state: ref("newer.state"),
      transportState: ref("newer.transportState"),
      reportState: ref("newer.reportState"),
      indexedAt: dbClock,
    }))
    .whereRef("documents.tenantId", "=", "newer.tenantId")
    .whereRef("documents.integrationId", "=", "newer.integrationId");
}

function saveWhole(entries: readonly Entry[]): Write {
  if (entries.length === 0) return undefined;
  const rows = tables
    .selectFrom(tables.rowsOf("documents", "newer", entries, ENTRY_COLUMNS))
    .select([...ENTRY_COLUMNS, dbClock.as("indexedAt")]);
  return [
    insertSelected(tables.insertInto("documents"), rows).onConflict((conflict) =>
      conflict.columns(KEY).doUpdateSet(excluded([...ENTRY_COLUMNS, "indexedAt"])),
    ),
    tables.insertRows("documentTexts", entries, [...TEXT_KEY, "words", "wholeUuid"], {
      onConflict: (conflict) =>
        conflict
          .columns(TEXT_KEY)
          .doUpdateSet(excluded(["words", "wholeUuid"]))
          .where(({ eb, refTuple }) => {
            const kept = refTuple("documentTexts.words", "documentTexts.wholeUuid");
            return eb(kept, "is distinct from", refTuple("excluded.words", "excluded.wholeUuid"));
          }),
    }),
  ];
}

/** Drops what was last indexed before a rebuild began, and counts what is left afresh. */
export async function keepOnlyIndexedSince(tx: Queryable, time: Expression<Date>): Promise<void> {
  await lockSearch(tx);
  await tx.query(
    tables
      .with("gone", (query) => query.deleteFrom("documents").where("indexedAt", "<", time).returning(TEXT_KEY))
      .deleteFrom("documentTexts")
      .using("gone")
      .whereRef("documentTexts.tenantId", "=", "gone.tenantId")
      .whereRef("documentTexts.createdAt", "=", "gone.createdAt")
      .whereRef("documentTexts.integrationId", "=", "gone.integrationId"),
  );
  for (const statement of [...recountBoxes(), ...recountTallies()]) await tx.write(statement);
}

function keyOf({ tenantId, integrationId }: { tenantId: string; integrationId: string }): string {
  return `${tenantId} ${integrationId}`;
}
