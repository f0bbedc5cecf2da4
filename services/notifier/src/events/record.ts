import type { Event, LegState } from "@falaj/contracts";
import type { CallbackEvent } from "@falaj/contracts/callbacks";
import { type Queryable, type Subscription, subscription } from "@falaj/platform";
import { type DeliveryQueue, storeEvents } from "../deliveries/deliveries.ts";
import { numberInFeeds } from "./feed.ts";

const CAUSE_TYPES = ["document.received", "document.rejected", "leg.changed", "outage.declared"] as const;
type Cause = Event<(typeof CAUSE_TYPES)[number]>;

const TYPE_OF_STATE: Record<LegState, CallbackEvent["type"] | undefined> = {
  PENDING: undefined,
  DELIVERED: "outbound-delivered",
  TRANSMISSION_FAILED: "outbound-failed",
  REPORTED: "reporting-reported",
  REPORTING_FAILED: "reporting-failed",
};

/** Puts what a tenant should hear of into its feed and, if it has a target, on its way there. */
export function recordEvents(queue: DeliveryQueue): Subscription {
  return subscription({ name: "callbacks", types: CAUSE_TYPES, apply: (tx, causes) => record(tx, queue, causes) });
}

async function record(tx: Queryable, queue: DeliveryQueue, causes: readonly Cause[]): Promise<void> {
  const told = causes.flatMap((cause) => {
    const type = typeOf(cause);
    if (!type) return [];
    // It keeps its cause's id, so a repeat could never look new.
    const { id, tenantId, occurredAt, requestId } = cause;
    const integrationId = cause.type === "outage.declared" ? null : cause.data.document.integrationId;
    const fields = cause.type === "leg.changed" && cause.data.failure ? JSON.stringify(cause.data.failure) : null;
    const bytes = cause.type === "document.received" ? cause.data.size : undefined;
    return [{ id, tenantId, occurredAt, requestId, type, integrationId, fields, bytes }];
  });
  if (told.length === 0) return;

  const events = (await numberInFeeds(tx, told)).map(({ event, sequence, target }) => {
    // An event can reach us late. What happened before a save is history to the saved target.
    const isForTarget = target && new Date(event.occurredAt) >= target.savedAt;
    return { ...event, sequence, targetVersion: isForTarget ? target.version : null };
  });
  await tx.write(storeEvents(queue, events));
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
