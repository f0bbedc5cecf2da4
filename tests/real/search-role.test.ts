import { rm } from "node:fs/promises";
import { aSummary, withLegs } from "@falaj/contracts/testing";
import { createDatabase, createLogger, migrateService, openPostgres } from "@falaj/platform";
import { afterAll, expect, test } from "vitest";
import { countDocuments } from "../../services/reporting/src/search/find.ts";
import { indexDocuments } from "../../services/reporting/src/search/index-documents.ts";
import { reportingService } from "../../services/reporting/src/service.ts";
import { postgresServer, query } from "./servers/postgres.ts";
import { scratchFolder } from "./servers/scratch-folder.ts";

const folder = await scratchFolder();
const postgres = await postgresServer(folder);
await postgres.start();
await query(postgres.url, "CREATE ROLE reporting LOGIN PASSWORD 'test'; CREATE SCHEMA AUTHORIZATION reporting");

const url = Object.assign(new URL(postgres.url), { username: "reporting", password: "test" }).href;
const storage = openPostgres({ url, poolSize: 6 }, createLogger("silent"));
await migrateService(storage.pool, reportingService());
const db = createDatabase(storage.pool);

afterAll(async () => {
  await storage.close();
  await postgres.stop();
  await rm(folder, { recursive: true });
});

const index = (tenantId, documents) =>
  db.transaction((tx) =>
    indexDocuments(
      tx,
      documents.map((document) => ({ tenantId, document })),
    ),
  );
const count = (tenantId, filter, facets = []) =>
  countDocuments({ db, overdueAfterMs: 0 }, { tenantId, filter, facets });

test("a role that owns only its schema, and may add no extension, finds part of an Arabic name", async () => {
  await index("one", [aSummary({ header: { buyer: { name: "مؤسسة الإمارات" } } }), aSummary()]);
  expect(await count("one", { q: "امارات" })).toEqual({ total: 1 });
});

test("replicas that index the same documents at once leave the totals right", async () => {
  const documents = Array.from({ length: 50 }, () => aSummary(withLegs("partial", "PENDING")));
  const failed = documents.map((each) => ({ ...each, revision: 2, ...withLegs("failed", "TRANSMISSION_FAILED") }));
  await Promise.all([documents, failed, documents, failed, failed, documents].map((batch) => index("two", batch)));
  expect(await count("two", {}, ["state"])).toEqual({ total: 50, facets: { state: [{ value: "failed", count: 50 }] } });
});
