import type { Api } from "@falaj/contracts";
import type { CallbackEvent } from "@falaj/contracts/callbacks";
import type { ledgerContract } from "@falaj/contracts/ledger";
import { chunks, groupBy } from "@falaj/platform";
import type { Cause } from "./envelopes.ts";

export type Ledger = Pick<Api<typeof ledgerContract>, "getInvoices">;

/** By event id. */
export type Invoices = ReadonlyMap<string, CallbackEvent["document"]>;

const invoicesPerCall = 50;

/** Fetches the invoice of each received document, so that its envelope is whole before it is stored. */
export async function fetchInvoices(ledger: Ledger, causes: readonly Cause[]): Promise<Invoices> {
  const invoices = new Map<string, CallbackEvent["document"]>();
  const received = causes.filter((cause) => cause.type === "document.received");
  for (const [tenantId, events] of groupBy(received, (event) => event.tenantId)) {
    for (const batch of chunks(events, invoicesPerCall)) {
      const integrationIds = batch.map(({ data }) => data.document.integrationId);
      const found = await ledger.getInvoices({ tenantId, integrationIds }, { requestId: batch[0]?.requestId ?? "" });
      for (const { id, data } of batch) {
        const match = found.find(({ integrationId }) => integrationId === data.document.integrationId);
        if (!match) throw new Error(`The ledger has no invoice for ${data.document.integrationId}.`);
        invoices.set(id, match.invoice);
      }
    }
  }
  return invoices;
}
