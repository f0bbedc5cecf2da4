import type { Invoice, Violation } from "@falaj/invoice";
import type { Calculated } from "@falaj/invoice/calculator";
import { sbdhOf } from "@falaj/invoice/participants";
import { hasStatus, request } from "../api/request.ts";
import type { Answer } from "../api/routes.ts";

export type DryRun = Answer<"POST /validate/invoice">;

export function tryOut(invoice: Calculated, numberSeries: string): Promise<DryRun> {
  return request("POST /validate/invoice", { body: invoice, query: { numberSeries, lookUp: true, readdress: true } });
}

/** Sent again under the same UUID, a draft gets the number that it got before, so a second click issues nothing. */
export async function issue(
  draft: Calculated,
  { readdressed }: DryRun,
  numberSeries: string,
): Promise<{ integrationId: string; warnings: Violation[] }> {
  const invoice = { ...(readdressed ?? draft), id: undefined };
  try {
    return await request("POST /ingest", {
      body: { sbdh: sbdhOf((readdressed ?? draft) as Invoice), invoice, numberSeries },
    });
  } catch (error) {
    // The answer may have been lost, and not the invoice.
    const after = hasStatus(error, 422) ? undefined : await tryOut(draft, numberSeries).catch(() => undefined);
    const { kind, integrationId } = after?.submission ?? {};
    if (kind === "duplicate" && integrationId) return { integrationId, warnings: after?.warnings ?? [] };
    throw error;
  }
}
