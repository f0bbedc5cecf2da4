import { type Subscription, subscription } from "@falaj/platform";
import { tables } from "#tables";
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
    // From a reporting service of 0.2.0, which sent reports itself.
    subscription({
      name: "submitted-reports",
      types: ["report.submitted"],
      apply: (tx, events) => {
        const reports = events.map(({ data }) => data);
        return tx.write(
          tables
            .updateTable("transmissions")
            .from(tables.rowsOf("transmissions", "report", reports, ["backendTxId", "attempts", "sentAt"]))
            .set(({ ref }) => ({ state: "sent", attempts: ref("report.attempts"), sentAt: ref("report.sentAt") }))
            .whereRef("transmissions.backendTxId", "=", "report.backendTxId")
            .where("transmissions.sentAt", "is", null),
        );
      },
    }),
  ];
}
