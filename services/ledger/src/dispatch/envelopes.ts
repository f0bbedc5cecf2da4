import { type SentInvoice, sbdhOf } from "@falaj/invoice";
import type { Outgoing } from "@falaj/peppol";
import { type Queryable, sql } from "@falaj/platform";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";

interface Marked {
  readonly instanceId: string;
  readonly sendingForMs: number | null;
  readonly createdAt: Date;
  readonly bytes: Buffer;
  /** Only for a resend, which needs an envelope of its own. */
  readonly invoice: SentInvoice | null;
  readonly payloadStart: number;
  readonly payloadEnd: number;
}

/** Marks transmissions as being sent, and gives their envelopes. One that was marked before keeps its time. */
export async function beginSending(
  tx: Queryable,
  tenantId: string,
  backendTxIds: readonly string[],
  providerId: string,
): Promise<Outgoing[]> {
  const marked = await tx.query<Marked>(sql`
    WITH unsent AS (
      SELECT * FROM ledger.transmissions
      WHERE backend_tx_id = ANY(${backendTxIds}) AND tenant_id = ${tenantId} AND sent_at IS NULL
    ), marked AS (
      UPDATE ledger.transmissions SET sending_since = now(), attempts = attempts + 1
      WHERE backend_tx_id = ANY(ARRAY(SELECT backend_tx_id FROM unsent WHERE sending_since IS NULL))
    )
    SELECT backend_tx_id AS instance_id, created_at, bytes, payload_start, payload_end,
      (extract(epoch FROM now() - sending_since) * 1000)::float8 AS sending_for_ms,
      CASE WHEN ordinal > 1 THEN invoice END AS invoice
    FROM unsent JOIN ledger.artifacts USING (tenant_id, integration_id)
    ORDER BY backend_tx_id`);
  return marked.map((each) => ({
    instanceId: each.instanceId,
    sendingForMs: each.sendingForMs,
    bytes: envelopeOf(each, providerId),
  }));
}

function envelopeOf(
  { instanceId, createdAt, bytes, invoice, payloadStart, payloadEnd }: Marked,
  mlsTo: string,
): Uint8Array {
  if (!invoice) return bytes;
  const addressing = { ...sbdhOf(invoice), instanceId, createdAt, documentType: documentTypeOf(invoice), mlsTo };
  return wrapInSbdh(bytes.subarray(payloadStart, payloadEnd), addressing).bytes;
}
