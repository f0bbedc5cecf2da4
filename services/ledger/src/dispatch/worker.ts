import { type SendResult, send } from "@falaj/peppol";
import { backoffMs, type Claim, type Job, sql, type Worker } from "@falaj/platform";
import type { Ledger } from "../ledger.ts";
import { type Arrival, type Happening, recordReceipts } from "../legs/record.ts";
import { isDispatchPaused } from "../operations/pause.ts";
import { beginSending } from "./envelopes.ts";

type Dispatch = { integrationId: string };

export function dispatchWorker(ledger: Ledger): Worker {
  return ledger.dispatch.worker({
    batchSize: 50,
    concurrencyPerTenant: 2,
    isPaused: () => isDispatchPaused(ledger.db),
    handle: async (claim) => {
      const ids = claim.jobs.map(({ id }) => id);
      const outgoing = await claim.transaction((tx) => beginSending(tx, claim.tenantId, ids, ledger.providerId));
      const results = await send(ledger.accessPoint, outgoing);
      await record(ledger, claim, new Map(outgoing.map(({ instanceId }, index) => [instanceId, results[index]])));
    },
  });
}

function record(ledger: Ledger, claim: Claim<Dispatch>, results: Map<string, SendResult | undefined>): Promise<void> {
  const receivedAt = new Date().toISOString();
  const handedOver: Happening[] = [];
  const arrivals: Arrival[] = [];
  const waiting = new Map<Job<Dispatch>, { reason: string; retryAfterMs: number }>();

  for (const job of claim.jobs) {
    const result = results.get(job.id);
    const { tenantId, requestId, payload } = job;
    if (result?.kind === "handed-over") {
      handedOver.push({ tenantId, ...payload, step: { kind: "handed-over" }, actor: "falaj", requestId });
    }
    if (result && "receipts" in result) {
      arrivals.push(...result.receipts.map((receipt) => ({ receipt, requestId, receivedAt })));
    } else if (result) waiting.set(job, result);
  }

  const idsThatAre = (...kinds: SendResult["kind"][]): string[] =>
    [...results].filter(([, result]) => result && kinds.includes(result.kind)).map(([id]) => id);
  return claim.transaction(async (tx) =>
    tx.write(
      await recordReceipts(ledger, tx, arrivals, handedOver),
      sql`
        UPDATE ledger.transmissions
        SET sending_since = NULL, sent_at = CASE WHEN backend_tx_id = ANY(${idsThatAre("handed-over")}) THEN sending_since END
        WHERE backend_tx_id = ANY(${idsThatAre("handed-over", "refused", "unsent")})`,
      claim.done(claim.jobs.filter((job) => !waiting.has(job))),
      [...waiting].map(([job, { reason, retryAfterMs }]) =>
        claim.later(job, retryAfterMs && Math.max(retryAfterMs, backoffMs(job.attempts) / 3), reason),
      ),
    ),
  );
}
