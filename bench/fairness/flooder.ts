// A process that floods when it is sent a sender, and on "stop" says how many requests of each kind were answered.
import { randomUUID } from "node:crypto";
import { Pool } from "undici";
import { ANY_TIME, csvOf, invoices, type Request, type Sender, send } from "./requests.ts";

export type Tally = Record<string, { connections: number; served: number; shed: number }>;

/** Each kind has its own connections, and each of those sends its next request as soon as it has an answer. */
function kindsOf({ party, invoiceId }: Sender): Record<string, [connections: number, ...(() => Request)[]]> {
  const [short, long] = [invoices(party, 2), invoices(party, 300)];
  const dry = invoices(party, 20, "invoice");
  const gets = (...paths: string[]) => paths.map((path) => () => ({ path }));
  const document = `/documents/${invoiceId}`;
  const year = new Date().getFullYear();
  const address = { addressLine1: "1 Dune Road", city: "Dubai", countrySubdivision: "DXB" };
  const partner = () => JSON.stringify({ name: randomUUID(), address });
  return {
    Ingest: [32, () => ({ path: "/ingest", body: short() })],
    "Ingest, 300 lines": [2, () => ({ path: "/ingest", body: long() })],
    "Async ingest": [8, () => ({ path: "/ingest/async", body: short() })],
    "Files of 100 invoices": [2, () => ({ path: "/ingest/file", ...csvOf(100) })],
    "Dry runs": [8, () => ({ path: "/validate/invoice", body: dry() })],
    "Dry runs of files": [2, () => ({ path: "/validate/file", ...csvOf(100) })],
    "Documents and events": [8, ...gets(document, `${document}/ubl`, "/events?limit=100")],
    Search: [8, ...gets("/documents?limit=100", "/documents?q=trading", "/documents?q=absent")],
    Reports: [
      8,
      ...gets(`/reports/vat?${ANY_TIME}`, `/reports/vat201?from=${year}-01-01&to=${year}-03-31`, "/reports/attention"),
    ],
    Exports: [
      3,
      ...gets(
        `/exports/documents.csv?${ANY_TIME}`,
        `/exports/lines.csv?${ANY_TIME}`,
        `/exports/documents.zip?${ANY_TIME}`,
      ),
    ],
    PDFs: [4, ...gets(`${document}/pdf`)],
    Audit: [4, ...gets("/audit?limit=100", "/audit/verify", `${document}/evidence`)],
    "Master data": [8, () => ({ path: "/partners", body: partner() }), ...gets("/partners", "/products", "/profile")],
  };
}

let stop: () => Promise<Tally>;

function flood(sender: Sender): void {
  const pool = new Pool(sender.url);
  const tally: Tally = {};
  let isFlooding = true;
  const loops = Object.entries(kindsOf(sender)).flatMap(([kind, [connections, ...requests]]) => {
    const counts = { connections, served: 0, shed: 0 };
    tally[kind] = counts;
    return Array.from({ length: connections }, async (_, first) => {
      for (let at = first; isFlooding; at++) {
        const request = requests[at % requests.length] as () => Request;
        counts[await send(pool, sender, request())]++;
      }
    });
  });
  stop = async () => {
    isFlooding = false;
    await Promise.all(loops);
    await pool.close();
    return tally;
  };
}

process.on("message", async (order: Sender | "stop") =>
  order === "stop" ? process.send?.(await stop()) : flood(order),
);
process.on("disconnect", () => process.exit());
process.send?.("ready");
