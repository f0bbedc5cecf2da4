import type { Event, LegState } from "@falaj/contracts";
import { type Subscription, subscription } from "@falaj/platform";
import type { Audit } from "../audit.ts";
import { append } from "./append.ts";
import type { Entry } from "./links.ts";

const TYPES = [
  "document.admitted",
  "document.received",
  "document.rejected",
  "leg.changed",
  "action.performed",
] as const;
const FAILURES: readonly LegState[] = ["TRANSMISSION_FAILED", "REPORTING_FAILED"];

export function recordEvents(audit: Audit): Subscription {
  return subscription({
    name: "chain",
    types: TYPES,
    prepare: () => audit.partitions.open(),
    apply: (tx, events, year) => {
      const oldestFirst = events.toSorted((one, other) => (one.id < other.id ? -1 : 1));
      return append(audit, tx, year, oldestFirst.map(entryOf));
    },
  });
}

function entryOf({ tenantId, occurredAt, type, data }: Event<(typeof TYPES)[number]>): Entry {
  if (type === "action.performed") return { ...data, tenantId, occurredAt };
  const about = {
    tenantId,
    occurredAt,
    actor: beginningOf(data.actor),
    action: type,
    resource: data.document.integrationId,
  };
  if (type === "leg.changed") {
    const { leg, state, previousState, reopenEpoch } = data;
    const outcome = FAILURES.includes(state) ? "failure" : "success";
    return { ...about, outcome, details: { leg, state, previousState, reopenEpoch } };
  }
  const { xmlSha256, rulePackId, document } = data;
  const { invoiceId, uuid, docType, creditNoteReasonCode, adjustmentEventDate } = document.header;
  const stated = Object.entries({ invoiceId, uuid, docType, creditNoteReasonCode, adjustmentEventDate });
  const header = Object.fromEntries(stated.map(([name, value]) => [name, value && beginningOf(value)]));
  return {
    ...about,
    outcome: type === "document.rejected" ? "failure" : "success",
    details: { xmlSha256, rulePackId, ...header },
  };
}

/** A supplier's field may be megabytes long, and records are read by the thousand. `xmlSha256` pins all of it. */
function beginningOf(text: string): string {
  return text.slice(0, 500);
}
