import type { CallContext, SendingLeg } from "@falaj/contracts";
import type { DocumentKey, Retry } from "@falaj/contracts/ledger";
import { type Database, dbTime } from "@falaj/platform";
import { tables } from "#tables";
import type { Ledger } from "../ledger.ts";
import { writesAfter } from "../legs/record.ts";
import { lockStandings, type Standing } from "../legs/standing.ts";
import { failedStates, rankOf } from "../legs/transition.ts";

/** A resend or a re-report: a new transmission of the same stored document. */
export async function retryLegs(ledger: Ledger, retry: Retry, { requestId }: CallContext): Promise<DocumentKey[]> {
  const { leg, actor, tenantId, integrationId } = retry;
  const isNamed = tenantId !== undefined && integrationId !== undefined;
  const candidates = isNamed ? [{ tenantId, integrationId }] : await failedLegs(ledger.db, retry);

  return ledger.db.transaction(async (tx) => {
    const locked = await lockStandings(tx, candidates);
    const keys = locked
      .filter((standing) => mayRetry(standing, leg, isNamed && !retry.onlyFailed))
      .map(({ tenantId, integrationId }) => ({ tenantId, integrationId }));
    const events = keys.map((key) => ({
      ...key,
      actor,
      requestId,
      step: { kind: "transmit", leg } as const,
    }));
    await tx.write(writesAfter(ledger, locked, events));
    return keys;
  });
}

/** A pending leg is retried only by name, and only once its transmission has left: else both would go. */
function mayRetry({ legs, transmissions }: Standing, name: SendingLeg, isNamed: boolean): boolean {
  const state = legs.find(({ leg }) => leg === name)?.state;
  if (state !== "PENDING") return state !== undefined && rankOf(state) === 1;
  return isNamed && Boolean(transmissions.findLast(({ leg }) => leg === name)?.sentAt);
}

function failedLegs(db: Database, { leg, tenantId, since, limit }: Retry): Promise<DocumentKey[]> {
  return db.query(
    tables
      .selectFrom("legs")
      .select(["tenantId", "integrationId"])
      .where("state", "in", failedStates)
      .where((eb) => eb.and({ leg, tenantId }))
      .where("updatedAt", ">=", dbTime(since ?? "-infinity"))
      .orderBy("updatedAt")
      .limit(limit),
  );
}
