import type { Api, ReviewStatus } from "@falaj/contracts";
import type { ReviewResult, reviewContract } from "@falaj/contracts/review";
import { actionEvent, type Queryable, storable } from "@falaj/platform";
import type { Document } from "../documents/document.ts";
import { retryingRaces } from "../documents/store.ts";
import type { Ledger } from "../ledger.ts";
import { lockStandings } from "../legs/standing.ts";
import { lockArrivals } from "./assess.ts";
import { followInvoices } from "./inherit.ts";
import { type Marks, reviewOf, UNMARKED } from "./marks.ts";
import { type Remarking, remark } from "./remark.ts";

/** Dismissing changes no box of the return, and to book a doubtful invoice is not yet to vouch for it. */
function verdictAfter(status: ReviewStatus, before: Marks["verdict"]): Marks["verdict"] {
  if (status === "approved" || status === "disputed") return status;
  return status === "dismissed" || (status === "booked" && before === "approved") ? before : null;
}

export function reviewCalls(ledger: Ledger): Api<typeof reviewContract> {
  const { db, outbox } = ledger;
  const locked = <Result>(tenantId: string, work: (tx: Queryable) => Promise<Result>): Promise<Result> =>
    retryingRaces(() =>
      db.transaction(async (tx) => {
        await lockArrivals(tx, [{ tenantId }]);
        return work(tx);
      }),
    );
  return {
    review: ({ tenantId, actor, integrationIds, status, note: given }, { requestId }) =>
      locked(tenantId, async (tx) => {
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
        await followInvoices(
          ledger,
          tx,
          changed.map(({ document }) => document),
          requestId,
        );
        return integrationIds.map((id) => ({ integrationId: id, ...(results.get(id) ?? { result: "not-found" }) }));
      }),

    setEmirate: ({ tenantId, actor, integrationId, emirate }, { requestId }) =>
      locked(tenantId, async (tx) => {
        const [{ document = null, legs = [] } = {}] = await lockStandings(tx, [{ tenantId, integrationId }]);
        if (!document) return "not-found";
        if (document.rejected || (document.direction === "outbound") === document.header.selfBilled) return "no-sale";
        const before = document.marks ?? UNMARKED;
        if (before.emirate === emirate) return "saved";
        const details = { emirate, invoiceId: numberOf(document) };
        await tx.write(
          remark(ledger, [{ document, legs, marks: { ...before, emirate } }], requestId),
          outbox.add([actionEvent({ tenantId, actor, requestId }, "vat-return.emirate-set", integrationId, details)]),
        );
        await followInvoices(ledger, tx, [document], requestId);
        return "saved";
      }),
  };
}

function numberOf({ header }: Document): string | null {
  return header.invoiceId ? storable(header.invoiceId.slice(0, 500)) : null;
}
