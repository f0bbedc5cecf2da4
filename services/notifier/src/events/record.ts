import { type Queryable, type Subscription, subscription } from "@falaj/platform";
import { type DeliveryQueue, openDeliveries } from "../deliveries/deliveries.ts";
import { findTargets } from "../targets/targets.ts";
import { CAUSE_TYPES, type Cause, envelopeOf } from "./envelopes.ts";
import { appendToFeeds } from "./feed.ts";
import { bytesOf, fetchInvoices, type Invoices, type Ledger } from "./invoices.ts";

/** Puts what a tenant should hear of into its feed and, if it has a target, on its way there. */
export function recordEvents(queue: DeliveryQueue, ledger: Ledger): Subscription {
  return subscription({
    name: "callbacks",
    types: CAUSE_TYPES,
    bytesOf,
    prepare: (causes) => fetchInvoices(ledger, causes),
    apply: (tx, causes, invoices) => record(tx, queue, causes, invoices),
  });
}

async function record(
  tx: Queryable,
  queue: DeliveryQueue,
  causes: readonly Cause[],
  invoices: Invoices,
): Promise<void> {
  const told = causes.flatMap((cause) => {
    const envelope = envelopeOf(cause, invoices.get(cause.id));
    return envelope ? [{ envelope, requestId: cause.requestId, bytes: bytesOf(cause) }] : [];
  });
  if (told.length === 0) return;

  const envelopes = told.map(({ envelope }) => envelope);
  const found = await findTargets(tx, [...new Set(envelopes.map(({ tenantId }) => tenantId))]);
  const targets = new Map(found.map((target) => [target.tenantId, target]));
  const due = told.flatMap(({ envelope: { tenantId, id, occurredAt }, ...job }) => {
    const target = targets.get(tenantId);
    // An event can reach us late. What happened before a save is history to the saved target.
    const isForTarget = target?.enabled && new Date(occurredAt) >= target.savedAt;
    return isForTarget ? [{ tenantId, id, targetVersion: target.version, ...job }] : [];
  });
  await tx.write(await appendToFeeds(tx, envelopes), openDeliveries(queue, due));
}
