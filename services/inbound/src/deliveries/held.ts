import type { Api, CallContext } from "@falaj/contracts";
import { type Delivery, type DeliveryQuery, heldStates } from "@falaj/contracts/inbound";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { type Database, isoTimestamp, type Reading } from "@falaj/platform";
import { tables } from "#tables";

export async function listDeliveries(
  { db, ledger }: { db: Database; ledger: Api<typeof ledgerContract> },
  { state, backendTxId, limit }: DeliveryQuery,
  caller: CallContext,
): Promise<Delivery[]> {
  const rows = await db.query(
    tables
      .selectFrom("deliveries")
      .leftJoin("answers", "answers.id", "answerId")
      .select(["backendTxId", "deliveries.state", "problem", "sender", "receiver", "tenantId", "integrationId"])
      .select(({ ref }) => ["answerId", "answers.state as answer", isoTimestamp(ref("announcedAt")).as("announcedAt")])
      .where((eb) => eb.and({ backendTxId, "deliveries.state": state }))
      .$if(state === undefined && backendTxId === undefined, (query) =>
        query.where("deliveries.state", "in", heldStates),
      )
      .orderBy("deliveries.announcedAt", "desc")
      .limit(limit),
  );
  const written = rows.flatMap(({ answer, answerId }) => (answer === "written" && answerId) || []);
  const fates = written.length > 0 ? await ledger.listAnswerFates(written, caller) : [];
  return rows.map(({ answerId, answer, ...delivery }) => ({
    ...delivery,
    answer: answer === "written" ? (fates.find(({ id }) => id === answerId)?.fate ?? "pending") : answer,
  }));
}

export async function getHeldEnvelope(db: Database, backendTxId: string): Promise<Uint8Array | null> {
  const [row] = await db.query(
    tables.selectFrom("deliveries").select("envelope").where("backendTxId", "=", backendTxId),
  );
  return row?.envelope ?? null;
}

/** Those that have been tried, and got no verdict. */
export function countUnchecked(db: Database): Promise<Reading[]> {
  const unchecked = tables.selectFrom("deliveries").where("state", "=", "queued").where("problem", "is not", null);
  return db
    .query(unchecked.select(({ fn }) => fn.countAll<number>().as("value")))
    .then((rows) => rows.map(({ value }) => ({ labels: {}, value })));
}

export async function countHeld(db: Database): Promise<Reading[]> {
  const held = tables.selectFrom("deliveries").where("state", "in", heldStates).groupBy("state");
  const rows = await db.query(held.select(({ fn }) => ["state", fn.countAll<number>().as("count")]));
  return heldStates.map((state) => ({ labels: { state }, value: rows.find((row) => row.state === state)?.count ?? 0 }));
}
