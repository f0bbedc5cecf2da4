import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { DocumentKey } from "../ledger/index.ts";
import { Nullable, OneOf, ReadonlyList, Variant } from "../schemas.ts";
import { facetNames, Rebuild, SearchFilter, SearchPage } from "./search.ts";
import { Attention, MonthlyVolume, Period, VatSummary } from "./summaries.ts";
import { Outage, TaxReport } from "./tax-reports.ts";

export const Search = Type.Object({ tenantId: Type.String(), filter: SearchFilter });
export type Search = Static<typeof Search>;

export const Paging = Type.Object({
  limit: Type.Integer(),
  cursor: Type.Optional(Nullable(Type.String())),
  offset: Type.Optional(Type.Integer()),
});
export type Paging = Static<typeof Paging>;

export const Listing = Type.Union([
  Variant("page", Type.Pick(SearchPage, ["items", "nextCursor"]).properties),
  Variant("bad-cursor"),
]);
export type Listing = Static<typeof Listing>;

export const PdfResult = Type.Union([
  Variant("printed", { pdf: Type.Uint8Array(), invoiceId: Type.String() }),
  Variant("busy"),
  Variant("failed", { reason: Type.String() }),
]);
export type PdfResult = Static<typeof PdfResult>;

export const Logo = Type.Object({ mediaType: OneOf(["image/png", "image/jpeg"]), bytes: Type.Uint8Array() });
export type Logo = Static<typeof Logo>;

const TenantPeriod = Type.Object({ tenantId: Type.String(), ...Period.properties });
const slow = { deadlineMs: 60_000 };

export const reportingContract = {
  service: "reporting",
  calls: {
    /** Newest first. */
    listDocuments: call(Type.Object({ ...Search.properties, ...Paging.properties }), Listing),
    countDocuments: call(
      Type.Object({ ...Search.properties, facets: ReadonlyList(OneOf(facetNames)) }),
      Type.Pick(SearchPage, ["total", "facets"]),
    ),
    countAttention: call(Type.Object({ tenantId: Type.String() }), Attention),
    summariseVat: call(TenantPeriod, VatSummary, slow),
    summariseMonths: call(TenantPeriod, Type.Array(MonthlyVolume), slow),
    /** Answers with the rebuild that is running, if one is. */
    startRebuild: call(Type.Null(), Rebuild),
    latestRebuild: call(Type.Null(), Nullable(Rebuild)),

    /** Null if the tenant has no such document, or it could not be read as an invoice. */
    renderPdf: call(DocumentKey, Nullable(PdfResult), { deadlineMs: 240_000 }),

    readLogo: call(Type.Object({ tenantId: Type.String() }), Nullable(Logo)),
    /** Null removes it. */
    saveLogo: call(Type.Object({ tenantId: Type.String(), actor: Type.String(), logo: Nullable(Logo) }), Type.Null()),

    /** Oldest first: one for each transmission. */
    listTaxReports: call(DocumentKey, Type.Array(TaxReport)),
    declareOutage: call(Type.Object({ actor: Type.String(), reason: Type.String() }), Outage),
    endOutage: call(Type.Null(), Nullable(Outage)),
    listOutages: call(Type.Null(), Type.Array(Outage)),
  },
} as const;
