import type { CallContext } from "@falaj/contracts";
import type { DocumentKey, Retry } from "@falaj/contracts/ledger";
import type { Database } from "@falaj/platform";
import type { Ledger } from "../ledger.ts";
import { writesAfter } from "../legs/record.ts";
import { lockStandings, type Standing } from "../legs/standing.ts";
import { rankOf } from "../legs/transition.ts";
import { failedLegs } from "./failures.ts";

/** A resend or a re-report: a new transmission of the same stored document. */
export async function retryLegs(ledger: Ledger, retry: Retry, { requestId }: CallContext): Promise<DocumentKey[]> {
  const { leg, actor, tenantId, integrationId } = retry;
  const isNamed = tenantId !== undefined && integrationId !== undefined;
  const candidates = isNamed ? [{ tenantId, integrationId }] : await oldestRetryable(ledger.db, retry);

  return ledger.db.transaction(async (tx) => {
    const locked = await lockStandings(tx, candidates);
    const keys = locked
      .filter((standing) => mayRetry(standing, retry, isNamed))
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
function mayRetry({ legs, transmissions }: Standing, retry: Retry, isNamed: boolean): boolean {
  const { leg: name, onlyFailed, until } = retry;
  const own = legs.find(({ leg }) => leg === name);
  if (!own) return false;
  // Whoever retried it since the count has changed its time, even if it has failed again.
  if (own.state !== "PENDING")
    return rankOf(own.state) === 1 && (!until || Date.parse(own.updatedAt) <= Date.parse(until));
  return isNamed && !onlyFailed && !until && Boolean(transmissions.findLast(({ leg }) => leg === name)?.sentAt);
}

async function oldestRetryable(db: Database, retry: Retry): Promise<DocumentKey[]> {
  const keys: DocumentKey[] = [];
  for await (const each of failedLegs(db, retry, "asc")) if (!each.leftOut && keys.push(each) === retry.limit) break;
  return keys;
}
