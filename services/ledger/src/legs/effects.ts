import type { Event } from "@falaj/contracts";
import type { DocumentKey } from "@falaj/contracts/ledger";
import { insertRows, type NewJob, newEvent, sql, type Write } from "@falaj/platform";
import { type Document, keyOf, summaryOf } from "../documents/document.ts";
import type { Ledger } from "../ledger.ts";
import type { Leg, Progress, Transmission } from "./transition.ts";

export interface Move {
  readonly document: Document;
  readonly before: Progress;
  readonly after: Progress;
  readonly actor: string;
  readonly requestId: string;
  /** Whether the access point may already know a report that we have not yet asked for, as after a restore. */
  readonly mayBeKnown: boolean;
}

export interface Effects {
  readonly legs: readonly (DocumentKey & Leg)[];
  readonly transmissions: readonly (DocumentKey & Transmission & { ordinal: number })[];
  readonly dispatches: readonly NewJob<{ integrationId: string }>[];
  readonly events: readonly Event[];
}

/** What follows from one move of a document's legs. */
export function effectsOf({ document, before, after, actor, requestId, mayBeKnown }: Move): Effects {
  const { tenantId, integrationId, size } = document;
  const changedLegs = after.legs.filter((leg) => !before.legs.includes(leg));
  const opened = after.transmissions.slice(before.transmissions.length);

  const legEvents = changedLegs.map(({ leg, state, reopenEpoch }) => {
    const previousState = before.legs.find((each) => each.leg === leg)?.state ?? null;
    const data = { document: summaryOf(document, after.legs), leg, state, previousState, reopenEpoch, actor };
    return newEvent("leg.changed", { tenantId, subject: integrationId, requestId }, data);
  });
  return {
    legs: changedLegs.map((leg) => ({ tenantId, integrationId, ...leg })),
    transmissions: opened.map((transmission) => {
      const ordinal = after.transmissions.filter(({ leg }) => leg === transmission.leg).length;
      return { tenantId, integrationId, ordinal, ...transmission };
    }),
    dispatches: opened
      .filter(({ leg }) => leg === "TRANSPORT")
      .map(({ backendTxId }) => ({ tenantId, id: backendTxId, payload: { integrationId }, bytes: size, requestId })),
    events: [
      // The first leg is told by the event of the document itself.
      ...(before.legs.length > 0 ? legEvents : []),
      ...opened.flatMap((transmission) => reportRequests(document, transmission, { requestId, overdue: mayBeKnown })),
    ],
  };
}

/** None for the invoice's own transmission. */
export function reportRequests(
  { tenantId, integrationId, reporterId, reportOnly, envelopeId, rejected, size }: Document,
  { leg, backendTxId }: Transmission,
  { requestId, overdue }: { requestId: string; overdue: boolean },
): Event[] {
  if (leg === "TRANSPORT") return [];
  const data = {
    integrationId,
    backendTxId,
    leg,
    reporterId,
    documentTxId: reportOnly ? null : envelopeId,
    rejected,
    size,
    overdue,
  };
  return [newEvent("report.requested", { tenantId, subject: integrationId, requestId }, data)];
}

const KEY = { tenantId: "text", integrationId: "text", leg: "text" } as const;
const LEG_COLUMNS = { ...KEY, state: "text", changes: "int", reopenEpoch: "int", appliedReopenIds: "json" } as const;
const TRANSMISSION_COLUMNS = { ...KEY, backendTxId: "text", ordinal: "int", network: "text" } as const;

const replaceLeg = sql`
  ON CONFLICT (tenant_id, integration_id, leg) DO UPDATE
  SET state = excluded.state, changes = excluded.changes, reopen_epoch = excluded.reopen_epoch,
      applied_reopen_ids = excluded.applied_reopen_ids, updated_at = now(), asked_at = now()`;

export function writesOf({ accessPoint: { network }, dispatch, outbox }: Ledger, effects: readonly Effects[]): Write {
  const latestLegs = new Map(effects.flatMap(({ legs }) => legs).map((leg) => [`${leg.leg} ${keyOf(leg)}`, leg]));
  const transmissions = effects.flatMap((each) => each.transmissions).map((each) => ({ ...each, network }));
  return [
    insertRows(sql`ledger.legs`, [...latestLegs.values()], LEG_COLUMNS, replaceLeg),
    insertRows(sql`ledger.transmissions`, transmissions, TRANSMISSION_COLUMNS),
    dispatch.add(effects.flatMap(({ dispatches }) => dispatches)),
    outbox.add(effects.flatMap(({ events }) => events)),
  ];
}
