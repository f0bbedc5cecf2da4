import { documentKinds, routeClasses } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { directions, flagCodes, legStates, outcomes, reviewStatuses } from "../documents.ts";
import { Nullable, OneOf, ReadonlyList, Timestamp } from "../schemas.ts";
import { Side } from "./summaries.ts";
import { filledBoxes, noteCodes, Posting, TaxPeriod } from "./vat-return.ts";

const reportingStatuses = ["reported", "failed", "pending"] as const;

export const attentionReasons = ["failed", "overdue", "rejected", "flagged"] as const;
export type AttentionReason = (typeof attentionReasons)[number];

export const facetNames = [
  "state",
  "docType",
  "currency",
  "buyerTrn",
  "sellerTrn",
  "direction",
  "routeClass",
  "reportingStatus",
  "reportOnly",
] as const;
export type FacetName = (typeof facetNames)[number];

export const SearchFilter = Type.Partial(
  Type.Object({
    q: Type.String({
      maxLength: 500,
      description: "Words that are all parts of the number, the parties' names or their TRNs; or a whole UUID.",
    }),
    state: OneOf([...outcomes, ...legStates], { description: "An outcome, or the state of any leg." }),
    docType: OneOf(documentKinds),
    currency: Type.String(),
    buyerTrn: Type.String(),
    sellerTrn: Type.String(),
    direction: OneOf(directions),
    routeClass: OneOf(routeClasses),
    issueDateFrom: Type.String({ format: "date", description: "Inclusive." }),
    issueDateTo: Type.String({ format: "date", description: "Inclusive." }),
    reportingStatus: OneOf([...reportingStatuses, "any"]),
    reportOnly: Type.Boolean({ description: "`true` keeps documents to a predefined address; `false` is no filter." }),
    attention: OneOf(attentionReasons, { description: "Documents that need action, for this reason." }),
    review: OneOf(reviewStatuses),
    inbox: Type.Boolean({ description: "`true` keeps received documents that nobody has dealt with." }),
    side: Side,
    ...TaxPeriod.properties,
    box: OneOf([...filledBoxes, ...noteCodes], {
      description: "A box of the VAT return, or the code of one of its notes.",
    }),
  }),
);
export type SearchFilter = Static<typeof SearchFilter>;

const Text = Nullable(Type.String());

export const SearchItem = Type.Object(
  {
    integrationId: Type.String(),
    invoiceId: Text,
    uuid: Text,
    direction: OneOf(directions),
    docType: Nullable(OneOf(documentKinds)),
    issueDate: Text,
    currency: Text,
    sellerName: Text,
    sellerTrn: Text,
    buyerName: Text,
    buyerTrn: Text,
    taxTotalAmount: Text,
    taxInclusiveAmount: Text,
    state: OneOf(outcomes),
    legStates: Type.Array(OneOf(legStates)),
    reportingStatus: OneOf(reportingStatuses),
    routeClass: Type.String(),
    reportOnly: Type.Boolean(),
    rejected: Type.Boolean({ description: "A rejected document may lack any field of its header." }),
    createdAt: Timestamp,
    side: Type.Optional(Side),
    review: Type.Optional(OneOf(reviewStatuses)),
    flags: Type.Optional(Type.Array(OneOf(flagCodes))),
    corrected: Type.Optional(Type.Boolean({ description: "It was rejected, and a corrected copy has come." })),
    taxDate: Type.Optional(Text),
    boxes: Type.Optional(Type.Array(Posting, { description: "What it gives to the VAT return, and to its notes." })),
  },
  { title: "SearchItem" },
);
export type SearchItem = Static<typeof SearchItem>;

const Facet = Type.Array(Type.Object({ value: Type.String(), count: Type.Integer() }));
export type Facet = Static<typeof Facet>;

export const SearchPage = Type.Object({
  items: Type.Array(SearchItem),
  total: Type.Integer({
    description: "Of the whole search, whatever the page. Exact, unless `countUpTo` cut it short.",
  }),
  totalIsLowerBound: Type.Optional(Type.Boolean({ description: "More than `total` match. Only with `countUpTo`." })),
  nextCursor: Nullable(Type.String()),
  facets: Type.Optional(
    Type.Unsafe<Partial<Record<FacetName, Facet>>>(
      Type.Object(Object.fromEntries(facetNames.map((name) => [name, Type.Optional(Facet)]))),
    ),
  ),
});
export type SearchPage = Static<typeof SearchPage>;

export const Counting = Type.Object({ facets: ReadonlyList(OneOf(facetNames)), upTo: Type.Optional(Type.Integer()) });
export type Counting = Static<typeof Counting>;

export const Counts = Type.Pick(SearchPage, ["total", "totalIsLowerBound", "facets"]);
export type Counts = Static<typeof Counts>;

export const Rebuild = Type.Object({
  id: Type.String(),
  startedAt: Timestamp,
  finishedAt: Nullable(Timestamp),
  documents: Type.Integer({ description: "Read from the ledger so far." }),
});
export type Rebuild = Static<typeof Rebuild>;
