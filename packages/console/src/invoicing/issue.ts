import type { Party } from "@falaj/invoice";
import type { Calculated, Draft } from "@falaj/invoice/calculator";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import type { Answer } from "../api/routes.ts";
import { today } from "../words/calendar.ts";

function hasAmounts(draft: Draft): draft is Calculated {
  return draft.taxBreakdown !== undefined;
}

export async function calculated(draft: Draft): Promise<Calculated> {
  return hasAmounts(draft) ? draft : (await request("POST /calculate/invoice", { body: draft })).invoice;
}

/** The API's calculator does all arithmetic, so what is shown is what is issued. Unfinished lines count as zero. */
export function useLiveTotals(draft: Draft): { invoice: Calculated | undefined; error: Error | null } {
  const { currencyCode, exchangeRate = "1", allowances, charges } = draft;
  const lines = draft.lines.map((line) => ({
    ...line,
    quantity: line.quantity ?? "0",
    itemNetPrice: line.itemNetPrice ?? "0",
  }));
  const rate = currencyCode === "AED" ? undefined : exchangeRate;
  const [typed] = useDebouncedValue(
    JSON.stringify({ currencyCode, exchangeRate: rate, allowances, charges, lines }),
    200,
  );
  const options = { enabled: !hasAmounts(draft), placeholderData: keepPreviousData };
  const { data, error } = useAnswer("POST /calculate/invoice", { body: JSON.parse(typed) }, options);
  return hasAmounts(draft) ? { invoice: draft, error: null } : { invoice: data?.invoice, error };
}

export type Series = "INV" | "CN";

export function lastSeries(series: Series, tenantId: string | null): string {
  return localStorage.getItem(`falaj.series.${tenantId}.${series}`) ?? `${series}-${today().slice(0, 4)}-`;
}

export function rememberSeries(series: Series, tenantId: string | null, prefix: string): void {
  localStorage.setItem(`falaj.series.${tenantId}.${series}`, prefix);
}

function addressOf(party: Party | undefined): string {
  return `${party?.endpoint.scheme}:${party?.endpoint.value}`;
}

/** Sent again under the same UUID, a draft gets the number that it got before, so a second click issues nothing. */
export async function issue(invoice: Calculated, numberSeries: string): Promise<Answer<"POST /ingest">> {
  const { seller, buyer, billingMode } = invoice;
  const [sender, receiver] = (billingMode === "self-billing" ? [buyer, seller] : [seller, buyer]).map(addressOf);
  return request("POST /ingest", { body: { sbdh: { sender, receiver }, invoice, numberSeries } });
}
