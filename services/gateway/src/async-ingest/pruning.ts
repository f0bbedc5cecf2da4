import { anyOf, type Claim, dbNowPlus, every, Queue, type ServiceContext, type Worker } from "@falaj/platform";
import { tables } from "#tables";
import { FINISHED } from "./jobs.ts";

/** The last `messageId` that has been looked at. */
type Cursor = string;

const JOBS_PER_BATCH = 500;
const KEEP_FILE_JOBS_MS = 90 * 86_400_000;

/** Takes from finished jobs what nobody will read again. */
export function pruningWorkers(context: ServiceContext): Worker[] {
  const { db, log } = context;
  const sweeps = new Queue<Cursor>(context, "old-bodies");
  const oldFileJobs = tables
    .deleteFrom("fileJobs")
    .where("status", "<>", "running")
    .where("createdAt", "<", dbNowPlus(-KEEP_FILE_JOBS_MS));
  return [
    sweeps.worker({ batchSize: 1, handle: (claim) => clearOldBodies(context, sweeps, claim) }),
    () => {
      const loop = every(6 * 3_600_000, () => db.write(oldFileJobs), log);
      loop.wake();
      return loop;
    },
  ];
}

/** Release 0.2.0 kept the body of an invalid or conflicting invoice. Each batch commits with the job for the next. */
async function clearOldBodies({ db }: ServiceContext, sweeps: Queue<Cursor>, claim: Claim<Cursor>): Promise<void> {
  for (const job of claim.jobs) {
    const batch = await db.query(
      tables
        .selectFrom("ingestJobs")
        .select("messageId")
        .where("messageId", ">", job.payload)
        .orderBy("messageId")
        .limit(JOBS_PER_BATCH),
    );
    const ids = batch.map(({ messageId }) => messageId);
    await db.write(
      tables
        .updateTable("ingestJobs")
        .set({ body: null })
        .where("messageId", "=", anyOf(ids))
        .where("status", "in", FINISHED)
        .where("body", "is not", null),
      sweeps.add(ids.slice(-1).map((last) => ({ ...job, id: last, payload: last }))),
      claim.done([job]),
    );
  }
}
