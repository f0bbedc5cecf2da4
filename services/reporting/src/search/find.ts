import type {
  Attention,
  AttentionReason,
  Counting,
  Counts,
  Facet,
  FacetName,
  Listing,
  Paging,
  Search,
  SearchFilter,
} from "@falaj/contracts/reporting";
import { type Expression, isoTimestamp, type Queryable, type SelectQueryBuilder } from "@falaj/platform";
import { type Tables, tables } from "#tables";
import { conditionsOf, found, foundDocuments, isTallied, reportingStatus } from "./conditions.ts";
import { cursorAfter, readCursor } from "./cursor.ts";

export interface Finder {
  readonly db: Queryable;
  readonly overdueAfterMs: number;
}

const { ref, cast, fn } = tables.expressionsOn("documents");
const tallies = tables.selectFrom("tallies");
const uuid = found
  .selectFrom(tables.selectFrom("documentTexts").selectAll().as("own"))
  .select("own.wholeUuid")
  .whereRef("own.tenantId", "=", "found.tenantId")
  .whereRef("own.createdAt", "=", "found.createdAt")
  .whereRef("own.integrationId", "=", "found.integrationId");

const FACETS: Record<FacetName, Expression<unknown>> = {
  state: ref("state"),
  docType: ref("docType"),
  currency: ref("currency"),
  buyerTrn: ref("buyerTrn"),
  sellerTrn: ref("sellerTrn"),
  direction: ref("direction"),
  routeClass: ref("routeClass"),
  reportingStatus,
  reportOnly: ref("reportOnly"),
};

const VALUES_PER_FACET = 100;

type Documents = typeof foundDocuments;

/** With `q`, the documents under their texts. PostgreSQL drops the outer join when a query makes no use of it. */
function sourceOf({ q }: SearchFilter): Documents {
  if (!q) return foundDocuments;
  const withTexts = tables
    .selectFrom("documentTexts as texts")
    .leftJoin("documents", (join) =>
      join
        .onRef("documents.tenantId", "=", "texts.tenantId")
        .onRef("documents.integrationId", "=", "texts.integrationId"),
    )
    .selectAll("texts")
    .select(["direction", "docType", "issueDate", "currency", "routeClass", "reportOnly", "rejected", "state"])
    .select([
      "transportState",
      "reportState",
      "sellerTrn",
      "buyerTrn",
      "side",
      "taxDate",
      "boxes",
      "review",
      "flags",
      "corrected",
    ]);
  return tables.selectFrom(withTexts.as("found")) as unknown as Documents;
}

function newestFirst(documents: Documents): Documents {
  return documents.orderBy("found.createdAt", "desc").orderBy("found.integrationId", "desc");
}

function pageOf(
  search: Search & Paging,
  after: ReturnType<typeof readCursor> | null,
  overdueAfterMs: number,
): Documents {
  const { tenantId, filter, limit, offset = 0 } = search;
  const conditions = conditionsOf(search, overdueAfterMs);
  let page = newestFirst(sourceOf(filter))
    .where(conditions)
    .limit(limit + 1)
    .offset(offset);
  if (after) {
    page = page.where(({ eb, refTuple, tuple }) =>
      eb(refTuple("createdAt", "integrationId"), "<", tuple(new Date(after.createdAt), after.integrationId)),
    );
  } else if (isTallied(filter)) {
    // Without this bound, a search of an old period would walk through every document that has come since.
    const newest = tallies
      .select(({ fn }) => fn.max("newestAt").as("at"))
      .where(conditions)
      .where("documents", ">", 0);
    page = page.where("createdAt", "<=", newest.$asScalar());
  }
  if (!filter.q) return page;
  // The matches are ordered by their texts' keys, so only the page's documents are read.
  return newestFirst(
    foundDocuments.where("tenantId", "=", tenantId).where("integrationId", "in", page.select("integrationId")),
  );
}

