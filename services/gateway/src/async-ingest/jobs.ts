import type { JobStatus } from "@falaj/contracts/gateway";
import {
  type Acting,
  batched,
  insertRows,
  Queue,
  rowsAs,
  type ServiceContext,
  type Sql,
  sql,
  type Write,
} from "@falaj/platform";

export interface Submission extends Acting {
  readonly messageId: string;
  readonly isHuman: boolean;
  readonly body: Uint8Array;
}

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
    const rows = submissions.map((submission) => ({ ...submission, status: "queued" }));
    const columns = {
      messageId: "text",
      tenantId: "text",
      status: "text",
      body: "bytea",
      actor: "text",
      isHuman: "bool",
    } as const;
    await this.#db.write(
      insertRows(sql`gateway.ingest_jobs`, rows, columns, sql`ORDER BY message_id ON CONFLICT DO NOTHING`),
      this.#enqueue(submissions),
    );
    return submissions.map(() => undefined);
  });

  async status(tenantId: string, messageId: string): Promise<JobStatus | undefined> {
    const [status] = await this.#db.query<JobStatus>(sql`
      SELECT message_id, status, integration_id, result, error FROM gateway.ingest_jobs
      WHERE message_id = ${messageId} AND tenant_id = ${tenantId}`);
    return status;
  }

  /** Marks as `processing` those of the jobs that are unfinished, and returns them. */
  begin(messageIds: readonly string[]): Sql {
    return sql`
      UPDATE gateway.ingest_jobs SET status = 'processing'
      WHERE message_id = ANY(${messageIds}) AND status IN ('queued', 'processing')
      RETURNING message_id, body, actor, is_human, extract(epoch FROM now() - queued_at)::int AS waited_seconds`;
  }

  record(statuses: readonly JobStatus[]): Write {
    const columns = {
      messageId: "text",
      status: "text",
      integrationId: "text",
      result: "json",
      error: "text",
    } as const;
    return sql`
      UPDATE gateway.ingest_jobs job
      SET status = next.status, integration_id = next.integration_id, result = next.result, error = next.error,
          body = CASE WHEN next.status = 'done' AND next.result->>'kind' <> 'conflict' THEN NULL ELSE job.body END
      FROM ${rowsAs("next", statuses, columns)} WHERE job.message_id = next.message_id`;
  }

  /** Only a failed job starts again. */
  restart({ tenantId, messageId, requestId }: Pick<Submission, "tenantId" | "messageId" | "requestId">): Write {
    return [
      sql`
        UPDATE gateway.ingest_jobs SET status = 'queued', error = NULL, queued_at = now()
        WHERE message_id = ${messageId} AND status = 'failed'`,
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
