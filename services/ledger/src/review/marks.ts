import type { MarksSummary } from "@falaj/contracts";
import type { DocumentDetail, DocumentKey } from "@falaj/contracts/ledger";
import type { Review } from "@falaj/contracts/review";
import { excluded, type Write } from "@falaj/platform";
import { type Tables, tables } from "#tables";

export type Marks = Omit<Tables["marks"], keyof DocumentKey | "reviewedAt" | "changedAt"> & {
  readonly reviewedAt: string | null;
};

export const UNMARKED: Marks = {
  changes: 0,
  status: "open",
  verdict: null,
  note: null,
  actor: null,
  reviewedAt: null,
  flags: [],
  correctedBy: null,
  emirate: null,
  supplement: null,
  inherited: null,
};

const COLUMNS = Object.keys(UNMARKED) as (keyof Marks)[];

export function saveMarks(rows: readonly (DocumentKey & Marks)[]): Write {
  return tables.insertRows("marks", rows, ["tenantId", "integrationId", ...COLUMNS], {
    onConflict: (conflict) =>
      conflict.columns(["tenantId", "integrationId"]).doUpdateSet(excluded([...COLUMNS, "changedAt"])),
  });
}

export function summariseMarks({ status, verdict, flags, correctedBy, emirate, inherited }: Marks): MarksSummary {
  return {
    review: status,
    verdict: verdict ?? undefined,
    flags: flags.map(({ code }) => code),
    isCorrected: correctedBy !== null,
    emirate: emirate ?? inherited?.emirate,
    invoiceLeftOut: inherited?.invoiceLeftOut,
  };
}

export function reviewOf({ status, note, actor, reviewedAt: at }: Marks): Review {
  return { status, note, actor, at };
}

export function detailOfMarks(
  marks: Marks,
  isReceived: boolean,
): Pick<DocumentDetail, "review" | "flags" | "correctedBy" | "emirate"> {
  const { flags, correctedBy, emirate } = marks;
  return {
    review: reviewOf(marks),
    ...(isReceived && { flags: [...flags] }),
    ...(correctedBy && { correctedBy }),
    ...(emirate && { emirate }),
  };
}
