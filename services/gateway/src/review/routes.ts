import { ledgerContract } from "@falaj/contracts/ledger";
import { getAttachment, reviewContract, reviewDocument, reviewDocuments, setEmirate } from "@falaj/contracts/review";
import { found } from "../documents/found.ts";
import type { Gateway } from "../gateway.ts";
import { fileHeaders, fileNameFor } from "../http/download.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

/** By media type, and never from the file's name: a supplier chooses that, and it could make a program of it. */
const EXTENSIONS = new Map([
  ["application/pdf", "pdf"],
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["text/csv", "csv"],
  ["application/xml", "xml"],
  ["text/xml", "xml"],
  ["application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx"],
  ["application/vnd.oasis.opendocument.spreadsheet", "ods"],
]);

export function reviewRoutes({ calls }: Gateway): Served[] {
  const [reviews, ledger] = [calls.to(reviewContract), calls.to(ledgerContract)];
  return [
    serve(reviewDocument, async ({ caller, params: { integrationId }, body }) => {
      const { tenantId, actor } = caller;
      const [answer] = await reviews.review({ tenantId, actor, integrationIds: [integrationId], ...body }, caller);
      if (answer?.result === "report-failed") {
        throw new HttpError(409, "Its tax report has failed, which cannot be dismissed. Have it reported again.");
      }
      return { status: 200, body: found(answer?.review) };
    }),

    serve(reviewDocuments, async ({ caller, body }) => {
      const { tenantId, actor } = caller;
      return { status: 200, body: { items: await reviews.review({ tenantId, actor, ...body }, caller) } };
    }),

    serve(setEmirate, async ({ caller, params, body }) => {
      const { tenantId, actor } = caller;
      const result = await reviews.setEmirate({ tenantId, actor, ...params, ...body }, caller);
      if (result === "no-sale") throw new HttpError(409, "Only a sale has an emirate in the return.");
      return { status: 200, body: found(result === "saved" ? body : undefined) };
    }),

    serve(getAttachment, async ({ caller, params: { integrationId, position } }) => {
      const [stored] = await ledger.getInvoices({ tenantId: caller.tenantId, integrationIds: [integrationId] }, caller);
      const { content, mimeCode, filename } = found(stored).invoice.attachments?.[position - 1]?.embedded ?? {};
      if (!content) throw new HttpError(404, "The document has no embedded file at this position.");
      const name = `${fileNameFor((filename ?? "").replace(/\.\w{1,5}$/, ""))}.${EXTENSIONS.get(mimeCode ?? "") ?? "bin"}`;
      return {
        status: 200,
        body: Buffer.from(content, "base64"),
        headers: fileHeaders("application/octet-stream", name),
      };
    }),
  ];
}
