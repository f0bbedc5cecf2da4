import type { CallContext, LegName } from "@falaj/contracts";
import type { DocumentKey, Retry } from "@falaj/contracts/ledger";
import { type Database, newId, sql } from "@falaj/platform";
import type { Ledger } from "../ledger.ts";
import { writesAfter } from "../legs/record.ts";
import { lockStandings, type Standing } from "../legs/standing.ts";
import { rankOf } from "../legs/transition.ts";

/** A resend or a re-report: a new transmission of the same stored document. */
export async function retryLegs(ledger: Ledger, retry: Retry, { requestId }: CallContext): Promise<DocumentKey[]> {
  const { leg, actor, tenantId, integrationId } = retry;
  const isNamed = tenantId !== undefined && integrationId !== undefined;
  const candidates = isNamed ? [{ tenantId, integrationId }] : await failedLegs(ledger.db, retry);

  return ledger.db.transaction(async (tx) => {
    const locked = await lockStandings(tx, candidates);
    const keys = locked
      .filter((standing) => mayRetry(standing, leg, isNamed))
      .map(({ tenantId, integrationId }) => ({ tenantId, integrationId }));
    const happenings = keys.map((key) => ({
      ...key,
      actor,
      requestId,
      step: { kind: "transmit", leg, backendTxId: newId() } as const,
    }));
    await tx.write(writesAfter(ledger, locked, happenings));
    return keys;
  });
}

/** A pending leg is retried only by name, and only once its transmission has left: else both would go. */
function mayRetry({ legs, transmissions }: Standing, name: LegName, isNamed: boolean): boolean {
  const state = legs.find(({ leg }) => leg === name)?.state;
  if (state !== "PENDING") return state !== undefined && rankOf(state) === 1;
  return isNamed && Boolean(transmissions.findLast(({ leg }) => leg === name)?.sentAt);
}

function failedLegs(db: Database, { leg, tenantId, since, limit }: Retry): Promise<DocumentKey[]> {
  return db.query(sql`
    SELECT tenant_id, integration_id FROM ledger.legs
    WHERE state IN ('TRANSMISSION_FAILED', 'REPORTING_FAILED') AND leg = ${leg}
      AND tenant_id = coalesce(${tenantId ?? null}, tenant_id) AND updated_at >= ${since ?? "-infinity"}
    ORDER BY updated_at LIMIT ${limit}`);
}
