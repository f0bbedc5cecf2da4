import type { AttentionReason, Search, SearchFilter } from "@falaj/contracts/reporting";
import { joined, type Sql, sql, storable } from "@falaj/platform";
import { fold } from "./fold.ts";

/** A document whose report leg has not opened yet is waiting to be reported too. */
export const REPORTING_STATUS: Sql = sql`
  CASE report_state WHEN 'REPORTED' THEN 'reported' WHEN 'REPORTING_FAILED' THEN 'failed' ELSE 'pending' END`;

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** The FROM clause of a search. PostgreSQL drops an outer join that a query makes no use of. */
export function sourceOf({ q }: SearchFilter): Sql {
  if (!q) return sql`reporting.documents`;
  return sql`reporting.document_texts LEFT JOIN reporting.documents USING (tenant_id, integration_id, created_at)`;
}

/** The WHERE clause of a search. It also fits `tallies`, if the filter `isTallied`. */
export function conditionsOf({ tenantId, filter }: Search, overdueAfterMs: number): Sql {
  const { state, reportingStatus, attention } = filter;
  const conditions = [
    sql`tenant_id = ${tenantId}`,
    filter.q && textHas(fold(filter.q)),
    state && stateIs(state),
    filter.docType && sql`doc_type = ${filter.docType}`,
    filter.currency && sql`currency = ${storable(filter.currency.toUpperCase())}`,
    filter.buyerTrn && sql`buyer_trn = ${storable(filter.buyerTrn)}`,
    filter.sellerTrn && sql`seller_trn = ${storable(filter.sellerTrn)}`,
    filter.direction && sql`direction = ${filter.direction}`,
    filter.routeClass && sql`route_class = ${filter.routeClass}`,
    filter.issueDateFrom && sql`issue_date >= ${filter.issueDateFrom}`,
    filter.issueDateTo && sql`issue_date <= ${filter.issueDateTo}`,
    reportingStatus && reportingStatus !== "any" && REPORT_IS[reportingStatus],
    filter.reportOnly && sql`report_only`,
    attention && needsAttention(attention, overdueAfterMs),
  ];
  return joined(
    conditions.flatMap((condition) => condition || []),
    " AND ",
  );
}

export function isTallied({ q, buyerTrn, sellerTrn, attention }: SearchFilter): boolean {
  return !q && !buyerTrn && !sellerTrn && (!attention || attention === "rejected");
}

function textHas(words: string): Sql {
  const parts = words.split(" ").map((word) => sql`words LIKE ${`%${storable(word).replace(/[\\%_]/g, "\\$&")}%`}`);
  const hasAll = joined(parts, " AND ");
  return UUID.test(words) ? sql`(${hasAll} OR whole_uuid = ${words})` : hasAll;
}

// The conditions below name `state` wherever they imply it, so that the index of unfinished documents serves them.

const REPORT_IS = {
  reported: sql`report_state = 'REPORTED'`,
  failed: sql`state = 'failed' AND report_state = 'REPORTING_FAILED'`,
  pending: sql`state <> 'compliant' AND (report_state IS NULL OR report_state = 'PENDING')`,
};

function stateIs(state: NonNullable<SearchFilter["state"]>): Sql {
  switch (state) {
    case "PENDING":
      return sql`state <> 'compliant' AND 'PENDING' IN (transport_state, report_state)`;
    case "DELIVERED":
      return sql`transport_state = 'DELIVERED'`;
    case "TRANSMISSION_FAILED":
      return sql`state = 'failed' AND transport_state = 'TRANSMISSION_FAILED'`;
    case "REPORTED":
      return REPORT_IS.reported;
    case "REPORTING_FAILED":
      return REPORT_IS.failed;
    default:
      return sql`state = ${state}`;
  }
}

/** An undelivered invoice and the credit note that cancels it leave nothing to deliver. Both must still be reported. */
const IS_WITHDRAWN = sql`report_state IS DISTINCT FROM 'REPORTING_FAILED' AND EXISTS (
  SELECT FROM reporting.documents other
  WHERE other.tenant_id = documents.tenant_id AND other.cancellation_key = documents.cancellation_key
    AND (other.doc_type LIKE '%credit-note' OR other.transport_state = 'TRANSMISSION_FAILED')
    AND (other.doc_type LIKE '%credit-note') <> (documents.doc_type LIKE '%credit-note'))`;

function needsAttention(reason: AttentionReason, overdueAfterMs: number): Sql {
  switch (reason) {
    case "failed":
      return sql`state = 'failed' AND NOT rejected AND NOT (${IS_WITHDRAWN})`;
    case "rejected":
      return sql`rejected`;
    case "overdue":
      return sql`state = 'partial' AND created_at < now() - ${overdueAfterMs}::float8 * interval '1 millisecond'`;
  }
}
