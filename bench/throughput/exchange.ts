import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { type Session, until } from "@falaj/tests/harness";
import { type Buyer, envelopeTo, post, type Round, targetOf } from "./load.ts";
import type { AtEnd, Product } from "./stages.ts";

/** The clock stops when each invoice has been called back as delivered and as reported, and is in the audit chains. */
export type Exchange = (count: number, buyer?: Buyer) => Promise<Round>;

/** The admission and three changes of its legs; the buyer's copy is received and reported. */
const recordsPerInvoice = { seller: 4, buyer: 2 };

/** An ERP that takes callbacks, and follows its invoices all the way. */
export async function exchangeWith(atEnd: AtEnd, { falaj }: Product): Promise<Exchange> {
  const heard = new Set<string>();
  const erp = createServer(async (request, response) => {
    const { type, integrationId } = (await json(request)) as { type: string; integrationId: string };
    if (type === "outbound-delivered" || type === "reporting-reported") heard.add(`${type} ${integrationId}`);
    response.end();
  }).listen(0, "127.0.0.1");
  atEnd(() => erp.close().closeAllConnections());
  await once(erp, "listening");

  const url = `http://127.0.0.1:${(erp.address() as AddressInfo).port}/`;
  const chains = { seller: falaj.tenant("demo"), buyer: falaj.tenant("demo-buyer") };
  await chains.seller.admin.put("/callbacks", { url, expectedVersion: 0 });
  await until(
    () => chains.seller.auditor.get("/audit?action=callbacks.saved"),
    ({ body }) => body.items.length > 0,
  );
  const sellerGains = await followChain(chains.seller.auditor);
  const buyerGains = await followChain(chains.buyer.auditor);

  return (count, buyer = "stranger") => {
    heard.clear();
    return post(targetOf(falaj), envelopeTo(buyer), count, async () => {
      while (heard.size < 2 * count) await setTimeout(20);
      await sellerGains(count * recordsPerInvoice.seller);
      if (buyer !== "stranger") await buyerGains(count * recordsPerInvoice.buyer);
    });
  };
}

/** Gives a way to wait until a chain has grown by so many records, and no more. */
async function followChain(auditor: Session): Promise<(records: number) => Promise<void>> {
  let length: number = (await auditor.get("/audit/verify")).body.length;
  const fromLast = async (): Promise<unknown[]> => (await auditor.get(`/audit?after=${length - 1}&limit=2`)).body.items;
  return async (records) => {
    length += records;
    const found = await until(fromLast, (items) => items.length > 0, 600_000);
    assert.equal(found.length, 1, "The chain has more records than the benchmark waits for.");
  };
}
