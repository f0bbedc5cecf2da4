import { call } from "../calls.ts";
import type { DocumentKey } from "../ledger/index.ts";
import type { FacetName, Rebuild, SearchFilter, SearchPage } from "./search.ts";
import type { Attention, MonthlyVolume, Period, VatSummary } from "./summaries.ts";
import type { Outage, TaxReport } from "./tax-reports.ts";

export interface Search {
  readonly tenantId: string;
  readonly filter: SearchFilter;
}

export interface Paging {
  readonly limit: number;
  readonly cursor?: string | null;
  readonly offset?: number;
}

export type Listing =
  ({ readonly kind: "page" } & Pick<SearchPage, "items" | "nextCursor">) | { readonly kind: "bad-cursor" };

export type PdfResult =
  | { readonly kind: "printed"; readonly pdf: Uint8Array; readonly invoiceId: string }
  | { readonly kind: "busy" }
  | { readonly kind: "failed"; readonly reason: string };

const slow = { deadlineMs: 60_000 };

export const reportingContract = {
  service: "reporting",
  calls: {
    /** Newest first. */
    listDocuments: call<Search & Paging, Listing>(),
    countDocuments: call<Search & { facets: readonly FacetName[] }, Pick<SearchPage, "total" | "facets">>(),
    countAttention: call<{ tenantId: string }, Attention>(),
    summariseVat: call<{ tenantId: string } & Period, VatSummary>(slow),
    summariseMonths: call<{ tenantId: string } & Period, MonthlyVolume[]>(slow),
    /** Answers with the rebuild that is running, if one is. */
    startRebuild: call<null, Rebuild>(),
    latestRebuild: call<null, Rebuild | null>(),

    /** Null if the tenant has no such document, or it could not be read as an invoice. */
    renderPdf: call<DocumentKey, PdfResult | null>({ deadlineMs: 120_000 }),

    /** Oldest first: one for each transmission. */
    listTaxReports: call<DocumentKey, TaxReport[]>(),
    declareOutage: call<{ actor: string; reason: string }, Outage>(),
    endOutage: call<null, Outage | null>(),
    listOutages: call<null, Outage[]>(),
  },
} as const;
