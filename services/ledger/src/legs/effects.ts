import type { Event, Network } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { dbNow, excluded, type NewJob, newEvent, type Write } from "@falaj/platform";
import { tables } from "#tables";
import { type Document, keyOf, summaryOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import { failureOf } from "./failure.ts";
import type { StoredTransmission } from "./standing.ts";
import { isReport, type Leg, type Progress, type Transmission } from "./transition.ts";

export interface Move extends DocumentKey {
  /** Null for an answer, of which no tenant hears. */
  readonly document: Document | null;
  /** What began on one network stays on it. */
  readonly network: Network;
  readonly before: Progress;
  readonly after: Progress;
  readonly actor: string;
  readonly requestId: string;
  /** For the transmissions that it opens. */
  readonly delayMs?: number;
}

interface NewTransmission extends DocumentKey, Pick<StoredTransmission, "backendTxId" | "leg" | "network" | "state"> {
  readonly ordinal: number;
  readonly envelope?: Uint8Array;
  readonly fallback?: Uint8Array;
}

export interface Effects {
  readonly legs: readonly (DocumentKey & Leg)[];
  readonly transmissions: readonly NewTransmission[];
  readonly dispatches: readonly NewJob<null>[];
  readonly events: readonly Event[];
}

/** What follows from one move of some legs. */
export function effectsOf({
  tenantId,
  integrationId,
  document,
  network,
  before,
  after,
  actor,
  requestId,
  delayMs,
}: Move): Effects {
  const changedLegs = after.legs.filter((leg) => !before.legs.includes(leg));
  const opened = after.transmissions.slice(before.transmissions.length);

  // The first leg is told by the event of the document itself.
  const legEvents = changedLegs.flatMap((changed) => {
    const { leg, state, reopenEpoch } = changed;
    const previousState = before.legs.find((each) => each.leg === leg)?.state ?? null;
    if (!document || leg === "ANSWER" || before.legs.length === 0 || state === previousState) return [];
    const data = { document: summaryOf(document, after.legs), leg, state, previousState, reopenEpoch, actor };
    const failure = failureOf(changed, after.transmissions);
    return newEvent(
      "leg.changed",
      { tenantId, subject: integrationId, requestId },
      failure ? { ...data, failure } : data,
    );
  });
  // A report that is to wait is asked for by the sweeper.
  const requests = delayMs ? [] : opened.flatMap((transmission) => reportRequests(document, transmission, requestId));
  return {
    legs: changedLegs.map((leg) => ({ tenantId, integrationId, ...leg })),
    transmissions: opened.map(({ backendTxId, leg }) => {
      const ordinal = after.transmissions.filter((each) => each.leg === leg).length;
      const state = isReport(leg) ? "unwritten" : "queued";
      return { tenantId, integrationId, backendTxId, leg, ordinal, network, state };
    }),
    dispatches: opened
      .filter(({ leg }) => !isReport(leg))
      .map(({ backendTxId: id }) => ({ tenantId, id, payload: null, bytes: document?.size, requestId, delayMs })),
    events: [...legEvents, ...requests],
  };
}

/** Asks the reporting service for a report's bytes. None for any other transmission. */
export function reportRequests(
  document: Document | null,
  { leg, backendTxId }: Transmission,
  requestId: string,
): Event[] {
  if (!document || !isReport(leg)) return [];
  const { tenantId, integrationId, reporterId, reportOnly, envelopeId, rejected, size } = document;
  const documentTxId = reportOnly ? null : envelopeId;
  const data = { integrationId, backendTxId, leg, reporterId, documentTxId, rejected, size, overdue: true };
  return [newEvent("report.requested", { tenantId, subject: integrationId, requestId }, data)];
}

const KEY = ["tenantId", "integrationId", "leg"] as const;
const CHANGING = ["state", "changes", "reopenEpoch", "appliedReopenIds", "receipts"] as const;

const saveLegs = tables.inserter("legs", [...KEY, ...CHANGING], {
  onConflict: (conflict) =>
    conflict.columns(KEY).doUpdateSet((eb) => {
      // A receipt may leave the state as it is.
      const ifChanged = (time: "legs.updatedAt" | "legs.askedAt") =>
        eb.case().when("legs.changes", "=", eb.ref("excluded.changes")).then(eb.ref(time)).else(dbNow).end();
      return { ...excluded(CHANGING), updatedAt: ifChanged("legs.updatedAt"), askedAt: ifChanged("legs.askedAt") };
    }),
});

const insertTransmissions = tables.inserter("transmissions", [
  ...KEY,
  "backendTxId",
  "ordinal",
  "network",
  "state",
  "envelope",
  "fallback",
]);

export function writesOf({ dispatch, outbox }: Ledger, effects: readonly Effects[]): Write {
  const latestLegs = new Map(effects.flatMap(({ legs }) => legs).map((leg) => [`${leg.leg} ${keyOf(leg)}`, leg]));
  return [
    saveLegs([...latestLegs.values()]),
    insertTransmissions(effects.flatMap(({ transmissions }) => transmissions)),
    dispatch.add(effects.flatMap(({ dispatches }) => dispatches)),
    outbox.add(effects.flatMap(({ events }) => events)),
  ];
}
