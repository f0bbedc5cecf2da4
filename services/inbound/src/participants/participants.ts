import {
  anyOf,
  excluded,
  insertSelected,
  type Queryable,
  type Queue,
  type Subscription,
  subscription,
} from "@falaj/platform";
import { tables } from "#tables";

/** Keeps the copy of the participants, and lets the documents that waited for one go on. */
export function participantsSubscription(deliveries: Queue<null>): Subscription {
  return subscription({
    name: "participants",
    types: ["participant.registered", "participant.released"],
    apply: async (tx, events) => {
      const changes = events.map(({ type, tenantId, data }) => ({
        ...data,
        tenantId: type === "participant.registered" ? tenantId : null,
      }));
      // Events come in any order: the latest registration counts, and its release comes after it.
      const latest = tables
        .selectFrom(tables.rowsOf("participants", "changed", changes, ["participantId", "tenantId", "registration"]))
        .select(["participantId", "tenantId", "registration"])
        .distinctOn("participantId")
        .orderBy("participantId")
        .orderBy("registration", "desc")
        .orderBy("tenantId", (order) => order.nullsFirst());
      await tx.write(
        insertSelected(tables.insertInto("participants"), latest).onConflict((conflict) =>
          conflict
            .column("participantId")
            .doUpdateSet(excluded(["tenantId", "registration"]))
            .where(({ eb, ref }) => {
              const known = ref("participants.registration");
              const isRelease = eb("excluded.registration", "=", known).and("excluded.tenantId", "is", null);
              return eb("excluded.registration", ">", known).or(isRelease);
            }),
        ),
      );
      const waiting = await tx.query(
        tables
          .selectFrom("deliveries")
          .select("backendTxId")
          .where("state", "=", "waiting")
          .where("receiver", "=", anyOf(changes.map(({ participantId }) => participantId))),
      );
      await tx.write(
        deliveries.runNow(
          undefined,
          waiting.map(({ backendTxId }) => backendTxId),
        ),
      );
    },
  });
}

/** The tenant of each of these participants that has one. */
export async function tenantsOf(db: Queryable, participantIds: readonly string[]): Promise<Map<string, string | null>> {
  const rows = await db.query(
    tables.selectFrom("participants").selectAll().where("participantId", "=", anyOf(participantIds)),
  );
  return new Map(rows.map(({ participantId, tenantId }) => [participantId, tenantId]));
}
