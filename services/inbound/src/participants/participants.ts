import { type Queryable, type Queue, rowsAs, type Subscription, sql, subscription } from "@falaj/platform";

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
      await tx.write(sql`
        INSERT INTO inbound.participants AS known (participant_id, tenant_id, registration)
        SELECT DISTINCT ON (participant_id) *
        FROM ${rowsAs("changed", changes, { participantId: "text", tenantId: "text", registration: "int" })}
        ORDER BY participant_id, registration DESC, tenant_id NULLS FIRST
        ON CONFLICT (participant_id) DO UPDATE SET tenant_id = excluded.tenant_id, registration = excluded.registration
        WHERE (excluded.registration, excluded.tenant_id IS NULL) > (known.registration, known.tenant_id IS NULL)`);
      const waiting = await tx.query<{ backendTxId: string }>(sql`
        SELECT backend_tx_id FROM inbound.deliveries
        WHERE state = 'waiting' AND receiver = ANY(${changes.map(({ participantId }) => participantId)})`);
      await tx.write(
        deliveries.runNow(
          "",
          waiting.map(({ backendTxId }) => backendTxId),
        ),
      );
    },
  });
}

/** The tenant of each of these participants that has one. */
export async function tenantsOf(db: Queryable, participantIds: readonly string[]): Promise<Map<string, string>> {
  const rows = await db.query<{ participantId: string; tenantId: string }>(sql`
    SELECT participant_id, tenant_id FROM inbound.participants
    WHERE participant_id = ANY(${participantIds}) AND tenant_id IS NOT NULL`);
  return new Map(rows.map(({ participantId, tenantId }) => [participantId, tenantId]));
}
