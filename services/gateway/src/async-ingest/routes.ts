import { getIngestJob, ingestAsync, listFailedIngestJobs, retryIngestJob } from "@falaj/contracts/gateway";
import { contentHash } from "@falaj/invoice";
import { actionEvent } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function asyncIngestRoutes({ db, ingestJobs, outbox, prisma }: Gateway): Served[] {
  return [
    serve(ingestAsync, async ({ caller, body, rawBody }) => {
      const messageId = contentHash({ tenantId: caller.tenantId, body });
      await ingestJobs.accept({ ...caller, messageId, isHuman: caller.principal.kind === "human", body: rawBody });
      return { status: 202, body: { messageId, statusUrl: `/ingest/${messageId}` } };
    }),
    serve(getIngestJob, async ({ caller, params }) => {
      const status = await ingestJobs.status(caller.tenantId, params.messageId);
      if (!status) throw new HttpError(404, "This tenant has no job with that messageId.");
      return { status: 200, body: status };
    }),
    serve(listFailedIngestJobs, async ({ query: { tenantId } }) => {
      const jobs = await prisma.ingestJob.findMany({
        where: { status: "failed", tenantId },
        select: { tenantId: true, messageId: true, error: true, queuedAt: true },
        orderBy: { queuedAt: "desc" },
        take: 100,
      });
      const items = jobs.map((job) => ({ ...job, error: job.error ?? "", queuedAt: job.queuedAt.toISOString() }));
      return { status: 200, body: { items } };
    }),
    serve(retryIngestJob, async ({ caller, params: { messageId } }) => {
      const job = await prisma.ingestJob.findUnique({ where: { messageId }, select: { tenantId: true, status: true } });
      if (!job) throw new HttpError(404, "There is no job with that messageId.");
      if (job.status !== "failed") {
        throw new HttpError(409, `Only a failed job can be retried, and this one is ${job.status}.`);
      }
      const acting = { ...caller, tenantId: job.tenantId };
      await db.write(
        ingestJobs.restart({ ...acting, messageId }),
        outbox.add([actionEvent(acting, "ingest.retried", messageId)]),
      );
      return { status: 202, body: { messageId, status: "queued", integrationId: null, result: null, error: null } };
    }),
  ];
}
