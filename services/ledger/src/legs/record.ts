import type { Receipt } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { contentHash } from "@falaj/invoice";
import { anyOf, type Queryable, type Write } from "@falaj/platform";
import { tables } from "#tables";
import { keyOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { effectsOf, writesOf } from "./effects.ts";
import { lockStandings, type Standing } from "./standing.ts";
import { advance, type Progress, type Step } from "./transition.ts";

export interface LedgerEvent extends DocumentKey {
  readonly step: Step;
  readonly actor: string;
  readonly requestId: string;
}

export interface ReceiptArrival {
  readonly receipt: Receipt;
  readonly requestId: string;
  readonly receivedAt: string;
}

/** Takes the steps in order, so that a batch has the effects that its steps would have had one at a time. */
export function writesAfter(ledger: Ledger, locked: readonly Standing[], events: readonly LedgerEvent[]): Write {
  const standings = new Map(locked.map((standing) => [keyOf(standing), standing]));
  const progress = new Map<string, Progress>(standings);
  const effects = events.flatMap(({ step, actor, requestId, ...key }) => {
    const { document = null, transmissions: [first] = [] } = standings.get(keyOf(key)) ?? {};
    const before = progress.get(keyOf(key));
    if (!first || !before) return [];
    const after = advance(before, step, (leg, ordinal) => ledger.idOf(document ?? key, leg, ordinal));
    progress.set(keyOf(key), after);
    const opened = step.kind === "receipt" ? after.transmissions[before.transmissions.length] : undefined;
    const delayMs = resendDelayMs(ledger, before.transmissions.filter(({ leg }) => leg === opened?.leg).length);
    return [effectsOf({ ...key, document, network: first.network, before, after, actor, requestId, delayMs })];
  });
  return writesOf(ledger, effects);
}

/** A resend of our own accord waits twice as long as the one before. */
export function resendDelayMs({ settings }: Ledger, earlier: number): number {
  return earlier && Math.min(settings.askAfterSeconds * 1000 * 2 ** (earlier - 1), 3_600_000);
}

/** The one way in for receipts, whether they came by webhook, by polling or in answer to a submit. */
export async function recordReceipts(
  ledger: Ledger,
  tx: Queryable,
  arrivals: readonly ReceiptArrival[],
  first: readonly LedgerEvent[] = [],
): Promise<Write> {
  const owners = await ownersOf(
    tx,
    arrivals.map(({ receipt }) => receipt.backendTxId),
  );
  const matched = arrivals.flatMap(({ receipt, requestId }): LedgerEvent[] => {
    const owner = owners.get(receipt.backendTxId);
    return owner ? [{ ...owner, step: { kind: "receipt", receipt }, actor: "network", requestId }] : [];
  });
  const events = [...first, ...matched];
  const rows = arrivals.map(({ receipt, receivedAt }) => ({
    backendTxId: receipt.backendTxId,
    fingerprint: contentHash(receipt).slice(0, 32),
    receipt: { ...receipt, receivedAt },
    isMatched: owners.has(receipt.backendTxId),
    receivedAt,
  }));
  return [
    tables.insertRows("receipts", rows, ["backendTxId", "fingerprint", "receipt", "isMatched", "receivedAt"], {
      onConflict: (conflict) => conflict.doNothing(),
    }),
    writesAfter(ledger, await lockStandings(tx, events), events),
  ];
}

async function ownersOf(tx: Queryable, backendTxIds: readonly string[]): Promise<Map<string, DocumentKey>> {
  if (backendTxIds.length === 0) return new Map();
  const rows = await tx.query(
    tables
      .selectFrom("transmissions")
      .select(["backendTxId", "tenantId", "integrationId"])
      .where("backendTxId", "=", anyOf(backendTxIds)),
  );
  return new Map(rows.map(({ backendTxId, ...key }) => [backendTxId, key]));
}
