import type { Api } from "@falaj/contracts";
import type { CallbackEvent } from "@falaj/contracts/callbacks";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { groupBy } from "@falaj/platform";
import type { Cause } from "./envelopes.ts";

export type Ledger = Pick<Api<typeof ledgerContract>, "getInvoices">;

/** By event id. */
export type Invoices = ReadonlyMap<string, CallbackEvent["document"]>;

/** About how much an event's invoice adds to its envelope. */
export function bytesOf(cause: Cause): number | undefined {
  return cause.type === "document.received" ? cause.data.size : undefined;
}

/** Fetches the invoice of each received document, so that its envelope is whole before it is stored. */
export async function fetchInvoices(ledger: Ledger, causes: readonly Cause[]): Promise<Invoices> {
  const invoices = new Map<string, CallbackEvent["document"]>();
  const received = causes.filter((cause) => cause.type === "document.received");
  for (const [tenantId, events] of groupBy(received, (event) => event.tenantId)) {
    const integrationIds = events.map(({ data }) => data.document.integrationId);
    const found = await ledger.getInvoices({ tenantId, integrationIds }, { requestId: events[0]?.requestId ?? "" });
    const byDocument = new Map(found.map(({ integrationId, invoice }) => [integrationId, invoice]));
    for (const { id, data } of events) {
      const invoice = byDocument.get(data.document.integrationId);
      if (!invoice) throw new Error(`The ledger has no invoice for ${data.document.integrationId}.`);
      invoices.set(id, invoice);
    }
  }
  return invoices;
}
