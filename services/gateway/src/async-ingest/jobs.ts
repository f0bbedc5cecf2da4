import type { JobStatus } from "@falaj/contracts/gateway";
import {
  type Acting,
  anyOf,
  batched,
  dbNow,
  msSince,
  Queue,
  rowsAs,
  type ServiceContext,
  type Statement,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";

export interface Submission extends Acting {
  readonly messageId: string;
  readonly isHuman: boolean;
  readonly body: Uint8Array;
}

export interface BegunJob extends Pick<Submission, "messageId" | "actor" | "isHuman" | "body"> {
  readonly waitedMs: number;
}

/** Nothing reads the body of such a job again. A `failed` one keeps it, for an operator's retry. */
export const FINISHED = ["done", "invalid"] as const;

/** Queued invoices. A job's row holds its body and status; the queue only says that it is due. */
export class IngestJobs {
  readonly queue: Queue<null>;
  readonly #db: ServiceContext["db"];

  constructor(context: ServiceContext) {
    this.#db = context.db;
    this.queue = new Queue(context, "ingest");
  }

  /** Sending the same body again makes no second job: it only puts an unfinished one back on the queue. */
  readonly accept = batched(async (submissions: readonly Submission[]) => {
    const rows = submissions.map((submission) => ({ ...submission, status: "queued" as const }));
    await this.#db.write(
      tables.insertRows("ingestJobs", rows, ["messageId", "tenantId", "status", "body", "actor", "isHuman"], {
        orderBy: ["messageId"],
        onConflict: (conflict) => conflict.doNothing(),
      }),
      this.#enqueue(submissions),
    );
    return submissions.map(() => undefined);
  });

  async status(tenantId: string, messageId: string): Promise<JobStatus | undefined> {
    const jobs = tables.selectFrom("ingestJobs").select(["messageId", "status", "integrationId", "result", "error"]);
    const [status] = await this.#db.query(jobs.where((eb) => eb.and({ messageId, tenantId })));
    return status;
  }

  /** Marks as `processing` those of the jobs that are unfinished, and returns them. */
  begin(messageIds: readonly string[]): Statement<BegunJob> {
    return tables
      .updateTable("ingestJobs")
      .set({ status: "processing" })
      .where("messageId", "=", anyOf(messageIds))
      .where("status", "in", ["queued", "processing"])
      .returning(({ ref }) => ["messageId", "body", "actor", "isHuman", msSince(ref("queuedAt")).as("waitedMs")])
      .$narrowType<{ body: Buffer }>();
  }

  record(statuses: readonly JobStatus[]): Write {
    const texts = { messageId: "text", status: "text", integrationId: "text", error: "text" } as const;
    return tables
      .updateTable("ingestJobs as job")
      .from(rowsAs("next", statuses, { ...texts, result: "json" }))
      .set((eb) => ({
        status: eb.ref("next.status"),
        integrationId: eb.ref("next.integrationId"),
        result: eb.ref("next.result"),
        error: eb.ref("next.error"),
        body: eb.case().when("next.status", "not in", FINISHED).then(eb.ref("job.body")).end(),
      }))
      .whereRef("job.messageId", "=", "next.messageId");
  }

  /** Only a failed job starts again. */
  restart({ tenantId, messageId, requestId }: Pick<Submission, "tenantId" | "messageId" | "requestId">): Write {
    return [
      tables
        .updateTable("ingestJobs")
        .set({ status: "queued", error: null, queuedAt: dbNow })
        .where((eb) => eb.and({ messageId, status: "failed" })),
      this.#enqueue([{ tenantId, messageId, requestId }]),
    ];
  }

  #enqueue(jobs: readonly (Pick<Submission, "tenantId" | "messageId" | "requestId"> & { body?: Uint8Array })[]): Write {
    return this.queue.add(
      jobs.map(({ tenantId, messageId: id, requestId, body }) => ({
        tenantId,
        id,
        requestId,
        payload: null,
        bytes: body?.length,
      })),
    );
  }
}
