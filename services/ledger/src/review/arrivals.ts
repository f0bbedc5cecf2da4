import type { CallContext } from "@falaj/contracts";
import { taxNumbersContract } from "@falaj/contracts/review";
import { withoutBlanks } from "@falaj/invoice";
import { anyOf, type Claim, groupBy, type Queryable, SettingsError, type Write } from "@falaj/platform";
import { tables } from "#tables";
import { keyOf } from "../documents/document.ts";
import { withHeader } from "../documents/header.ts";
import { readInvoices } from "../documents/read.ts";
import type { Ledger } from "../ledger.ts";
import { lockStandings } from "../legs/standing.ts";
import { type Assessment, assess, lockArrivals, type Received } from "./assess.ts";
import { doubtfulTrnOf } from "./flags.ts";
import { followInvoices } from "./inherit.ts";
import { type Marks, UNMARKED } from "./marks.ts";
import { remark } from "./remark.ts";

/** By tenant. The gateway is asked only when a TRN is in doubt, which is rare outside VAT groups. */
export async function readTaxNumbers(
  { calls, log }: Ledger,
  documents: readonly Pick<Received, "tenantId" | "header" | "reporterId">[],
  context: CallContext,
): Promise<Map<string, string[]>> {
  const doubtful = documents.filter(({ header, reporterId }) => doubtfulTrnOf(header, reporterId));
  const asked = [...new Set(doubtful.map(({ tenantId }) => tenantId))].map(async (tenantId) => {
    try {
      return [tenantId, await calls.to(taxNumbersContract).taxNumbersOf({ tenantId }, context)] as const;
    } catch (error) {
      // The ledger of release 0.2.0 needed no address of the gateway. Without one, a person decides.
      if (!(error instanceof SettingsError)) throw error;
      log.warn({ reason: error.message }, "the TRNs of a VAT group cannot be asked for");
      return [tenantId, []] as [string, string[]];
    }
  });
  return new Map(await Promise.all(asked));
}

export function marksAfter(assessments: readonly Assessment[], before: Marks): Marks {
  return assessments.reduce((marks, { change }) => change(marks), before);
}

/** For documents that are stored already. */
export async function applyAssessments(
  ledger: Ledger,
  tx: Queryable,
  assessments: readonly Assessment[],
  requestId: string,
): Promise<Write> {
  const byDocument = groupBy(assessments, keyOf);
  const changed = (await lockStandings(tx, assessments)).flatMap(({ document, legs }) =>
    document
      ? { document, legs, marks: marksAfter(byDocument.get(keyOf(document)) ?? [], document.marks ?? UNMARKED) }
      : [],
  );
  return remark(ledger, changed, requestId);
}

/** What an earlier release received. Its migration leaves a job for each document, due in the order of arrival. */
export async function assessEarlier(ledger: Ledger, claim: Claim<null>): Promise<void> {
  const { tenantId, jobs } = claim;
  const requestId = jobs[0]?.requestId ?? "";
  const ids = jobs.map(({ id }) => id);
  const rows = await ledger.db.query(
    tables
      .selectFrom("documents")
      .select(["tenantId", "integrationId", "header", "rejection", "reporterId", "validatedBy"])
      .where("tenantId", "=", tenantId)
      .where("integrationId", "=", anyOf(ids))
      .orderBy("createdAt"),
  );
  const invoices = groupBy(await readInvoices(ledger.db, tenantId, ids), ({ integrationId }) => integrationId);
  const documents = rows.map(withHeader).map(({ rejection, ...row }) => {
    const invoice = invoices.get(row.integrationId)?.[0]?.invoice;
    return { ...row, rejected: rejection !== null, invoice: invoice && !rejection ? withoutBlanks(invoice) : null };
  });
  const taxNumbers = await readTaxNumbers(ledger, documents, { requestId });
  await claim.transaction(async (tx) => {
    await lockArrivals(tx, documents);
    const { assessments, write } = await assess(tx, documents, taxNumbers);
    await tx.write(write, await applyAssessments(ledger, tx, assessments, requestId), claim.done(jobs));
    await followInvoices(ledger, tx, documents, requestId);
  });
}
