import type { Api } from "@falaj/contracts";
import type { CallbackEvent } from "@falaj/contracts/callbacks";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { type Logger, newId, type Row } from "@falaj/platform";
import type { Tables } from "#tables";

export const ENVELOPE_COLUMNS = ["id", "type", "integrationId", "occurredAt", "fields"] as const;
export type StoredEnvelope = Pick<Row<Tables["events"]>, (typeof ENVELOPE_COLUMNS)[number]>;

export interface InvoiceSource {
  readonly ledger: Pick<Api<typeof ledgerContract>, "getInvoices">;
  readonly log: Logger;
}

/**
 * Puts a tenant's envelopes together, in order, each with its invoice from the ledger. An event's body never
 * changes, so neither may these fields or their order.
 */
export async function envelopesOf(
  { ledger, log }: InvoiceSource,
  tenantId: string,
  stored: readonly StoredEnvelope[],
): Promise<CallbackEvent[]> {
  const envelopes = stored.map(({ id, integrationId, type, occurredAt, fields }): CallbackEvent => {
    const envelope = {
      schemaVersion: 1,
      id,
      tenantId,
      integrationId,
      type,
      occurredAt: occurredAt.toISOString(),
    } as const;
    return fields === null ? envelope : { ...envelope, ...JSON.parse(fields) };
  });
  const lacking = envelopes.filter(({ type, document }) => type === "inbound-document" && !document);
  if (lacking.length === 0) return envelopes;

  const integrationIds = lacking.flatMap(({ integrationId }) => integrationId ?? []);
  const found = await ledger.getInvoices({ tenantId, integrationIds }, { requestId: newId() });
  const invoices = new Map(found.map(({ integrationId, invoice }) => [integrationId, invoice]));
  for (const envelope of lacking) {
    const { id: eventId, integrationId } = envelope;
    envelope.document = invoices.get(integrationId ?? "");
    // A restore can take a document away. To fail would stop the feed at this event for ever.
    if (!envelope.document) log.error({ tenantId, eventId, integrationId }, "the ledger lacks an event's invoice");
  }
  return envelopes;
}

/** The first of them, up to the one that takes them to `most` bytes. */
export function firstUpTo<Item extends { bytes: number | null }>(most: number, items: readonly Item[]): Item[] {
  let size = 0;
  return items.filter(({ bytes }) => {
    const fits = size < most;
    size += bytes ?? 0;
    return fits;
  });
}

/** A ping is no part of the feed, so its number lies below every cursor: the random end of its id. */
export function sequenceOfPing(id: string): number {
  return -1 - Number.parseInt(id.slice(-12), 16);
}
