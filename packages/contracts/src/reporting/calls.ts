import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { DocumentKey } from "../ledger/index.ts";
import { Nullable, OneOf, ReadonlyList, Variant } from "../schemas.ts";
import { Counting, Counts, Rebuild, SearchFilter, SearchItem, SearchPage } from "./search.ts";
import { Attention, MonthlyVolume, Period, VatSummary } from "./summaries.ts";
import { Outage, TaxReport } from "./tax-reports.ts";
import { Closing, Entry, NewEntry, VatReturn } from "./vat-return.ts";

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

/** A line, a charge or an allowance of a document, in AED and with its sign. */
export const BookLine = Type.Object({
  kind: OneOf(["line", "charge", "allowance", "difference", "entry"]),
  lineId: Type.Optional(Type.String()),
  description: Type.Optional(Type.String()),
  category: Type.Optional(Type.String()),
  /** Two for a reverse-charge purchase. Notes' codes follow the boxes. */
  boxes: ReadonlyList(Type.String()),
  amount: Type.String(),
  vat: Type.String(),
});
export type BookLine = Static<typeof BookLine>;

const acting = { tenantId: Type.String(), actor: Type.String() };

const TenantPeriod = Type.Object({ tenantId: Type.String(), ...Period.properties });
const slow = { deadlineMs: 60_000 };

export const reportingContract = {
  service: "reporting",
  calls: {
    /** Newest first. */
    listDocuments: call(Type.Object({ ...Search.properties, ...Paging.properties }), Listing),
    countDocuments: call(Type.Object({ ...Search.properties, ...Counting.properties }), Counts),
    countAttention: call(Type.Object({ tenantId: Type.String() }), Attention),
    summariseVat: call(TenantPeriod, VatSummary, slow),
    summariseMonths: call(TenantPeriod, Type.Array(MonthlyVolume), slow),
    /** With `others`, their boxes and notes are added in. */
    draftReturn: call(
      Type.Object({ ...TenantPeriod.properties, others: Type.Optional(ReadonlyList(Type.String())) }),
      VatReturn,
      slow,
    ),
    saveEntry: call(Type.Object({ ...acting, id: Type.String(), entry: NewEntry }), Entry),
    removeEntry: call(Type.Object({ ...acting, id: Type.String() }), Type.Boolean()),
    closePeriod: call(Type.Object({ ...acting, ...Period.properties }), Closing, slow),
    /** As `listDocuments`, with as many documents as fit. */
    listLines: call(
      Type.Object({ ...Search.properties, cursor: Nullable(Type.String()) }),
      Type.Object({
        items: Type.Array(Type.Object({ document: SearchItem, lines: Type.Array(BookLine) })),
        nextCursor: Nullable(Type.String()),
      }),
      slow,
    ),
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
