import type { Network, Receipt } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { anyOf, isoTimestamp, jsonList, jsonObject, type Param, prepared, type Queryable } from "@falaj/platform";
import { type Tables, tables } from "#tables";
import { artifactSize } from "../documents/bodies.ts";
import { type Document, keyOf } from "../documents/document.ts";
import { withHeader } from "../documents/header.ts";
import type { Leg, Transmission } from "./transition.ts";

export interface StoredTransmission extends Transmission {
  readonly network: Network;
  readonly state: Tables["transmissions"]["state"];
  readonly attempts: number;
  readonly createdAt: string;
  readonly sentAt: string | null;
  readonly receipts: (Receipt & { receivedAt: string })[];
}

/** The legs, transmissions and receipts of a document or an answer. `TRANSPORT` sorts first. */
export interface Standing extends DocumentKey {
  /** Null for an answer. */
  readonly document: Document | null;
  readonly legs: (Leg & { updatedAt: string })[];
  readonly transmissions: StoredTransmission[];
}

type Keys = { readonly keys: readonly DocumentKey[] };

const KEY = ["tenantId", "integrationId"] as const;

function distinct(keys: readonly DocumentKey[]): DocumentKey[] {
  return [...new Map(keys.map((key) => [keyOf(key), key])).values()];
}

function selectAsked(param: Param<Keys>) {
  return tables.selectFrom(tables.rowsOf("legs", "asked", param("keys"), KEY)).select(KEY);
}

const standingsOf = prepared((param: Param<Keys>) =>
  selectAsked(param).select(({ selectFrom, ref }) => {
    const own = { tenantId: ref("asked.tenantId"), integrationId: ref("asked.integrationId") };
    const document = selectFrom("documents")
      .where((eb) => eb.and(own))
      .select(({ ref, eb, selectFrom }) =>
        jsonObject({
          ...own,
          direction: ref("direction"),
          contentHash: ref("contentHash"),
          routeClass: ref("routeClass"),
          reportOnly: ref("reportOnly"),
          rejected: eb("rejection", "is not", null).$castTo<boolean>(),
          reporterId: ref("reporterId"),
          envelopeId: ref("envelopeId"),
          reportId: ref("reportId"),
          header: ref("header"),
          createdAt: isoTimestamp(ref("createdAt")),
          size: artifactSize,
          marks: selectFrom("marks")
            .where((eb) => eb.and(own))
            .select(({ ref }) =>
              jsonObject({
                changes: ref("changes"),
                status: ref("status"),
                verdict: ref("verdict"),
                note: ref("note"),
                actor: ref("actor"),
                reviewedAt: isoTimestamp(ref("reviewedAt")),
                flags: ref("flags"),
                correctedBy: ref("correctedBy"),
                emirate: ref("emirate"),
                supplement: ref("supplement"),
                inherited: ref("inherited"),
              }).as("item"),
            )
            .$asScalar(),
        }).as("item"),
      );
    const legs = selectFrom("legs")
      .where((eb) => eb.and(own))
      .orderBy("leg", "desc")
      .select(({ ref }) =>
        jsonObject({
          leg: ref("leg"),
          state: ref("state"),
          changes: ref("changes"),
          reopenEpoch: ref("reopenEpoch"),
          appliedReopenIds: ref("appliedReopenIds"),
          updatedAt: isoTimestamp(ref("updatedAt")),
          receipts: ref("receipts"),
        }).as("item"),
      );
    const transmissions = selectFrom("transmissions")
      .where((eb) => eb.and(own))
      .orderBy("leg", "desc")
      .orderBy("ordinal")
      .select(({ ref, eb, selectFrom }) =>
        jsonObject({
          backendTxId: ref("backendTxId"),
          leg: ref("leg"),
          network: ref("network"),
          state: ref("state"),
          attempts: ref("attempts"),
          hasFallback: eb("fallback", "is not", null).$castTo<boolean>(),
          createdAt: isoTimestamp(ref("createdAt")),
          sentAt: isoTimestamp(ref("sentAt")),
          receipts: jsonList(
            selectFrom("receipts")
              .whereRef("receipts.backendTxId", "=", "transmissions.backendTxId")
              .select("receipt as item"),
          ),
        }).as("item"),
      );
    return [document.as("document"), jsonList(legs).as("legs"), jsonList(transmissions).as("transmissions")];
  }),
);

export async function readStandings(db: Queryable, keys: readonly DocumentKey[]): Promise<Standing[]> {
  return (await db.query(standingsOf({ keys: distinct(keys) })))
    .filter(({ legs }) => legs.length > 0)
    .map((standing) => ({
      ...standing,
      document: standing.document && withHeader(standing.document),
      transmissions: withKeptReceipts(standing),
    }));
}

function withKeptReceipts({ legs, transmissions }: Pick<Standing, "legs" | "transmissions">): StoredTransmission[] {
  return legs.flatMap(({ leg, receipts: kept }) =>
    transmissions
      .filter((each) => each.leg === leg)
      .map((transmission, index) => {
        const { backendTxId } = transmission;
        const own = (kept ?? []).flatMap(([ordinal, receivedAt, receipt]) =>
          ordinal === index + 1 ? { ...({ backendTxId, ...receipt } as Receipt), receivedAt } : [],
        );
        const receipts = [...transmission.receipts, ...own];
        return {
          ...transmission,
          receipts: receipts.sort((a, b) => Date.parse(a.receivedAt) - Date.parse(b.receivedAt)),
        };
      }),
  );
}

/** To be looked up with `keyOf`. */
export async function readStandingsByKey(db: Queryable, keys: readonly DocumentKey[]): Promise<Map<string, Standing>> {
  return new Map((await readStandings(db, keys)).map((standing) => [keyOf(standing), standing]));
}

const lockLegs = prepared((param: Param<Keys & { backendTxIds: readonly string[] }>) => {
  const owners = tables
    .selectFrom("transmissions")
    .select(KEY)
    .where("backendTxId", "=", anyOf(param("backendTxIds")));
  return tables
    .selectFrom("legs")
    .select(KEY)
    .where(({ eb, refTuple }) =>
      eb(
        refTuple(...KEY),
        "in",
        selectAsked(param)
          .unionAll(owners)
          .$asTuple(...KEY),
      ),
    )
    .orderBy("tenantId")
    .orderBy("integrationId")
    .orderBy("leg", "desc")
    .forUpdate();
});

/**
 * Those of these keys and of these transmissions. It locks in one order, and reads in a statement of its own so as to
 * see what the last holder wrote.
 */
export async function lockStandings(
  tx: Queryable,
  keys: readonly DocumentKey[],
  backendTxIds: readonly string[] = [],
): Promise<Standing[]> {
  if (keys.length + backendTxIds.length === 0) return [];
  const locked = await tx.query(lockLegs({ keys: distinct(keys), backendTxIds }));
  return locked.length > 0 ? readStandings(tx, locked) : [];
}
