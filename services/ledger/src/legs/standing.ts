import type { Receipt } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { isoTimestamp, type Queryable, rowsAs, type Sql, sql } from "@falaj/platform";
import type { Document } from "../documents/document.ts";
import type { Leg, Transmission } from "./transition.ts";

export interface StoredTransmission extends Transmission {
  readonly network: "sandbox" | "peppol";
  readonly attempts: number;
  readonly createdAt: string;
  readonly sentAt: string | null;
  readonly receipts: (Receipt & { receivedAt: string })[];
}

/** A document with its legs, transmissions and receipts. */
export interface Standing extends Document {
  readonly legs: (Leg & { updatedAt: string })[];
  readonly transmissions: StoredTransmission[];
  readonly isFromBackup: boolean;
}

const ofDocument = sql`tenant_id = document.tenant_id AND integration_id = document.integration_id`;

/** The columns of a `Standing`, for a query whose `ledger.documents` is named `document`. `TRANSPORT` sorts first. */
export const standingColumns = sql`
  document.tenant_id, document.integration_id, direction, route_class, report_only, reporter_id, envelope_id, report_id,
  header, document.created_at, rejection IS NOT NULL AS rejected,
  (SELECT octet_length(bytes) FROM ledger.artifacts WHERE ${ofDocument}) AS size,
  EXISTS (SELECT FROM ledger.controls WHERE restored_at > document.created_at) AS is_from_backup,
  (SELECT json_agg(json_build_object(
     'leg', leg, 'state', state, 'changes', changes, 'reopenEpoch', reopen_epoch,
     'appliedReopenIds', applied_reopen_ids, 'updatedAt', ${isoTimestamp(sql`updated_at`)}) ORDER BY leg DESC)
   FROM ledger.legs WHERE ${ofDocument}) AS legs,
  (SELECT json_agg(json_build_object(
     'backendTxId', backend_tx_id, 'leg', leg, 'network', network, 'attempts', attempts,
     'createdAt', ${isoTimestamp(sql`sent.created_at`)}, 'sentAt', ${isoTimestamp(sql`sent_at`)},
     'receipts', (SELECT coalesce(json_agg(receipt ORDER BY received_at), '[]') FROM ledger.receipts
                  WHERE backend_tx_id = sent.backend_tx_id)) ORDER BY leg DESC, ordinal)
   FROM ledger.transmissions sent WHERE ${ofDocument}) AS transmissions`;

export function documentsWithKeys(keys: readonly DocumentKey[]): Sql {
  const asked = rowsAs("asked", keys, { tenantId: "text", integrationId: "text" });
  return sql`ledger.documents document WHERE (tenant_id, integration_id) IN (SELECT * FROM ${asked})`;
}

export function readStandings(db: Queryable, keys: readonly DocumentKey[]): Promise<Standing[]> {
  return db.query(sql`SELECT ${standingColumns} FROM ${documentsWithKeys(keys)}`);
}

/** Locks in key order, and reads in a statement of its own so as to see what the last holder wrote. */
export async function lockStandings(tx: Queryable, keys: readonly DocumentKey[]): Promise<Standing[]> {
  if (keys.length === 0) return [];
  await tx.query(sql`SELECT FROM ${documentsWithKeys(keys)} ORDER BY tenant_id, integration_id FOR UPDATE`);
  return readStandings(tx, keys);
}
