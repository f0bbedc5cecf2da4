import { getFileJob, listFileJobs, spreadsheetContract, startFileJob } from "@falaj/contracts/files";
import { storable } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { HttpError, type Served, serve } from "../http/index.ts";
import { FILE_TYPES, isXml } from "./check-file.ts";
import { spreadsheetOf } from "./upload.ts";

export function fileJobRoutes(gateway: Gateway): Served[] {
  const { fileJobs, calls } = gateway;
  return [
    serve(startFileJob, async (upload) => {
      const { caller, body, mediaType, headers } = upload;
      const { name = "", only, ...query } = upload.query;
      const file = isXml(upload)
        ? await calls.to(spreadsheetContract).scanFile({ bytes: body }, caller)
        : await spreadsheetOf(gateway, upload, FILE_TYPES);
      if (file && "kind" in file) return { status: 422, body: { violations: file.violations } };
      const options = {
        mediaType,
        query,
        only,
        mapping: file?.mapping,
        headers: { "content-type": headers["content-type"] },
      };
      const job = await fileJobs.start(caller, name, body, options);
      return { status: 202, body: job, headers: { location: `/ingest/file/jobs/${job.id}` } };
    }),
    serve(listFileJobs, async ({ caller, query }) => ({
      status: 200,
      body: { items: await fileJobs.list(caller.tenantId, query.limit) },
    })),
    serve(getFileJob, async ({ caller, params }) => {
      const job = await fileJobs.get(caller.tenantId, storable(params.id));
      if (!job) throw new HttpError(404, "This tenant has no such file job.");
      return { status: 200, body: job };
    }),
  ];
}
