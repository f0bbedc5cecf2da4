import { countRetryableLegs, failuresContract, listFailedLegs } from "@falaj/contracts/failures";
import { countFailedIngestJobs, retryIngestJobs } from "@falaj/contracts/upkeep";
import { actionEvent, chunks, dbTime, isoTimestamp } from "@falaj/platform";
import { tables } from "#tables";
import { MayBeIssued } from "../admission/number-series.ts";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

const JOBS_PER_RETRY = 1000;
const JOBS_PER_STATEMENT = 20;

const isSafe = tables.expressionsOn("ingestJobs")("error", "is distinct from", new MayBeIssued().message);
const failedJobs = (tenantId: string | undefined) =>
  tables.selectFrom("ingestJobs").where((eb) => eb.and({ status: "failed", tenantId }));

export function failureRoutes({ calls, db, ingestJobs, outbox }: Gateway): Served[] {
  const ledger = calls.to(failuresContract);
  return [
    serve(listFailedLegs, async ({ caller, query }) => ({
      status: 200,
      body: { items: await ledger.listFailedLegs(query, caller) },
    })),
    serve(countRetryableLegs, async ({ caller, query }) => ({
      status: 200,
      body: await ledger.countRetryableLegs(query, caller),
    })),

    serve(countFailedIngestJobs, async ({ query: { tenantId } }) => {
      const [counted] = await db.query(
        failedJobs(tenantId).select(({ fn }) => [
          fn.countAll<number>().filterWhere(isSafe).as("count"),
          isoTimestamp(fn.max("queuedAt").filterWhere(isSafe)).as("until"),
          fn
            .countAll<number>()
            .filterWhere((eb) => eb.not(isSafe))
            .as("leftOut"),
        ]),
      );
      return { status: 200, body: counted as NonNullable<typeof counted> };
    }),
    serve(retryIngestJobs, async ({ caller, body: { tenantId, until } }) => {
      const jobs = await db.query(
        failedJobs(tenantId)
          .select(["tenantId", "messageId"])
          .where(isSafe)
          .where("queuedAt", "<=", dbTime(until ?? "infinity"))
          .orderBy("queuedAt")
          .limit(JOBS_PER_RETRY),
      );
      for (const some of chunks(jobs, JOBS_PER_STATEMENT)) {
        const retries = some.map((job) => ({ ...caller, ...job }));
        await db.write(
          retries.map((retry) => ingestJobs.restart(retry)),
          outbox.add(retries.map((retry) => actionEvent(retry, "ingest.retried", retry.messageId))),
        );
      }
      return { status: 202, body: { retried: jobs.length } };
    }),
  ];
}
