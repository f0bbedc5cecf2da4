import type { Api } from "@falaj/contracts";
import type { DocumentDetail, DocumentKey, ledgerContract, Reception } from "@falaj/contracts/ledger";
import { type SentInvoice, withoutBlanks } from "@falaj/invoice";
import { type Database, type Sql, sha256Of, sql } from "@falaj/platform";
import { writeInvoice } from "@falaj/ubl";
import { serializeXml } from "@falaj/xml";
import { type Standing, standingColumns } from "../legs/standing.ts";
import { rankOf } from "../legs/transition.ts";
import { keyOfInvoice } from "./cancellation.ts";
import { summaryOf } from "./document.ts";

type Reads = Pick<
  Api<typeof ledgerContract>,
  "getDocument" | "getInvoices" | "getArtifacts" | "renderUbl" | "listSummaries"
>;

interface Stored extends Standing {
  readonly routeStamp: string;
  readonly validatedBy: string;
  readonly rejection: Reception["findings"];
  readonly invoice: SentInvoice | null;
  readonly sha256: string;
}

const MAX_CANDIDATES = 100;

export function documentReads(db: Database): Reads {
  const artifacts = (tenantId: string, integrationIds: readonly string[]): Sql =>
    sql`ledger.artifacts WHERE tenant_id = ${tenantId} AND integration_id = ANY(${integrationIds})`;

  return {
    getDocument: async ({ tenantId, integrationId }) => {
      const [stored] = await db.query<Stored>(sql`
        SELECT ${standingColumns}, route_stamp, validated_by, rejection, invoice, sha256
        FROM ledger.documents document JOIN ledger.artifacts USING (tenant_id, integration_id)
        WHERE tenant_id = ${tenantId} AND integration_id = ${integrationId}`);
      return stored ? { ...detailOf(stored), invalidatedBy: await creditNotesCancelling(db, stored) } : null;
    },
    getInvoices: ({ tenantId, integrationIds }) =>
      db.query(
        sql`SELECT tenant_id, integration_id, invoice FROM ${artifacts(tenantId, integrationIds)} AND invoice IS NOT NULL`,
      ),
    getArtifacts: ({ tenantId, integrationIds, maxBytes }) => {
      const all = artifacts(tenantId, integrationIds);
      const source = maxBytes === undefined ? all : firstOf(all, integrationIds, maxBytes);
      return db.query(sql`SELECT tenant_id, integration_id, bytes, sha256 FROM ${source}`);
    },
    renderUbl: async ({ tenantId, integrationId }) => {
      const [stored] = await db.query<Pick<Stored, "invoice">>(
        sql`SELECT invoice FROM ${artifacts(tenantId, [integrationId])}`,
      );
      if (!stored) return null;
      if (!stored.invoice) return "unreadable";
      const bytes = Buffer.from(serializeXml(writeInvoice(withoutBlanks(stored.invoice))));
      return { bytes, sha256: sha256Of(bytes) };
    },
    listSummaries: async ({ after, limit }) => {
      const standings = await db.query<Standing>(sql`
        SELECT ${standingColumns} FROM ledger.documents document
        WHERE (tenant_id, integration_id) > (${after?.tenantId ?? ""}, ${after?.integrationId ?? ""})
        ORDER BY tenant_id, integration_id LIMIT ${limit}`);
      return standings.map((standing) => ({
        tenantId: standing.tenantId,
        document: summaryOf(standing, standing.legs),
      }));
    },
  };
}

function firstOf(artifacts: Sql, integrationIds: readonly string[], maxBytes: number): Sql {
  return sql`(
    SELECT *, sum(octet_length(bytes)) OVER (ORDER BY array_position(${integrationIds}::text[], integration_id)) AS up_to
    FROM ${artifacts}) weighed WHERE up_to - octet_length(bytes) < ${maxBytes}`;
}

function detailOf(stored: Stored): Omit<DocumentDetail, "invalidatedBy"> {
  const { integrationId, direction, routeClass, validatedBy, rejection, invoice, sha256 } = stored;
  const dispatchOf = (isTransport: boolean): DocumentDetail["dispatch"]["outbound"] =>
    stored.transmissions
      .filter(({ leg }) => (leg === "TRANSPORT") === isTransport)
      .map(({ backendTxId, network, attempts, sentAt, receipts }) => ({
        backendTxId,
        network,
        attempts,
        sentAt,
        receipts,
      }));
  return {
    integrationId,
    direction,
    createdAt: stored.createdAt.toISOString(),
    legs: stored.legs.map(({ leg, state, reopenEpoch, appliedReopenIds, updatedAt }) => ({
      leg,
      state,
      rank: rankOf(state),
      reopenEpoch,
      appliedReopenIds: [...appliedReopenIds],
      updatedAt,
    })),
    routeClass,
    rulePackId: stored.routeStamp,
    validatedBy,
    header: invoice && withoutBodies(invoice),
    dispatch: { outbound: dispatchOf(true), reporting: dispatchOf(false) },
    artifact: { stored: true, sha256 },
    ...(rejection && { rejection: { findings: [...rejection] } }),
  };
}

function withoutBodies({ lines: _lines, attachments: _attachments, ...header }: SentInvoice): DocumentDetail["header"] {
  return header;
}

async function creditNotesCancelling(db: Database, stored: Stored): Promise<Pick<DocumentKey, "integrationId">[]> {
  const key = stored.invoice && !stored.rejected && keyOfInvoice(withoutBlanks(stored.invoice), stored.direction);
  if (!key) return [];
  return db.query(sql`
    SELECT integration_id FROM ledger.documents WHERE tenant_id = ${stored.tenantId} AND cancels = ${key}
    ORDER BY created_at LIMIT ${MAX_CANDIDATES}`);
}
