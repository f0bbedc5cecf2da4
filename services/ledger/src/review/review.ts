import type { Api, ReviewStatus } from "@falaj/contracts";
import type { ReviewResult, reviewContract } from "@falaj/contracts/review";
import { actionEvent, newEvent, storable, type Write } from "@falaj/platform";
import { readCredits } from "../credits/read.ts";
import { type Document, summaryOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { lockStandings, readStandings, type Standing } from "../legs/standing.ts";
import { type Marks, reviewOf, saveMarks, UNMARKED } from "./marks.ts";

export interface Remarking extends Pick<Standing, "legs"> {
  readonly document: Document;
  readonly marks: Marks;
}

/** Gives locked documents their new marks, each as a new revision. */
export function remark({ outbox }: Ledger, changed: readonly Remarking[], requestId: string): Write {
  const after = changed.map(({ document, legs, marks }) => ({
    legs,
    document: { ...document, marks: { ...marks, changes: marks.changes + 1 } },
  }));
  return [
    saveMarks(after.map(({ document: { tenantId, integrationId, marks } }) => ({ tenantId, integrationId, ...marks }))),
    outbox.add(
      after.map(({ document, legs }) => {
        const about = { tenantId: document.tenantId, subject: document.integrationId, requestId };
        return newEvent("document.marked", about, { document: summaryOf(document, legs) });
      }),
    ),
  ];
}

/** Dismissing changes no box of the return, and to book a doubtful invoice is not yet to vouch for it. */
function verdictAfter(status: ReviewStatus, before: Marks["verdict"]): Marks["verdict"] {
  if (status === "approved" || status === "disputed") return status;
  return status === "dismissed" || (status === "booked" && before === "approved") ? before : null;
}

export function reviewCalls(ledger: Ledger): Api<typeof reviewContract> {
  const { db, outbox } = ledger;
  return {
    review: ({ tenantId, actor, integrationIds, status, note: given }, { requestId }) =>
      db.transaction(async (tx) => {
        const note = given?.trim() ? storable(given.trim()) : null;
        const keys = integrationIds.map((id) => ({ tenantId, integrationId: storable(id) }));
        const results = new Map<string, Omit<ReviewResult, "integrationId">>();
        const changed: Remarking[] = [];
        for (const { integrationId, document, legs } of await lockStandings(tx, keys)) {
          if (!document) continue;
          if (status === "dismissed" && legs.some(({ state }) => state === "REPORTING_FAILED")) {
            results.set(integrationId, { result: "report-failed" });
            continue;
          }
          const before = document.marks ?? UNMARKED;
          const isRepeat = before.status === status && before.note === note;
          const verdict = verdictAfter(status, before.verdict);
          const marks = isRepeat
            ? before
            : { ...before, status, verdict, note, actor, reviewedAt: new Date().toISOString() };
          if (!isRepeat) changed.push({ document, legs, marks });
          results.set(integrationId, { result: "saved", review: reviewOf(marks) });
        }
        const records = changed.map(({ document }) =>
          actionEvent({ tenantId, actor, requestId }, "document.reviewed", document.integrationId, {
            status,
            note,
            invoiceId: numberOf(document),
          }),
        );
        await tx.write(remark(ledger, changed, requestId), outbox.add(records));
        return integrationIds.map((id) => ({ integrationId: id, ...(results.get(id) ?? { result: "not-found" }) }));
      }),

    setEmirate: ({ tenantId, actor, integrationId, emirate }, { requestId }) =>
      db.transaction(async (tx) => {
        const [{ document: sale = null } = {}] = await readStandings(tx, [{ tenantId, integrationId }]);
        if (!sale) return "not-found";
        if (sale.rejected || (sale.direction === "outbound") === sale.header.selfBilled) return "no-sale";
        // Its credit notes go with it.
        const notes = (await readCredits(tx, sale))?.items ?? [];
        const keys = [sale, ...notes].map((each) => ({ tenantId, integrationId: each.integrationId }));
        const changed = (await lockStandings(tx, keys)).flatMap(({ document, legs }) => {
          const before = document?.marks ?? UNMARKED;
          return document && before.emirate !== emirate ? { document, legs, marks: { ...before, emirate } } : [];
        });
        const records = changed.map(({ document }) =>
          actionEvent({ tenantId, actor, requestId }, "vat-return.emirate-set", document.integrationId, {
            emirate,
            invoiceId: numberOf(document),
          }),
        );
        await tx.write(remark(ledger, changed, requestId), outbox.add(records));
        return "saved";
      }),
  };
}

function numberOf({ header }: Document): string | null {
  return header.invoiceId ? storable(header.invoiceId.slice(0, 500)) : null;
}
