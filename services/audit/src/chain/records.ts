import type { AuditPage, AuditQuery, AuditRecord } from "@falaj/contracts/audit";
import type { DocumentKey } from "@falaj/contracts/ledger";
import type { Span } from "@falaj/evidence";
import { joined, type Queryable, rowsAs, type Sql, sql, type Write } from "@falaj/platform";
import { isoText } from "../timestamps.ts";
import type { Link } from "./links.ts";

export interface PlacedLink extends Link {
  readonly tenantId: string;
  readonly year: number;
}

export function insertRecords(records: readonly PlacedLink[]): Write {
  const incoming = rowsAs("incoming", records, {
    tenantId: "text",
    sequence: "bigint",
    year: "int",
    occurredAt: "timestamptz",
    actor: "text",
    action: "text",
    resource: "text",
    outcome: "text",
    details: "text",
    previousHash: "text",
    hash: "text",
    subtrees: "text",
  });
  return sql`
    INSERT INTO audit.records (tenant_id, sequence, year, occurred_at, actor, action, resource, outcome, details,
                               previous_hash, hash, subtrees)
    SELECT tenant_id, sequence, year, occurred_at, actor, action, resource, outcome, details::json,
           decode(previous_hash, 'hex'), decode(hash, 'hex'), decode(subtrees, 'hex')
    FROM ${incoming}`;
}

const FACTS = sql`sequence, ${isoText("occurred_at")}, actor, action, resource, outcome`;
const HASHES = sql`encode(previous_hash, 'hex') AS previous_hash, encode(hash, 'hex') AS hash`;

export function readLinks(db: Queryable, tenantId: string, { start, end }: Span): Promise<Link[]> {
  return db.query(sql`
    SELECT ${FACTS}, details::text, ${HASHES}, encode(subtrees, 'hex') AS subtrees FROM audit.records
    WHERE tenant_id = ${tenantId} AND sequence > ${start} AND sequence <= ${end} ORDER BY sequence`);
}

/** The index holds only a resource's beginning, so that no text is too long for it. */
function isAbout(resource: string): Sql {
  return sql`left(resource, 200) = left(${resource}, 200) AND resource = ${resource}`;
}

export async function listRecords(db: Queryable, query: { tenantId: string } & AuditQuery): Promise<AuditPage> {
  const { tenantId, action, actor, resource, outcome, from, to, after, limit } = query;
  const [direction, beyond] = query.order === "desc" ? [sql`DESC`, sql`<`] : [sql`ASC`, sql`>`];
  const conditions = [
    sql`tenant_id = ${tenantId}`,
    action && sql`starts_with(action, ${action})`,
    actor && sql`actor = ${actor}`,
    resource && isAbout(resource),
    outcome && sql`outcome = ${outcome}`,
    from && sql`occurred_at >= ${from}`,
    to && sql`occurred_at <= ${to}`,
    after && sql`sequence ${beyond} ${after}`,
  ].flatMap((condition) => condition || []);

  const found = await db.query<AuditRecord>(sql`
    SELECT ${FACTS}, details, ${HASHES} FROM audit.records
    WHERE ${joined(conditions, " AND ")} ORDER BY sequence ${direction} LIMIT ${limit + 1}`);
  const items = found.slice(0, limit);
  return { items, nextAfter: found.length > limit ? (items.at(-1)?.sequence ?? null) : null };
}

/** A hold or a mapping may have the same name as a document, so the action counts too. */
export function documentRecords(db: Queryable, { tenantId, integrationId }: DocumentKey): Promise<AuditRecord[]> {
  return db.query(sql`
    SELECT ${FACTS}, details, ${HASHES} FROM audit.records
    WHERE tenant_id = ${tenantId} AND ${isAbout(integrationId)} AND split_part(action, '.', 1) IN ('document', 'leg')
    ORDER BY sequence`);
}
