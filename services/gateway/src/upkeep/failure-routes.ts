import { countRetryableLegs, failuresContract, listFailedLegs } from "@falaj/contracts/failures";
import { countFailedIngestJobs, retryIngestJobs } from "@falaj/contracts/upkeep";
import { actionEvent, chunks, dbTime } from "@falaj/platform";
import { tables } from "#tables";
import type { Gateway } from "../gateway.ts";
import { type Served, serve } from "../http/index.ts";

const JOBS_PER_RETRY = 1000;
const JOBS_PER_STATEMENT = 20;

export function failureRoutes({ calls, db, ingestJobs, outbox, prisma }: Gateway): Served[] {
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
      const where = { status: "failed", tenantId };
      const { _count, _max } = await prisma.ingestJob.aggregate({ where, _count: true, _max: { queuedAt: true } });
      return { status: 200, body: { count: _count, until: _max.queuedAt?.toISOString() ?? null } };
    }),
    serve(retryIngestJobs, async ({ caller, body: { tenantId, until } }) => {
      const jobs = await db.query(
        tables
          .selectFrom("ingestJobs")
          .select(["tenantId", "messageId"])
          .where((eb) => eb.and({ status: "failed", tenantId }))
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
