import { randomUUID } from "node:crypto";
import { envelopeOf, type Invoice, sbdhOf } from "@falaj/invoice";
import { aBuyer, aSeller } from "@falaj/invoice/testing";
import { writeInvoice } from "@falaj/ubl";
import { documentTypeOf, wrapInSbdh } from "@falaj/ubl/sbdh";
import { serializeXml } from "@falaj/xml";
import type { Falaj, Tenant } from "./falaj.ts";
import { until } from "./session.ts";

export const supplier = { endpoint: { scheme: "0235", value: "1777000111" }, taxRegistrationId: "177700011100003" };

const CATEGORIES = {
  S: { itemTaxRate: "5" },
  Z: { itemTaxRate: "0" },
  E: { itemTaxExemptionReasonCode: "DL8.46.2" },
  O: {},
  AE: { itemTaxRate: "5", goodsTypeCode: "DL8.48.8.2", itemGtin: "6291041500213" },
};

export function aDraftLine(price: string, category: keyof typeof CATEGORIES = "S", changes = {}): object {
  const item = { itemName: "Pump", itemDescription: "Cast iron", quantity: "1", unitOfMeasureCode: "H87" };
  return { ...item, itemNetPrice: price, itemTaxCategoryCode: category, ...CATEGORIES[category], ...changes };
}

export function creditOf(id: string): object {
  const reason = { creditNoteReasonCode: "DL8.61.1.A", paymentDueDate: undefined };
  return { documentKind: "tax-credit-note", ...reason, precedingInvoices: [{ id }] };
}

/** One tenant's sales and purchases, with the amounts filled in by the calculator. */
export function booksOf(falaj: Falaj, tenant: Tenant) {
  const complete = async (draft: object): Promise<Invoice> => {
    const { status, body } = await tenant.erp.post("/calculate/invoice", {
      id: `N-${randomUUID().slice(0, 8)}`,
      uuid: randomUUID(),
      documentKind: "tax-invoice",
      issueDate: "2026-11-16",
      paymentDueDate: "2027-06-30",
      paymentMeansTypeCode: "30",
      payeeFinancialAccountId: "AE460090000000123456789",
      currencyCode: "AED",
      lines: [aDraftLine("4000")],
      ...draft,
    });
    if (status !== 200) throw new Error(JSON.stringify(body));
    return body.invoice;
  };
  const aPurchase = (draft = {}): Promise<Invoice> =>
    complete({ seller: aSeller(supplier), buyer: aBuyer(tenant.party), ...draft });

  /** As an access point announces it. Gives its id, once the ledger has it. */
  const announce = async (wrapped: Buffer): Promise<string> => {
    const backendTxId = randomUUID();
    await falaj.webhook("inbound", { backendTxId, document: wrapped.toString("base64") });
    const read = () => falaj.operator.get(`/ops/inbound/documents?backendTxId=${backendTxId}`);
    return (await until(read, ({ body }) => body.items[0]?.integrationId)).body.items[0].integrationId;
  };
  const receive = (invoice: Invoice): Promise<string> => {
    const header = { ...sbdhOf(invoice), documentType: documentTypeOf(invoice), createdAt: new Date() };
    return announce(wrapInSbdh(serializeXml(writeInvoice(invoice)), { instanceId: randomUUID(), ...header }).bytes);
  };

  return {
    aPurchase,
    announce,
    receive,
    buy: async (draft = {}): Promise<string> => receive(await aPurchase(draft)),
    sell: async (draft = {}): Promise<string> => {
      const invoice = await complete({ seller: aSeller(tenant.party), buyer: aBuyer(), ...draft });
      const { status, body } = await tenant.erp.ingest(envelopeOf(invoice));
      if (status !== 201) throw new Error(JSON.stringify(body));
      return invoice.id;
    },
    /** The ids that a search finds, sorted. */
    find: async (query: string): Promise<string[]> =>
      (await tenant.erp.get(`/documents?limit=100&${query}`)).body.items
        .map(({ integrationId }) => integrationId)
        .sort(),
  };
}
