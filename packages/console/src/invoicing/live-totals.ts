import type { Calculated, Draft } from "@falaj/invoice/calculator";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import { useAnswer } from "../api/queries.ts";

/** The API's calculator does all arithmetic, so what is shown is what is issued. Unfinished lines count as zero. */
export function useLiveTotals(draft: Draft): { invoice: Calculated | undefined; error: Error | null } {
  const { currencyCode, exchangeRate = "1", allowances } = draft;
  const lines = draft.lines.map((line) => ({
    ...line,
    quantity: line.quantity ?? "0",
    itemNetPrice: line.itemNetPrice ?? "0",
  }));
  const rate = currencyCode === "AED" ? undefined : exchangeRate;
  const [typed] = useDebouncedValue(JSON.stringify({ currencyCode, exchangeRate: rate, allowances, lines }), 200);
  const { data, error } = useAnswer(
    "POST /calculate/invoice",
    { body: JSON.parse(typed) },
    { placeholderData: keepPreviousData },
  );
  return { invoice: data?.invoice, error };
}
