import type { Receipt } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { contentHash } from "@falaj/invoice";
import type { Queryable, Write } from "@falaj/platform";
import { tables } from "#tables";
import { keyOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { effectsOf, writesOf } from "./effects.ts";
import { lockStandings, type Standing } from "./standing.ts";
import { advance, type Leg, type Progress, type Step } from "./transition.ts";

export interface LedgerEvent extends DocumentKey {
  readonly step: Step;
  readonly actor: string;
  readonly requestId: string;
  /** Of a receipt. */
  readonly receivedAt?: string;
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
  const effects = events.flatMap(({ tenantId, integrationId, step, actor, requestId, receivedAt = "" }) => {
    const key = { tenantId, integrationId };
    const { document = null, transmissions: [first] = [] } = standings.get(keyOf(key)) ?? {};
    const before = progress.get(keyOf(key));
    if (!first || !before) return [];
    const kept = step.kind === "receipt" ? keeping(before, step.receipt, receivedAt) : before;
    const after = advance(kept, step, (leg, ordinal) => ledger.idOf(document ?? key, leg, ordinal));
    progress.set(keyOf(key), after);
    const opened = step.kind === "receipt" ? after.transmissions[before.transmissions.length] : undefined;
    const delayMs = resendDelayMs(ledger, before.transmissions.filter(({ leg }) => leg === opened?.leg).length);
    const { network } = first;
    return [effectsOf({ tenantId, integrationId, document, network, before, after, actor, requestId, delayMs })];
  });
  return writesOf(ledger, effects);
}

/** Its leg's row is locked, and mostly changes anyway, so there a receipt costs no row and no index entry. */
function keeping(progress: Progress, receipt: Receipt, receivedAt: string): Progress {
  const { backendTxId, ...rest } = receipt;
  const { legs, transmissions } = progress;
  const answered = transmissions.find((each) => each.backendTxId === backendTxId);
  const isRepeat = (known: Receipt): boolean =>
    contentHash({ ...known, receivedAt }) === contentHash({ ...receipt, receivedAt });
  if (!answered || answered.receipts.some(isRepeat)) return progress;
  const ordinal = transmissions.filter(({ leg }) => leg === answered.leg).indexOf(answered) + 1;
  const withReceipt = (leg: Leg): Leg => ({ ...leg, receipts: [...(leg.receipts ?? []), [ordinal, receivedAt, rest]] });
  return { legs: legs.map((each) => (each.leg === answered.leg ? withReceipt(each) : each)), transmissions };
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
  const backendTxIds = arrivals.map(({ receipt }) => receipt.backendTxId);
  const locked = await lockStandings(tx, first, backendTxIds);
  const owners = new Map(
    locked.flatMap(({ tenantId, integrationId, transmissions }) =>
      transmissions.map(({ backendTxId }) => [backendTxId, { tenantId, integrationId }]),
    ),
  );
  const matched = arrivals.flatMap(({ receipt, requestId, receivedAt }): LedgerEvent[] => {
    const owner = owners.get(receipt.backendTxId);
    return owner ? [{ step: { kind: "receipt", receipt }, actor: "network", requestId, receivedAt, ...owner }] : [];
  });
  const unmatched = arrivals
    .filter(({ receipt }) => !owners.has(receipt.backendTxId))
    .map(({ receipt, receivedAt }) => ({
      backendTxId: receipt.backendTxId,
      fingerprint: contentHash(receipt).slice(0, 32),
      receipt: { ...receipt, receivedAt },
      isMatched: false,
      receivedAt,
    }));
  return [
    tables.insertRows("receipts", unmatched, ["backendTxId", "fingerprint", "receipt", "isMatched", "receivedAt"], {
      onConflict: (conflict) => conflict.doNothing(),
    }),
    writesAfter(ledger, locked, [...first, ...matched]),
  ];
}
