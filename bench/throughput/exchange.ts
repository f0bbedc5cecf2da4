import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Falaj } from "@falaj/tests/harness";
import { query } from "../../tests/real/servers/postgres.ts";
import { envelopeTo, post, type Round, type Target } from "./load.ts";

export interface Exchange {
  /** Stops the clock when each invoice has been called back as delivered and as reported, and no work is left. */
  round(count: number, buyer?: "stranger" | "demo-buyer"): Promise<Round>;
  close(): void;
}

export async function targetOf(falaj: Falaj): Promise<Target> {
  return { url: falaj.credentials.baseUrl, headers: await falaj.tenant("demo").erp.headers() };
}

/** An ERP that takes callbacks, and follows its invoices all the way. */
export async function exchangeWith(falaj: Falaj, databaseUrl: string): Promise<Exchange> {
  const heard = new Set<string>();
  const erp = createServer(async (request, response) => {
    const { type, integrationId } = (await json(request)) as { type: string; integrationId: string };
    if (type === "outbound-delivered" || type === "reporting-reported") heard.add(`${type} ${integrationId}`);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(erp, "listening");
  const url = `http://127.0.0.1:${(erp.address() as AddressInfo).port}/`;
  await falaj.tenant("demo").admin.put("/callbacks", { url, expectedVersion: 0 });
  const target = await targetOf(falaj);

  /** An invoice has an admission and three changes of its legs in the chain, and the buyer's copy two more. */
  const recordsInChains = async (): Promise<number> => {
    const [row] = await query<{ length: string }>(
      databaseUrl,
      "SELECT sum((head->>'size')::int) AS length FROM audit.chains",
    );
    return Number(row?.length);
  };

  return {
    round: async (count, buyer = "stranger") => {
      heard.clear();
      const records = (await recordsInChains()) + count * (buyer === "stranger" ? 4 : 6);
      return post(target, envelopeTo(buyer), count, async () => {
        while (heard.size < 2 * count) await setTimeout(20);
        while ((await recordsInChains()) < records) await setTimeout(200);
      });
    },
    close: () => erp.close().closeAllConnections(),
  };
}
