import { getDocumentPdf, reportingContract } from "@falaj/contracts/reporting";
import { found } from "../documents/found.ts";
import type { Gateway } from "../gateway.ts";
import { fileHeaders, fileNameFor } from "../http/download.ts";
import { HttpError, type Served, serve } from "../http/index.ts";

export function pdfRoutes({ calls }: Gateway): Served[] {
  const reporting = calls.to(reportingContract);
  return [
    serve(getDocumentPdf, async ({ caller, params: { integrationId } }) => {
      const result = found(await reporting.renderPdf({ tenantId: caller.tenantId, integrationId }, caller));
      switch (result.kind) {
        case "busy":
          throw new HttpError(503, "Too many PDFs are waiting to be printed. Send the same request again.");
        case "failed":
          throw new HttpError(422, result.reason);
        case "printed": {
          const headers = fileHeaders("application/pdf", `${fileNameFor(result.invoiceId)}.pdf`);
          return { status: 200, body: result.pdf, headers };
        }
      }
    }),
  ];
}
