import { Readable } from "node:stream";
import { auditContract, exportEvidence, getEvidence } from "@falaj/contracts/audit";
import { reportingContract } from "@falaj/contracts/reporting";
import { found } from "../documents/found.ts";
import type { Gateway } from "../gateway.ts";
import { fileHeaders, fileNameFor } from "../http/download.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { STREAM_BYTES } from "../http/payload.ts";
import { pagesOf } from "../reports/pages.ts";
import { runsBackwards } from "../reports/period.ts";
import { documentEvidence, refusals } from "./document-evidence.ts";
import { evidenceSet } from "./evidence-set.ts";

/** A zip without the zip64 extension has at most 65,535 members. */
const DOCUMENTS_PER_SET = 50_000;
const DOCUMENTS_PER_PAGE = 100;

export function evidenceRoutes(gateway: Gateway): Served[] {
  const reporting = gateway.calls.to(reportingContract);
  const audit = gateway.calls.to(auditContract);
  const evidenceOf = documentEvidence(gateway);
  return [
    serve(getEvidence, async ({ caller, params: { integrationId } }) => {
      const evidence = found(await evidenceOf(caller, integrationId));
      if (evidence.kind !== "sealed") throw new HttpError(...refusals[evidence.kind]);
      const headers = fileHeaders("application/zip", `${fileNameFor(integrationId)}-evidence.zip`);
      return { status: 200, body: evidence.zip, headers };
    }),

    serve(exportEvidence, async ({ caller, query: search, reservation }) => {
      const { tenantId } = caller;
      // It would find nothing, and that empty zip would verify.
      if (runsBackwards(search.from, search.to) || runsBackwards(search.issueDateFrom, search.issueDateTo)) {
        throw new HttpError(400, "The period ends before it begins.");
      }
      const { total } = await reporting.countDocuments({ tenantId, filter: search, facets: [] }, caller);
      if (total > DOCUMENTS_PER_SET) {
        const [count, most] = [total, DOCUMENTS_PER_SET].map((each) => each.toLocaleString("en"));
        const message = `The search finds ${count} documents, and one download holds the evidence of ${most}. Choose a shorter period.`;
        throw new HttpError(400, message);
      }
      const zip = evidenceSet(
        { tenantId, search },
        {
          pages: pagesOf(reporting, caller, search, DOCUMENTS_PER_PAGE),
          evidenceOf: (integrationId) => evidenceOf(caller, integrationId),
          endingFor: async (sha256) => (await audit.sealEvidenceSet({ sha256 }, caller)).ending,
          hold: (bytes) => reservation?.hold(STREAM_BYTES + bytes),
        },
      );
      const body = Readable.from(zip, { objectMode: false });
      return { status: 200, body, headers: fileHeaders("application/zip", "evidence.zip") };
    }),
  ];
}
