import { type Queue, type Subscription, subscription } from "@falaj/platform";
import type { ReportRequest } from "./build.ts";

/** A job has its transmission's id, so a request that is repeated while the report waits adds nothing. */
export function reportRequests(queue: Queue<ReportRequest>): Subscription {
  return subscription({
    name: "tax-reports",
    types: ["report.requested"],
    apply: (tx, events) =>
      tx.write(
        queue.add(
          events.map(({ tenantId, requestId, data }) => ({
            tenantId,
            requestId,
            id: data.backendTxId,
            bytes: data.size,
            payload: data,
          })),
        ),
      ),
  });
}
