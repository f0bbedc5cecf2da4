import {
  getAttention,
  getMonthlyVolume,
  getVatSummary,
  type Period,
  reportingContract,
} from "@falaj/contracts/reporting";
import type { Gateway } from "../gateway.ts";
import { type Caller, HttpError, type Served, serve } from "../http/index.ts";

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

/** A period that runs backwards would sum to zero, which reads as "no VAT is due". */
export function scopeOf({ tenantId }: Caller, { from, to }: Period): Period & { tenantId: string } {
  if (from > to) throw new HttpError(400, "from must not be after to.");
  return { tenantId, from, to };
}
