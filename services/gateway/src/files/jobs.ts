import type { FileJob, IngestedItem, SkippedRow } from "@falaj/contracts/files";
import { violation } from "@falaj/invoice";
import {
  type Acting,
  actionEvent,
  type Claim,
  newId,
  Queue,
  type ServiceContext,
  sha256Of,
  type Worker,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";
import type { Gateway } from "../gateway.ts";
import { admitAll } from "./admit.ts";
import { checkFile } from "./check-file.ts";
import { summaryOf } from "./results.ts";
import type { Upload } from "./upload.ts";

export interface Instructions extends Pick<Upload, "mediaType" | "query" | "headers" | "mapping"> {
  /** Ranges of indexes, such as `0-9,12`. */
  readonly only?: string | undefined;
}

export type Verdict = Pick<FileJob, "summary" | "violations">;

export interface Details {
  readonly items: IngestedItem[];
  readonly skipped: SkippedRow[];
}

const jobs = tables
  .selectFrom("fileJobs")
  .select(["id", "name", "status", "actor", "createdAt", "handled", "total", "verdict"]);

/** Files that are finished on the server. One that is interrupted starts again, which issues nothing twice. */
export class FileJobs {
  readonly #context: ServiceContext;
  readonly #queue: Queue<null>;

  constructor(context: ServiceContext) {
    this.#context = context;
    this.#queue = new Queue(context, "files");
  }

  async start(caller: Acting, name: string, body: Uint8Array, options: Instructions): Promise<FileJob> {
    const { db, outbox } = this.#context;
    const { tenantId, actor, requestId } = caller;
    const job = { id: newId(), name, actor, status: "running", createdAt: new Date().toISOString() } as const;
    await db.write(
      tables.insertRows(
        "fileJobs",
        [{ ...job, tenantId, body, options }],
        ["tenantId", "id", "name", "actor", "status", "createdAt", "body", "options"],
      ),
      this.#queue.add([{ tenantId, id: job.id, requestId, payload: null }]),
      outbox.add([actionEvent(caller, "file.submitted", job.id, { name, sha256: sha256Of(body) })]),
    );
    return { ...job, handled: 0, total: null };
  }

  async list(tenantId: string, limit: number): Promise<FileJob[]> {
    const rows = await this.#context.db.query(
      jobs.where("tenantId", "=", tenantId).orderBy("createdAt", "desc").limit(limit),
    );
    return rows.map(jobOf);
  }

  async get(tenantId: string, id: string): Promise<(FileJob & Details) | undefined> {
    const rows = await this.#context.db.query(jobs.select("details").where((eb) => eb.and({ tenantId, id })));
    return rows.map(({ details, ...row }) => ({ ...jobOf(row), items: [], skipped: [], ...details }))[0];
  }

  worker(gateway: Gateway): Worker {
    return this.#queue.worker({
      batchSize: 1,
      concurrency: 2,
      deadlineMs: 30 * 60_000,
      handle: (claim) => run(gateway, claim),
      whenGivenUp: (job) => {
        const message = `The file could not be finished (request ${job.requestId}). Send it again: nothing is issued twice.`;
        return ended(job, { violations: [violation("FILE_PARSE", "", message)] });
      },
    });
  }
}

function jobOf({ verdict, createdAt, ...row }: Awaited<ReturnType<typeof jobs.execute>>[number]): FileJob {
  return { ...row, createdAt: createdAt.toISOString(), ...verdict };
}

async function run(gateway: Gateway, claim: Claim<null>): Promise<void> {
  const { db } = gateway;
  for (const { tenantId, id, requestId } of claim.jobs) {
    const key = { tenantId, id };
    const [job] = await db.query(
      tables
        .selectFrom("fileJobs")
        .select(["actor", "body", "options"])
        .where((eb) => eb.and(key)),
    );
    if (!job?.body) continue;
    const caller = { tenantId, actor: job.actor, requestId };
    const isWanted = rangesIn(job.options.only);
    let handled = 0;
    const result = await checkFile(gateway, { ...job.options, caller, body: job.body }, (items, inFile) => {
      const total = Array.from({ length: inFile }, (_, index) => index).filter(isWanted).length;
      const onProgress = (count: number): Promise<void> => {
        handled += count;
        return claim.transaction((tx) =>
          tx.write(
            tables
              .updateTable("fileJobs")
              .set({ handled, total })
              .where((eb) => eb.and(key)),
          ),
        );
      };
      return admitAll(
        gateway,
        caller,
        items.filter(({ index }) => isWanted(index)),
        { messageId: id, onProgress },
      );
    });
    const end =
      result.kind === "file-refused"
        ? ended(key, { violations: result.violations })
        : ended(
            key,
            { summary: summaryOf(result.items) },
            { items: result.items.map(({ report: _, ...item }) => item), skipped: result.skipped },
          );
    await claim.transaction((tx) => tx.write(end, claim.done(claim.jobs)));
  }
}

function ended({ tenantId, id }: { tenantId: string; id: string }, verdict: Verdict, details?: Details): Write {
  return tables
    .updateTable("fileJobs")
    .set({ status: verdict.summary ? "done" : "failed", total: verdict.summary?.total, body: null, verdict, details })
    .where((eb) => eb.and({ tenantId, id }));
}

function rangesIn(only: string | undefined): (index: number) => boolean {
  const ranges = only?.split(",").map((range) => range.split("-").map(Number));
  return (index) => ranges?.some(([from = 0, to = from]) => from <= index && index <= to) ?? true;
}
