import type { Event, LegState } from "@falaj/contracts";
import type { CallbackEvent } from "@falaj/contracts/callbacks";

export const CAUSE_TYPES = ["document.received", "document.rejected", "leg.changed", "outage.declared"] as const;
export type Cause = Event<(typeof CAUSE_TYPES)[number]>;

const TYPE_OF_STATE: Record<LegState, CallbackEvent["type"] | undefined> = {
  PENDING: undefined,
  DELIVERED: "outbound-delivered",
  TRANSMISSION_FAILED: "outbound-failed",
  REPORTED: "reporting-reported",
  REPORTING_FAILED: "reporting-failed",
};

/** What a tenant is told of an event, if anything. It keeps the event's id, so a repeat could never look new. */
export function envelopeOf(cause: Cause, document: CallbackEvent["document"]): CallbackEvent | undefined {
  const { id, tenantId, occurredAt } = cause;
  const integrationId = cause.type === "outage.declared" ? null : cause.data.document.integrationId;
  const type = typeOf(cause);
  const failure = cause.type === "leg.changed" ? cause.data.failure : undefined;
  return type && { schemaVersion: 1, id, tenantId, integrationId, type, occurredAt, ...failure, document };
}

function typeOf(cause: Cause): CallbackEvent["type"] | undefined {
  switch (cause.type) {
    case "document.received":
      return "inbound-document";
    case "document.rejected":
      return "inbound-rejected";
    case "outage.declared":
      return "fta-outage";
    case "leg.changed":
      return TYPE_OF_STATE[cause.data.state];
  }
}
