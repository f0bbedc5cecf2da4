import type { Receipt } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { contentHash } from "@falaj/invoice";
import { insertRows, type Queryable, sha256Of, sql, type Write } from "@falaj/platform";
import { keyOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { effectsOf, writesOf } from "./effects.ts";
import { lockStandings, type Standing } from "./standing.ts";
import { advance, type Progress, type Step } from "./transition.ts";

export interface Happening extends DocumentKey {
  readonly step: Step;
  readonly actor: string;
  readonly requestId: string;
}

export interface Arrival {
  readonly receipt: Receipt;
  readonly requestId: string;
  readonly receivedAt: string;
}

/** Takes the steps in order, so that a batch has the effects that its steps would have had one at a time. */
export function writesAfter(ledger: Ledger, locked: readonly Standing[], happenings: readonly Happening[]): Write {
  const documents = new Map(locked.map((standing) => [keyOf(standing), standing]));
  const progress = new Map<string, Progress>(documents);
  const effects = happenings.flatMap(({ step, actor, requestId, ...key }) => {
    const document = documents.get(keyOf(key));
    const before = progress.get(keyOf(key));
    if (!document || !before) return [];
    const after = advance(before, step, () => document.reportId ?? derivedReportId(document.envelopeId));
    progress.set(keyOf(key), after);
    return [effectsOf({ document, before, after, actor, requestId, mayBeKnown: document.isFromBackup })];
  });
  return writesOf(ledger, effects);
}

/** A document that was stored without a `reportId` may have been reported under this one since a backup. */
function derivedReportId(envelopeId: string): string {
  const hash = sha256Of(`report of ${envelopeId}`);
  return `${envelopeId.slice(0, 20)}${hash.slice(0, 3)}-${hash.slice(3, 15)}`;
}

/** The one way in for receipts, whether they came by webhook, by polling or in answer to a submit. */
export async function recordReceipts(
  ledger: Ledger,
  tx: Queryable,
  arrivals: readonly Arrival[],
  first: readonly Happening[] = [],
): Promise<Write> {
  const owners = await ownersOf(
    tx,
    arrivals.map(({ receipt }) => receipt.backendTxId),
  );
  const matched = arrivals.flatMap(({ receipt, requestId }): Happening[] => {
    const owner = owners.get(receipt.backendTxId);
    return owner ? [{ ...owner, step: { kind: "receipt", receipt }, actor: "network", requestId }] : [];
  });
  const happenings = [...first, ...matched];
  const rows = arrivals.map(({ receipt, receivedAt }) => ({
    backendTxId: receipt.backendTxId,
    fingerprint: contentHash(receipt).slice(0, 32),
    receipt: { ...receipt, receivedAt },
    isMatched: owners.has(receipt.backendTxId),
    receivedAt,
  }));
  const columns = {
    backendTxId: "text",
    fingerprint: "text",
    receipt: "json",
    isMatched: "bool",
    receivedAt: "timestamptz",
  } as const;
  return [
    insertRows(sql`ledger.receipts`, rows, columns, sql`ON CONFLICT DO NOTHING`),
    writesAfter(ledger, await lockStandings(tx, happenings), happenings),
  ];
}

async function ownersOf(tx: Queryable, backendTxIds: readonly string[]): Promise<Map<string, DocumentKey>> {
  if (backendTxIds.length === 0) return new Map();
  const rows = await tx.query<DocumentKey & { backendTxId: string }>(sql`
    SELECT backend_tx_id, tenant_id, integration_id FROM ledger.transmissions WHERE backend_tx_id = ANY(${backendTxIds})`);
  return new Map(rows.map(({ backendTxId, ...key }) => [backendTxId, key]));
}
