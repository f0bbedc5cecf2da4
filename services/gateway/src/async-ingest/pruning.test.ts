import { readFileSync } from "node:fs";
import { productPath, sql } from "@falaj/platform";
import { eventually, startForTest } from "@falaj/platform/testing";
import { expect, onTestFinished, test } from "vitest";
import { tables } from "#tables";
import { IngestJobs } from "./jobs.ts";
import { pruningWorkers } from "./pruning.ts";

const MIGRATION = productPath("services/gateway/prisma/migrations/20270102094600_old_bodies/migration.sql");
const statuses = ["done", "failed", "invalid", "processing", "queued"];
const body = Buffer.from("{}");

async function startWith(prepare) {
  const create = async (context) => {
    await prepare(context);
    return { workers: pruningWorkers(context) };
  };
  const { db, stop } = await startForTest([{ name: "gateway", folder: "services/gateway", create }]);
  onTestFinished(stop);
  return db;
}

test("a finished job keeps its answer but not its body, be it old or new; a file job goes after 90 days", async () => {
  const aJob = { tenantId: "demo", actor: "erp", isHuman: false, body, requestId: "r" };
  const old = Array.from({ length: 1100 }, (_, index) => ({
    ...aJob,
    messageId: `${index}`,
    status: statuses[index % 5],
  }));
  const aFile = (id, status, days) => ({ id, status, createdAt: new Date(Date.now() - days * 86_400_000) });
  const files = [aFile("old", "done", 91), aFile("stuck", "running", 91), aFile("young", "done", 89)];
  let jobs;
  const db = await startWith(async (context) => {
    jobs = new IngestJobs(context);
    await context.db.transaction(async (tx) => {
      await tx.write(
        tables.insertRows("ingestJobs", old, ["messageId", "tenantId", "status", "body", "actor", "isHuman"]),
        tables
          .insertInto("fileJobs")
          .values(files.map((file) => ({ ...file, tenantId: "demo", name: "", actor: "", options: {} }))),
      );
      await tx.query(sql`SET LOCAL search_path TO gateway`);
      await tx.query(sql.raw(readFileSync(MIGRATION, "utf8")));
    });
  });
  const withBodies = () =>
    db.query(sql`SELECT status, count(*) FROM gateway.ingest_jobs WHERE body IS NOT NULL GROUP BY 1 ORDER BY 1`);
  const unfinished = ["failed", "processing", "queued"].map((status) => ({ status, count: 220 }));
  await eventually(async () => {
    expect(await db.query(tables.selectFrom("jobs").select("id"))).toEqual([{ id: "day 1" }]);
    expect(await db.query(tables.selectFrom("fileJobs").select("id").orderBy("id"))).toEqual([
      { id: "stuck" },
      { id: "young" },
    ]);
  });
  expect(await withBodies()).toEqual(unfinished);

  const ends = [
    { messageId: "a", status: "invalid", integrationId: null, result: { violations: [] }, error: null },
    { messageId: "b", status: "done", integrationId: "INV/1", result: { kind: "conflict" }, error: null },
    { messageId: "c", status: "failed", integrationId: null, result: null, error: "The ledger is down." },
  ];
  for (const { messageId } of ends) await jobs.accept({ ...aJob, messageId });
  await db.write(jobs.record(ends));
  expect(await withBodies()).toEqual(unfinished.with(0, { status: "failed", count: 221 }));
  for (const end of ends) expect(await jobs.status("demo", end.messageId)).toEqual(end);
});