export async function listDocuments({ db, overdueAfterMs }: Finder, search: Search & Paging): Promise<Listing> {
  const { cursor, limit } = search;
  const after = cursor ? readCursor(cursor) : null;
  if (after === undefined) return { kind: "bad-cursor" };
  const rows = await db.query(
    pageOf(search, after, overdueAfterMs)
      .select(["integrationId", "invoiceId", uuid.as("uuid"), "direction", "docType", "issueDate", "currency"])
      .select(["sellerName", "sellerTrn", "buyerName", "buyerTrn", "taxTotalAmount", "taxInclusiveAmount"])
      .select(["state", "routeClass", "reportOnly", "rejected", "transportState", "reportState"])
      .select(["side", "review", "flags", "corrected", "taxDate", "boxes"])
      .select([isoTimestamp(ref("createdAt")).as("createdAt"), reportingStatus.as("reportingStatus")]),
  );
  const items = rows.slice(0, limit).map(({ transportState, reportState, flags, boxes, ...item }) => ({
    ...item,
    flags: [...(flags ?? [])],
    boxes: [...(boxes ?? [])],
    legStates: [transportState, reportState].filter((state) => state !== null),
  }));
  const last = items.at(-1);
  return { kind: "page", items, nextCursor: last && rows.length > limit ? cursorAfter(last) : null };
}

export async function countDocuments(finder: Finder, search: Search & Counting): Promise<Counts> {
  const { upTo = Infinity } = search;
  const [count, facets] = await Promise.all([
    totalOf(finder, search, upTo + 1),
    Promise.all(search.facets.map(async (name) => [name, await facetOf(finder, search, name)] as const)),
  ]);
  const total = count > upTo ? { total: upTo, totalIsLowerBound: true } : { total: count };
  return facets.length > 0 ? { ...total, facets: Object.fromEntries(facets) } : total;
}

export async function countAttention(finder: Finder, tenantId: string): Promise<Attention> {
  const count = (attention: AttentionReason): Promise<number> => totalOf(finder, { tenantId, filter: { attention } });
  const [failed, overdue, rejected, flagged] = await Promise.all([
    count("failed"),
    count("overdue"),
    count("rejected"),
    count("flagged"),
  ]);
  return { failed, overdue, rejected, flagged };
}

/** It may stop at `enough`. */
async function totalOf({ db, overdueAfterMs }: Finder, search: Search, enough = Infinity): Promise<number> {
  const conditions = conditionsOf(search, overdueAfterMs);
  const countsAll = enough === Infinity || isTallied(search.filter);
  // In order, or PostgreSQL would look for a common word among every tenant's documents.
  const newest = newestFirst(sourceOf(search.filter)).where(conditions).select("found.createdAt").limit(enough);
  const [row] = await db.query(
    countsAll
      ? countOf(search).where(conditions)
      : tables.selectFrom(newest.as("newest")).select(fn.countAll<number>().as("count")),
  );
  return row?.count ?? 0;
}

async function facetOf({ db, overdueAfterMs }: Finder, search: Search, name: FacetName): Promise<Facet> {
  const counts = await db.query(
    countOf(search, name)
      .select(cast<string>(FACETS[name], "text").as("value"))
      .where(conditionsOf(search, overdueAfterMs))
      .where(FACETS[name], "is not", null)
      .groupBy("value")
      .orderBy("count", "desc")
      .orderBy("value")
      .limit(VALUES_PER_FACET),
  );
  return counts.filter(({ count }) => count > 0);
}

function countOf({ filter }: Search, facet?: FacetName): SelectQueryBuilder<Tables, never, { count: number }> {
  return isTallied(filter) && facet !== "buyerTrn" && facet !== "sellerTrn"
    ? tallies.select(({ fn }) => fn.sum<number>("documents").as("count"))
    : sourceOf(filter).select(fn.countAll<number>().as("count"));
}
