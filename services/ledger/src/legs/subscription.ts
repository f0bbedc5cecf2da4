import { rowsAs, type Subscription, sql, subscription } from "@falaj/platform";
import type { Ledger } from "../ledger.ts";
import { recordReceipts } from "./record.ts";

export function legSubscriptions(ledger: Ledger): Subscription[] {
  return [
    subscription({
      name: "receipts",
      types: ["receipt.received"],
      apply: async (tx, events) => {
        const arrivals = events.map(({ data, requestId, occurredAt }) => ({
          receipt: data,
          requestId,
          receivedAt: occurredAt,
        }));
        await tx.write(await recordReceipts(ledger, tx, arrivals));
      },
    }),
    subscription({
      name: "submitted-reports",
      types: ["report.submitted"],
      apply: (tx, events) => {
        const reports = events.map(({ data }) => data);
        return tx.write(sql`
          UPDATE ledger.transmissions transmission
          SET attempts = greatest(transmission.attempts, report.attempts), sent_at = least(transmission.sent_at, report.sent_at)
          FROM ${rowsAs("report", reports, { backendTxId: "text", attempts: "int", sentAt: "timestamptz" })}
          WHERE transmission.backend_tx_id = report.backend_tx_id`);
      },
    }),
  ];
}
