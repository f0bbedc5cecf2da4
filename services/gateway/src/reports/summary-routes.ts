import { getAttention, getMonthlyVolume, getVatSummary, reportingContract } from "@falaj/contracts/reporting";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";
import { scopeOf } from "./period.ts";

export function summaryRoutes({ calls }: Gateway): Served[] {
  const reporting = calls.to(reportingContract);
  return [
    serve(getVatSummary, async ({ caller, query }) => ({
      status: 200,
      body: await reporting.summariseVat(scopeOf(caller, query), caller),
    })),

    serve(getMonthlyVolume, async ({ caller, query }) => ({
      status: 200,
      body: { items: await reporting.summariseMonths(scopeOf(caller, query), caller) },
    })),

    serve(getAttention, async ({ caller }) => ({
      status: 200,
      body: await reporting.countAttention({ tenantId: caller.tenantId }, caller),
    })),
  ];
}
