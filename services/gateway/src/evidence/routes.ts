import { Readable } from "node:stream";
import {
  auditContract,
  exportEvidence,
  exportTenant,
  exportTenantAsOperator,
  getEvidence,
} from "@falaj/contracts/audit";
import { reportingContract } from "@falaj/contracts/reporting";
import type { Acting } from "@falaj/platform";
import { found } from "../documents/found.ts";
import type { Gateway } from "../gateway.ts";
import type { Reservation } from "../http/capacity.ts";
import { fileHeaders, fileNameFor } from "../http/download.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { STREAM_BYTES } from "../http/payload.ts";
import { pagesOf } from "../reports/pages.ts";
import { demandForwards, runsBackwards } from "../reports/period.ts";
import { demandTenant } from "../tenants/store.ts";
import { documentEvidence, refusals } from "./document-evidence.ts";
import { evidenceSet, type SetSources } from "./evidence-set.ts";
import { tenantExport } from "./tenant-export.ts";

/** More come in parts, since a zip's list is held until its end. */
const DOCUMENTS_PER_LIST = 10_000;
const DOCUMENTS_PER_PAGE = 100;

type Held = Pick<Reservation, "hold"> | undefined;
type Download = { status: 200; body: Readable; headers: Record<string, string> };

function download(zip: AsyncIterable<Uint8Array>, fileName: string): Download {
  const body = Readable.from(zip, { objectMode: false });
  return { status: 200, body, headers: fileHeaders("application/zip", fileName) };
}

export function evidenceRoutes(gateway: Gateway): Served[] {
  const reporting = gateway.calls.to(reportingContract);
  const audit = gateway.calls.to(auditContract);
  const evidenceOf = documentEvidence(gateway);
  const sourcesFor = (acting: Acting, reservation: Held): Omit<SetSources, "pages"> => ({
    evidenceOf: (integrationId) => evidenceOf(acting, integrationId),
    endingFor: async (sha256) => (await audit.sealEvidenceSet({ sha256 }, acting)).ending,
    hold: (bytes) => reservation?.hold(STREAM_BYTES + bytes),
  });
  const wholeTenant = async (acting: Acting, reservation: Held): Promise<Download> => {
    await demandTenant(gateway.prisma, acting.tenantId);
    const zip = await tenantExport(gateway, acting, sourcesFor(acting, reservation));
    return download(zip, `${acting.tenantId}-export.zip`);
  };

  return [
    serve(getEvidence, async ({ caller, params: { integrationId } }) => {
      const { evidence } = found(await evidenceOf(caller, integrationId));
      if (evidence.kind !== "sealed") throw new HttpError(...refusals[evidence.kind]);
      const headers = fileHeaders("application/zip", `${fileNameFor(integrationId)}-evidence.zip`);
      return { status: 200, body: evidence.zip, headers };
    }),

    serve(exportEvidence, async ({ caller, query: search, reservation }) => {
      const { tenantId } = caller;
      // It would find nothing, and that empty zip would verify.
      demandForwards(search);
      if (runsBackwards(search.issueDateFrom, search.issueDateTo)) {
        throw new HttpError(400, "issueDateFrom must not be after issueDateTo.");
      }
      const { total } = await reporting.countDocuments({ tenantId, filter: search, facets: [] }, caller);
      const pages = pagesOf(reporting, caller, search, DOCUMENTS_PER_PAGE);
      const plan = { tenantId, search, isInParts: total > DOCUMENTS_PER_LIST };
      return download(evidenceSet(plan, { ...sourcesFor(caller, reservation), pages }), "evidence.zip");
    }),

    serve(exportTenant, ({ caller, reservation }) => wholeTenant(caller, reservation)),
    serve(exportTenantAsOperator, ({ caller, params, reservation }) => {
      // No other route shows an operator a tenant's invoices. One who may write could add an admin to the same end.
      if (caller.principal.roles.includes("viewer"))
        throw new HttpError(403, "the role viewer may not export a tenant");
      return wholeTenant({ ...caller, tenantId: params.id }, reservation);
    }),
  ];
}
