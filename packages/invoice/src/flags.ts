import { isCreditNote, isSelfBilled } from "./document-type.ts";
import type { SentInvoice } from "./model/invoice.ts";

/** In the order of their positions in `transactionTypeCode`. */
export const flagNames = [
  "freeZone",
  "deemedSupply",
  "marginScheme",
  "summary",
  "continuousSupply",
  "disclosedAgent",
  "eCommerce",
  "export",
] as const;

export type Flags = Record<(typeof flagNames)[number], boolean>;

export function flagsOf({ transactionTypeCode }: Pick<SentInvoice, "transactionTypeCode">): Flags {
  const flags: Partial<Flags> = {};
  for (const [position, name] of flagNames.entries()) flags[name] = transactionTypeCode?.[position] === "1";
  return flags as Flags;
}

export function isSummaryInvoice(invoice: Pick<SentInvoice, "documentKind" | "transactionTypeCode">): boolean {
  return flagsOf(invoice).summary && !isCreditNote(invoice);
}

export const routeClasses = ["normal", "self-billed", "deemed-supply", "export"] as const;
export type RouteClass = (typeof routeClasses)[number];

/** Names the classification below. Ingest results carry it as `rulePackId`. */
export const ROUTE_STAMP = "uae-routes-2026-12@provisional";

export function routeClassOf(invoice: Pick<SentInvoice, "billingMode" | "transactionTypeCode">): RouteClass {
  if (isSelfBilled(invoice)) return "self-billed";
  const flags = flagsOf(invoice);
  if (flags.deemedSupply) return "deemed-supply";
  return flags.export ? "export" : "normal";
}
