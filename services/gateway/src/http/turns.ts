import type { Route } from "@falaj/contracts";
import { FairQueue } from "@falaj/platform/fairness";
import { atCapacity } from "./capacity.ts";
import type { Pacing } from "./pacing.ts";

/** An upload waits for as long as its sender does: the file ahead of it may take minutes. */
const READ_WAIT_MS = 30_000;

export type TakeTurn = <Result>(
  tenantId: string,
  wait: AbortController,
  work: () => Promise<Result>,
) => Promise<Result>;

/**
 * What a read or an upload will load is not known until it has, so only a few run at once. Each route has its own
 * queue, so that a tenant's slow PDFs do not hold up its searches.
 */
export function turnsFor({ method, body }: Route, pacing: Pacing): TakeTurn | undefined {
  const isRead = method === "GET";
  if (!isRead && !(body && "bytes" in body)) return undefined;
  const queue = new FairQueue({ concurrency: 32, perTenant: 4 });
  return (tenantId, wait, work) => {
    // A read is not refused for a wait that pacing has made longer.
    const giveUp = (): void =>
      void (pacing.hasGivenWay(tenantId, READ_WAIT_MS) ? deadline?.refresh() : wait.abort(atCapacity()));
    const deadline = isRead ? setTimeout(giveUp, READ_WAIT_MS) : undefined;
    return queue.run(tenantId, work, wait.signal).finally(() => clearTimeout(deadline));
  };
}
