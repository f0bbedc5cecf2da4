import type {
  Attention,
  AttentionReason,
  Facet,
  FacetName,
  Listing,
  Paging,
  Search,
  SearchItem,
  SearchPage,
} from "@falaj/contracts/reporting";
import { type Queryable, type Sql, sql } from "@falaj/platform";
import { conditionsOf, isTallied, REPORTING_STATUS, sourceOf } from "./conditions.ts";
import { cursorAfter, readCursor } from "./cursor.ts";

export interface Finder {
  readonly db: Queryable;
  readonly overdueAfterMs: number;
}

const FACETS: Record<FacetName, Sql> = {
  state: sql`state`,
  docType: sql`doc_type`,
  currency: sql`currency`,
  buyerTrn: sql`buyer_trn`,
  sellerTrn: sql`seller_trn`,
  direction: sql`direction`,
  routeClass: sql`route_class`,
  reportingStatus: REPORTING_STATUS,
  reportOnly: sql`report_only::text`,
};

const VALUES_PER_FACET = 100;

const NEWEST_FIRST = sql`ORDER BY created_at DESC, integration_id DESC`;

export async function listDocuments({ db, overdueAfterMs }: Finder, search: Search & Paging): Promise<Listing> {
  const { cursor, limit, offset = 0 } = search;
  const after = cursor ? readCursor(cursor) : null;
  if (after === undefined) return { kind: "bad-cursor" };
  const conditions = conditionsOf(search, overdueAfterMs);
  // Without this bound, a search of an old period would walk through every document that has come since.
  const newest = sql`SELECT max(newest_at) FROM reporting.tallies WHERE ${conditions} AND documents > 0`;
  const page = sql`
    FROM ${sourceOf(search.filter)}
    WHERE ${conditions} ${isTallied(search.filter) && !after ? sql`AND created_at <= (${newest})` : sql``}
      ${after ? sql`AND (created_at, integration_id) < (${after.createdAt}, ${after.integrationId})` : sql``}
    ${NEWEST_FIRST} LIMIT ${limit + 1} OFFSET ${offset}`;
  // Matches of a text come unordered, so they are sorted by their keys and only the page's documents are read.
  const documents = search.filter.q
    ? sql`FROM (SELECT tenant_id, integration_id ${page}) page
          JOIN reporting.documents USING (tenant_id, integration_id) ${NEWEST_FIRST}`
    : page;
  const rows = await db.query<Omit<SearchItem, "createdAt"> & { createdAt: Date }>(sql`
    SELECT integration_id, invoice_id, uuid, direction, doc_type, issue_date, currency, seller_name, seller_trn,
           buyer_name, buyer_trn, tax_total_amount, tax_inclusive_amount, state, route_class, report_only, rejected,
           created_at, ${REPORTING_STATUS} AS reporting_status,
           array_remove(ARRAY[transport_state, report_state], NULL) AS leg_states
    ${documents}`);
  const items = rows.slice(0, limit).map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
  const last = items.at(-1);
  return { kind: "page", items, nextCursor: last && rows.length > limit ? cursorAfter(last) : null };
}

export async function countDocuments(
  finder: Finder,
  search: Search & { facets: readonly FacetName[] },
): Promise<Pick<SearchPage, "total" | "facets">> {
  const [total, facets] = await Promise.all([
    totalOf(finder, search),
    Promise.all(search.facets.map(async (name) => [name, await facetOf(finder, search, name)] as const)),
  ]);
  return facets.length > 0 ? { total, facets: Object.fromEntries(facets) } : { total };
}

export async function countAttention(finder: Finder, tenantId: string): Promise<Attention> {
  const count = (attention: AttentionReason): Promise<number> => totalOf(finder, { tenantId, filter: { attention } });
  const [failed, overdue, rejected] = await Promise.all([count("failed"), count("overdue"), count("rejected")]);
  return { failed, overdue, rejected };
}

async function totalOf({ db, overdueAfterMs }: Finder, search: Search): Promise<number> {
  const { table, count } = countingOf(search);
  const [row] = await db.query<{ total: number | null }>(sql`
    SELECT ${count} AS total FROM ${table} WHERE ${conditionsOf(search, overdueAfterMs)}`);
  return row?.total ?? 0;
}

function facetOf({ db, overdueAfterMs }: Finder, search: Search, name: FacetName): Promise<Facet> {
  const { table, count } = countingOf(search, name);
  return db.query(sql`
    SELECT ${FACETS[name]} AS value, ${count} AS count FROM ${table}
    WHERE ${conditionsOf(search, overdueAfterMs)} AND ${FACETS[name]} IS NOT NULL
    GROUP BY 1 HAVING ${count} > 0 ORDER BY 2 DESC, 1 LIMIT ${VALUES_PER_FACET}`);
}

function countingOf({ filter }: Search, facet?: FacetName): { table: Sql; count: Sql } {
  return isTallied(filter) && facet !== "buyerTrn" && facet !== "sellerTrn"
    ? { table: sql`reporting.tallies`, count: sql`sum(documents)` }
    : { table: sourceOf(filter), count: sql`count(*)` };
}
