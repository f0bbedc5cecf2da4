import type { AuditPage, AuditQuery, AuditRecord } from "@falaj/contracts/audit";
import type { DocumentKey } from "@falaj/contracts/ledger";
import type { Span } from "@falaj/evidence";
import {
  dbTime,
  type Expression,
  insertSelected,
  isoTimestamp,
  type Queryable,
  rowsAs,
  type SqlBool,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";
import type { Link } from "./links.ts";

export interface PlacedLink extends Link {
  readonly tenantId: string;
  readonly year: number;
}

const eb = tables.expressionsOn("records");
const hex = <Name extends "previousHash" | "hash" | "subtrees">(column: Name) =>
  eb.fn<string>("encode", [column, eb.val("hex")]).as(column);

export function insertRecords(records: readonly PlacedLink[]): Write {
  const texts = {
    tenantId: "text",
    actor: "text",
    action: "text",
    resource: "text",
    outcome: "text",
    details: "text",
  } as const;
  const hashes = { previousHash: "text", hash: "text", subtrees: "text" } as const;
  const incoming = rowsAs("incoming", records, {
    sequence: "bigint",
    year: "int",
    occurredAt: "timestamptz",
    ...texts,
    ...hashes,
  });
  const rows = tables
    .selectFrom(incoming)
    .select(["tenantId", "sequence", "year", "occurredAt", "actor", "action", "resource", "outcome"])
    .select(({ fn, val, cast }) => {
      const bytes = <Name extends keyof typeof hashes>(name: Name) => fn<Buffer>("decode", [name, val("hex")]).as(name);
      // The details go in as the very text that was hashed.
      const details = cast<Record<string, unknown>>("details", "json").as("details");
      return [details, bytes("previousHash"), bytes("hash"), bytes("subtrees")];
    });
  return insertSelected(tables.insertInto("records"), rows);
}

const records = tables
  .selectFrom("records")
  .select(["sequence", isoTimestamp(eb.ref("occurredAt")).as("occurredAt"), "actor", "action", "resource", "outcome"])
  .select([hex("previousHash"), hex("hash")]);

export function readLinks(db: Queryable, tenantId: string, { start, end }: Span): Promise<Link[]> {
  return db.query(
    records
      .select([eb.cast<string>("details", "text").as("details"), hex("subtrees")])
      .where("tenantId", "=", tenantId)
      .where("sequence", ">", start)
      .where("sequence", "<=", end)
      .orderBy("sequence"),
  );
}

/** The index holds only a resource's beginning, so that no text is too long for it. */
function isAbout(resource: string): Expression<SqlBool> {
  const beginning = (text: Expression<string>): Expression<string> => eb.fn("left", [text, eb.lit(200)]);
  return eb(beginning(eb.ref("resource")), "=", beginning(eb.val(resource))).and("resource", "=", resource);
}

/** A hold or a mapping may have the same name as a document, so the action counts too. */
function isOfDocument(integrationId: string, actions: readonly string[]): Expression<SqlBool> {
  return eb.and([isAbout(integrationId), eb.or(actions.map((action) => eb("action", "^@", action)))]);
}

export async function listRecords(
  db: Queryable,
  query: { tenantId: string; upTo?: number } & AuditQuery,
): Promise<AuditPage> {
  const { tenantId, action, actor, resource, document, outcome, from, to, after, upTo, limit, order = "asc" } = query;
  const conditions = [
    eb("tenantId", "=", tenantId),
    action && eb("action", "^@", action),
    actor && eb("actor", "=", actor),
    resource && isAbout(resource),
    document && isOfDocument(document, ["document.", "leg.", "mail.", "vat-return.emirate-set"]),
    outcome && eb("outcome", "=", outcome),
    from && eb("records.occurredAt", ">=", dbTime(from)),
    to && eb("records.occurredAt", "<=", dbTime(to)),
    upTo && eb("sequence", "<=", upTo),
    after && eb("sequence", order === "desc" ? "<" : ">", after),
  ].flatMap((condition) => condition || []);

  const found = await db.query(
    records
      .select("details")
      .where(eb.and(conditions))
      .orderBy("sequence", order)
      .limit(limit + 1),
  );
  const items = found.slice(0, limit);
  return { items, nextAfter: found.length > limit ? (items.at(-1)?.sequence ?? null) : null };
}

export function documentRecords(db: Queryable, { tenantId, integrationId }: DocumentKey): Promise<AuditRecord[]> {
  return db.query(
    records
      .select("details")
      .where("tenantId", "=", tenantId)
      .where(isOfDocument(integrationId, ["document.", "leg."]))
      .orderBy("sequence"),
  );
}
