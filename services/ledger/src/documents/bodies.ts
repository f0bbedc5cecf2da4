/** How artifacts and tax reports are kept: by month, and packed unless they are large or of an earlier release. */
import { LARGEST_PACKED } from "@falaj/contracts/ledger";
import type { SentInvoice } from "@falaj/invoice";
import { type Expression, type Queryable, type Row, sql } from "@falaj/platform";
import { packer } from "@falaj/platform/packing";
import type { AliasableExpression, AliasedRawBuilder } from "kysely";
import { type Tables, tables } from "#tables";
import { artifactDictionaries, reportDictionaries } from "./dictionaries.ts";

type StoredArtifact = { packed: Buffer | null; bytes: Buffer | null; invoice: SentInvoice | null };
type StoredReport = Record<"packedReport" | "envelope" | "packed" | "bytes", Buffer | null>;
type TenantId = string | Expression<string>;
type Ids = readonly string[] | Expression<{ integrationId: string | null }>;

const artifacts = packer(artifactDictionaries);
const reports = packer(reportDictionaries);
const MONTHS_AHEAD = 2;

/** The two say the same, so they are packed as one. JSON has no line break, so the last one parts them. */
export function packArtifact(
  bytes: Uint8Array,
  invoice: SentInvoice | null,
): Partial<Record<"packed" | "plainBytes", Uint8Array>> & { plainInvoice?: SentInvoice | null } {
  const json = bytes.length <= LARGEST_PACKED && Buffer.from(`\n${JSON.stringify(invoice)}`);
  if (!json || json.length > LARGEST_PACKED) return { plainBytes: bytes, plainInvoice: invoice };
  return { packed: artifacts.pack(Buffer.concat([bytes, json])) };
}

export function bytesIn({ packed, bytes }: Omit<StoredArtifact, "invoice">): Buffer | null {
  const both = packed && artifacts.unpack(packed);
  return both ? both.subarray(0, both.lastIndexOf("\n")) : bytes;
}

export function invoiceIn({ packed, invoice }: Omit<StoredArtifact, "bytes">): SentInvoice | null {
  const both = packed && artifacts.unpack(packed);
  return both ? JSON.parse(both.toString("utf8", both.lastIndexOf("\n"))) : invoice;
}

export function packReport(bytes: Uint8Array, artifact?: Uint8Array): Partial<Record<"packed" | "bytes", Uint8Array>> {
  return artifact && artifact.length <= LARGEST_PACKED ? { packed: reports.pack(bytes, artifact) } : { bytes };
}

/** `row` has the artifact too. */
export function envelopeIn(row: StoredReport): Buffer | null {
  return row.packedReport ? reports.unpack(row.packedReport, bytesIn(row) ?? undefined) : row.envelope;
}

export function monthOf(isoTime: string): string {
  return `${isoTime.slice(0, 7)}-01`;
}

/** Use these in place of the tables: they cost the same however many partitions there are. */
export function artifactsOf(tenantId: TenantId, ids: Ids): Aliased<"artifacts"> {
  return rowsOf("artifacts", tenantId, ids);
}

export function reportsOf(tenantId: TenantId, ids: Ids): Aliased<"reports"> {
  return rowsOf("reports", tenantId, ids);
}

type Aliased<Name extends keyof Tables> = AliasedRawBuilder<Row<Tables[Name]>, Name>;

function rowsOf<Name extends "artifacts" | "reports">(name: Name, tenantId: TenantId, ids: Ids): Aliased<Name> {
  const list = Array.isArray(ids) ? sql`${ids}::text[]` : sql`ARRAY${ids}`;
  // Untyped SQL: a function of the migration `partitions`.
  return sql<Row<Tables[Name]>>`${sql.id("ledger", `${name}_of`)}(${tenantId}, ${list})`.as(name);
}

/** Of the wire artifact of a row of `documents`. */
export const artifactSize: AliasableExpression<number> = ((eb) =>
  eb.fn.coalesce(
    "documents.size",
    eb
      .selectFrom("artifacts")
      .select(({ fn }) => fn<number>("octet_length", ["plainBytes"]).as("size"))
      .where("artifacts.month", "=", sql.lit("-infinity"))
      .whereRef("artifacts.tenantId", "=", "documents.tenantId")
      .whereRef("artifacts.integrationId", "=", "documents.integrationId")
      .$asScalar(),
  ))(tables.expressionsOn("documents"));

export async function addComingMonths(db: Queryable): Promise<void> {
  // Untyped SQL: a function of the migration `partitions`.
  await db.query(sql`
    SELECT ledger.add_month((now() + ahead * interval '1 month')::date) FROM generate_series(0, ${MONTHS_AHEAD}::int) AS ahead`);
}
