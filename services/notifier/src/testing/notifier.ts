import { notifierContract } from "@falaj/contracts/callbacks";
import { ledgerContract } from "@falaj/contracts/ledger";
import { aSummary, documentData } from "@falaj/contracts/testing";
import { implement, newEvent, newId, newSecret } from "@falaj/platform";
import { eventually, startForTest } from "@falaj/platform/testing";
import { expect } from "vitest";
import { notifierService } from "../service.ts";

const requestId = "request-1";

/** The notifier on a real database. `dns` and `invoices` stand for the name servers and the ledger. */
export async function startNotifier() {
  const dns = new Map();
  const invoices = new Map();
  const ledger = implement(ledgerContract, {
    getInvoices: async ({ tenantId, integrationIds }) => {
      for (const id of integrationIds) if (invoices.get(id) instanceof Error) throw invoices.get(id);
      return integrationIds
        .filter((id) => invoices.has(id))
        .map((id) => ({ tenantId, integrationId: id, invoice: invoices.get(id) }));
    },
  });
  const env = { FALAJ_ENCRYPTION_KEY: newSecret(), FALAJ_NETWORK: "sandbox", FALAJ_CALLBACK_ALLOW_LOOPBACK: "1" };
  const service = notifierService({ resolve: async (name) => dns.get(name) ?? [] });
  const platform = await startForTest([service], { env, neighbours: [ledger] });
  return { ...platform, dns, invoices, aTenant: () => aTenant(platform) };
}

function aTenant(platform) {
  const tenantId = `tenant-${newId()}`;
  const ask = (name, input = {}) =>
    platform.calls.to(notifierContract)[name]({ tenantId, actor: "mariam", ...input }, { requestId });
  const anEvent = (type, data = {}, integrationId = "INV/1") =>
    newEvent(
      type,
      { tenantId, subject: integrationId, requestId },
      documentData({ document: aSummary({ integrationId }), ...data }),
    );
  return {
    tenantId,
    ask,
    anEvent,
    aLegChange: (state = "DELIVERED") => anEvent("leg.changed", { state }),
    save: async (url, change = {}) => (await ask("saveTarget", { url, expectedVersion: 0, ...change })).configuration,
    feed: (after = 0, limit = 100) => ask("listEvents", { after, limit }),
    /** Waits until the latest delivery has these fields. */
    delivery: (fields) =>
      eventually(async () => {
        const [latest] = await ask("listDeliveries");
        expect(latest).toMatchObject(fields);
        return latest;
      }),
  };
}
