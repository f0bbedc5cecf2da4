import { ledgerContract } from "@falaj/contracts/ledger";
import { declareOutage, endOutage, listOutages, listTaxReports, reportingContract } from "@falaj/contracts/reporting";
import { found } from "../documents/found.ts";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function taxReportRoutes({ calls }: Gateway): Served[] {
  const reporting = calls.to(reportingContract);
  const ledger = calls.to(ledgerContract);
  return [
    serve(listTaxReports, async ({ caller, params: { integrationId } }) => {
      const key = { tenantId: caller.tenantId, integrationId };
      found(await ledger.getDocument(key, caller));
      return { status: 200, body: { items: await reporting.listTaxReports(key, caller) } };
    }),

    serve(declareOutage, async ({ caller, body: { reason } }) => ({
      status: 201,
      body: await reporting.declareOutage({ actor: caller.actor, reason }, caller),
    })),

    serve(endOutage, async ({ caller }) => {
      const outage = await reporting.endOutage(null, caller);
      if (!outage) throw new HttpError(404, "No outage is open.");
      return { status: 200, body: outage };
    }),

    serve(listOutages, async ({ caller }) => ({
      status: 200,
      body: { items: await reporting.listOutages(null, caller) },
    })),
  ];
}
