import { type Queryable, rowsAs, type Sql, type Subscription, sql, subscription } from "@falaj/platform";
import { ENTRY_COLUMNS, entryOf, type TenantDocument } from "./entry.ts";

const TALLIED = sql`tenant_id, direction, doc_type, issue_date, currency, route_class, report_only, rejected, state,
  transport_state, report_state`;

const COLUMNS = sql`${TALLIED}, integration_id, revision, created_at, invoice_id, uuid, seller_name, seller_trn,
  buyer_name, buyer_trn, tax_total_amount, tax_inclusive_amount, side, emirate, vat, cancellation_key`;

export const documentChanges: Subscription = subscription({
  name: "search",
  types: ["document.admitted", "document.received", "document.rejected", "leg.changed"],
  apply: (tx, events) =>
    indexDocuments(
      tx,
      events.map(({ tenantId, data }) => ({ tenantId, document: data.document })),
    ),
});

/**
 * Keeps each document's highest revision, and moves it from its old tally to its new one.
 * A rebuild also passes `replaces`: a condition on `stored` for rows that lose whatever their revision.
 */
export async function indexDocuments(
  tx: Queryable,
  documents: readonly TenantDocument[],
  replaces: Sql = sql`false`,
): Promise<void> {
  const oldestFirst = documents.toSorted((one, other) => one.document.revision - other.document.revision);
  const latest = new Map(oldestFirst.map((each) => [`${each.tenantId} ${each.document.integrationId}`, each]));
  const entries = [...latest.values()].map(entryOf);
  await takeTurn(tx);
  await tx.query(sql`
    WITH newer AS (
      SELECT incoming.*, stored.whole AS replaced FROM ${rowsAs("incoming", entries, { ...ENTRY_COLUMNS, words: "text" })}
      LEFT JOIN LATERAL (
        SELECT revision, indexed_at, whole FROM reporting.documents whole
        WHERE tenant_id = incoming.tenant_id AND integration_id = incoming.integration_id LIMIT 1) stored ON true
      WHERE stored.revision IS NULL OR stored.revision < incoming.revision OR ${replaces}
    ), documents AS (
      INSERT INTO reporting.documents (${COLUMNS}, indexed_at) SELECT ${COLUMNS}, clock_timestamp() FROM newer
      ON CONFLICT (tenant_id, integration_id) DO UPDATE
      SET (${COLUMNS}, indexed_at) = (SELECT ${COLUMNS}, indexed_at FROM (SELECT excluded.*) changed)
    ), texts AS (
      INSERT INTO reporting.document_texts AS kept (tenant_id, integration_id, created_at, words, whole_uuid)
      SELECT tenant_id, integration_id, created_at, words, uuid FROM newer
      ON CONFLICT (tenant_id, integration_id) DO UPDATE
      SET created_at = excluded.created_at, words = excluded.words, whole_uuid = excluded.whole_uuid
      WHERE kept IS DISTINCT FROM excluded
    )
    ${addToTallies(sql`
      SELECT ${TALLIED}, created_at, 1 AS change FROM newer UNION ALL
      SELECT ${TALLIED}, created_at, -1 FROM (SELECT (replaced).* FROM newer) replaced WHERE revision IS NOT NULL`)}`);
}

/** Drops what was last indexed before a rebuild began, and counts what is left afresh. */
export async function keepOnlyIndexedSince(tx: Queryable, time: Sql): Promise<void> {
  await takeTurn(tx);
  await tx.query(sql`
    WITH gone AS (DELETE FROM reporting.documents WHERE indexed_at < ${time} RETURNING tenant_id, integration_id)
    DELETE FROM reporting.document_texts WHERE (tenant_id, integration_id) IN (SELECT * FROM gone)`);
  await tx.query(sql`DELETE FROM reporting.tallies`);
  await tx.query(addToTallies(sql`SELECT ${TALLIED}, created_at, 1 AS change FROM reporting.documents`));
}

function addToTallies(changes: Sql): Sql {
  return sql`
    INSERT INTO reporting.tallies AS tally (${TALLIED}, key, documents, newest_at)
    SELECT ${TALLIED}, md5(ROW(${TALLIED})::text), sum(change), max(created_at) FROM (${changes}) changes
    GROUP BY ${TALLIED}
    ON CONFLICT (tenant_id, key) DO UPDATE
    SET documents = tally.documents + excluded.documents, newest_at = greatest(tally.newest_at, excluded.newest_at)`;
}

/** A tally is right only if no other writer changes a document between our reading and our replacing it. */
async function takeTurn(tx: Queryable): Promise<void> {
  await tx.query(sql`SELECT pg_advisory_xact_lock(hashtext('reporting search'))`);
}
