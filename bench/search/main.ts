import { rm } from "node:fs/promises";
import type { FacetName, SearchFilter } from "@falaj/contracts/reporting";
import { chunks, createDatabase, createLogger, migrateService, openPostgres, type Storage } from "@falaj/platform";
import { cursorAfter } from "../../services/reporting/src/search/cursor.ts";
import { countDocuments, listDocuments } from "../../services/reporting/src/search/find.ts";
import { indexDocuments } from "../../services/reporting/src/search/index-documents.ts";
import { reportingService } from "../../services/reporting/src/service.ts";
import { draftReturn } from "../../services/reporting/src/vat-return/draft.ts";
import { postgresServer, query } from "../../tests/real/servers/postgres.ts";
import { scratchFolder } from "../../tests/real/servers/scratch-folder.ts";
import { race, type Timer, timerOf } from "../measure.ts";
import { figure, table, target } from "../table.ts";
import { documentAt, numberOf, trnOf } from "./documents.ts";

interface Case {
  readonly filter: SearchFilter;
  readonly facets?: FacetName[];
  readonly isDeep?: boolean;
  readonly upTo?: number;
  /** Shown for what it costs: it visits every match, so it grows with them. */
  readonly hasNoTarget?: boolean;
}

const CASES: Record<string, Case> = {
  "First page, no filter": { filter: {} },
  "Cursor page, 90% deep": { filter: {}, isDeep: true },
  "One buyer's TRN": { filter: { buyerTrn: trnOf(42) } },
  "Failed documents": { filter: { state: "failed" } },
  "A quarter's outbound credit notes": {
    filter: {
      direction: "outbound",
      docType: "tax-credit-note",
      issueDateFrom: "2026-04-01",
      issueDateTo: "2026-06-30",
    },
  },
  "Outbound, with three facets": { filter: { direction: "outbound" }, facets: ["state", "docType", "currency"] },
  "`q`: part of a number": { filter: { q: numberOf(7351).slice(-6) } },
  "`q`: an Arabic name, on 1 document in 500": { filter: { q: "النخيل" } },
  "`q`: an Arabic word, on 1 document in 5, with `countUpTo=1000`": { filter: { q: "للتجارة" }, upTo: 1000 },
  "The same with its exact total": { filter: { q: "للتجارة" }, hasNoTarget: true },
};

const tenantId = "bench";

async function fill(serverUrl: string, count: number): Promise<Storage> {
  await query(serverUrl, `CREATE DATABASE search_${count}`);
  const storage = openPostgres(
    { url: new URL(`search_${count}`, serverUrl).href, poolSize: 4 },
    createLogger("silent"),
  );
  await migrateService(storage.pool, reportingService());
  const db = createDatabase(storage.pool);
  for (const indexes of chunks([...Array(count).keys()], 500)) {
    const documents = indexes.map((index) => ({ tenantId, document: documentAt(index, count) }));
    await db.transaction((tx) => indexDocuments(tx, documents));
  }
  // What autovacuum would have done during the year.
  await storage.pool.query("VACUUM ANALYZE");
  return storage;
}

/** A page of 50 with its total, as `GET /documents` asks for it, but without the constant cost of HTTP. */
function searching({ pool }: Storage, count: number, { filter, facets = [], isDeep, upTo }: Case): Timer {
  const finder = { db: createDatabase(pool), overdueAfterMs: 0 };
  const cursor = isDeep ? cursorAfter(documentAt(count / 10, count)) : null;
  return timerOf(async () => {
    const [listing, { total }] = await Promise.all([
      listDocuments(finder, { tenantId, filter, cursor, limit: 50 }),
      countDocuments(finder, { tenantId, filter, facets, upTo }),
    ]);
    const isRight = listing.kind === "page" && total > 0 && listing.items.length === Math.min(total, 50);
    if (!isRight) throw new Error(`${JSON.stringify(filter)} gave a wrong page.`);
  });
}

function drafting({ pool }: Storage, count: number): Timer {
  const db = createDatabase(pool);
  return timerOf(async () => {
    const { boxes } = await draftReturn(db, { tenantId, from: "2026-04-01", to: "2026-06-30" });
    // A quarter of the documents, most of them sales with 10.00 of VAT.
    if (Number(boxes["1b"].vat) < count) throw new Error("The return lacks documents.");
  });
}

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
try {
  const [small, large] = await Promise.all([fill(postgres.url, 10_000), fill(postgres.url, 100_000)]);
  const rows: string[][] = [];
  for (const [name, each] of Object.entries(CASES)) {
    const timers = { small: searching(small, 10_000, each), large: searching(large, 100_000, each) };
    const ms = await race(timers, { rounds: 7, budgetMs: 100 });
    const ratio = ms.large / ms.small;
    const result = each.hasNoTarget ? ["none", figure(ratio), ""] : target(name, ratio, "at most", 3).slice(1);
    rows.push([name, figure(ms.small), figure(ms.large), ...result]);
  }
  const ms = await race(
    { small: drafting(small, 10_000), large: drafting(large, 100_000) },
    { rounds: 7, budgetMs: 100 },
  );
  const name = "A quarter's VAT return";
  rows.push([name, figure(ms.small), figure(ms.large), ...target(name, ms.large / ms.small, "at most", 3).slice(1)]);
  const header = ["Search", "10,000 documents, ms", "100,000 documents, ms", "Target ratio", "Ratio", "Result"];
  console.log(table("Search on PostgreSQL: a page of 50 and its total, which is exact unless said", header, rows));
  await Promise.all([small.close(), large.close()]);
} finally {
  await postgres.stop();
  await rm(folder, { recursive: true, force: true });
}
