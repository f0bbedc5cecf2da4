import { newEvent, type Write } from "@falaj/platform";
import { type Document, summaryOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import type { Standing } from "../legs/standing.ts";
import { type Marks, saveMarks } from "./marks.ts";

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
