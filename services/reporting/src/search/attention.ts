/** What search must know, beyond a document itself, to tell whether it needs action. */
import type { Api } from "@falaj/contracts";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { excluded, type Subscription, subscription, type Write } from "@falaj/platform";
import { tables } from "#tables";
import type { TenantDocument } from "./entry.ts";

/** Asked for each credit note and each failed invoice, so that whichever is known last completes the picture. */
export async function cancellationsOf(
  ledger: Api<typeof ledgerContract>,
  documents: readonly TenantDocument[],
  requestId: string,
): Promise<{ cancellations: Write }> {
  const keys = documents
    .filter(
      ({ document: { direction, header, outcome } }) =>
        direction === "outbound" && (header.docType?.endsWith("credit-note") || outcome === "failed"),
    )
    .map(({ tenantId, document }) => ({ tenantId, integrationId: document.integrationId }));
  const invoices = keys.length > 0 ? await ledger.findWhollyCredited(keys, { requestId }) : [];
  const rows = invoices.flatMap(({ tenantId, integrationId: invoiceId, creditNoteIds }) =>
    [invoiceId, ...creditNoteIds].map((integrationId) => ({ tenantId, integrationId, invoiceId })),
  );
  const cancellations = tables.insertRows("cancellations", rows, ["tenantId", "integrationId", "invoiceId"], {
    orderBy: ["tenantId", "integrationId"],
    onConflict: (conflict) => conflict.doNothing(),
  });
  return { cancellations };
}

export const settledMails: Subscription = subscription({
  name: "mails",
  types: ["mail.settled"],
  apply: (tx, events) => {
    const rows = events
      .toSorted((one, other) => (one.id < other.id ? -1 : 1))
      .map(({ tenantId, occurredAt: settledAt, data }) => ({
        tenantId,
        ...data,
        hasFailed: data.state === "FAILED",
        settledAt,
      }));
    const latest = new Map(rows.map((row) => [`${row.tenantId} ${row.integrationId}`, row]));
    return tx.write(
      tables.insertRows("lastMails", [...latest.values()], ["tenantId", "integrationId", "hasFailed", "settledAt"], {
        orderBy: ["tenantId", "integrationId"],
        onConflict: (conflict) =>
          conflict
            .columns(["tenantId", "integrationId"])
            .doUpdateSet(excluded(["hasFailed", "settledAt"]))
            .whereRef("lastMails.settledAt", "<=", "excluded.settledAt"),
      }),
    );
  },
});
