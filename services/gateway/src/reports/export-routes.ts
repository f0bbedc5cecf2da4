import { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { type Artifact, ledgerContract } from "@falaj/contracts/ledger";
import {
  exportCsv,
  exportLines,
  exportPdfs,
  exportZip,
  type PdfResult,
  reportingContract,
  type SearchFilter,
  type SearchItem,
} from "@falaj/contracts/reporting";
import { Unavailable } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { fileHeaders, fileNameFor } from "../http/download.ts";
import { type Caller, HttpError, type Served, serve } from "../http/index.ts";
import { STREAM_BYTES } from "../http/payload.ts";
import { csvOf, documentColumns } from "./csv.ts";
import { lineColumns, lineRowsOf } from "./lines.ts";
import { pagesOf } from "./pages.ts";
import { demandForwards } from "./period.ts";
import { type ZipEntry, zipOf } from "./zip.ts";

const ROWS_PER_PAGE = 1000;
const FILES_PER_PAGE = 100;
const BYTES_PER_CALL = 2 ** 20;
const FILES_PER_ZIP = 50_000;
const PDFS_PER_ZIP = 2000;

/** An export is read page by page as its caller takes it, so its size costs no memory. */
export function exportRoutes({ calls }: Gateway): Served[] {
  const reporting = calls.to(reportingContract);
  const ledger = calls.to(ledgerContract);

  function firstArtifactsOf(caller: Caller, items: readonly SearchItem[]): Promise<Artifact[]> {
    const integrationIds = items.map(({ integrationId }) => integrationId);
    return ledger.getArtifacts({ tenantId: caller.tenantId, integrationIds, maxBytes: BYTES_PER_CALL }, caller);
  }

  async function* filesOf(
    caller: Caller,
    filter: SearchFilter,
    hold: (bytes: number) => void,
  ): AsyncGenerator<ZipEntry> {
    for await (const items of pagesOf(reporting, caller, filter, FILES_PER_PAGE)) {
      let artifacts: Artifact[] = [];
      for (const [index, item] of items.entries()) {
        const isWanted = (artifact: Artifact): boolean => artifact.integrationId === item.integrationId;
        if (!artifacts.some(isWanted)) {
          artifacts = await firstArtifactsOf(caller, items.slice(index));
          hold(artifacts.reduce((sum, { bytes }) => sum + bytes.length, STREAM_BYTES));
        }
        const bytes = artifacts.find(isWanted)?.bytes;
        if (!bytes) throw new Error("Search lists a document that the ledger lacks. Rebuild search.");
        yield entryOf(item, "xml", bytes);
      }
    }
  }

  /** The zip has begun, so a full queue is waited out. */
  async function printInTurn(
    caller: Caller,
    { integrationId }: SearchItem,
  ): Promise<Exclude<PdfResult, { kind: "busy" }> | null> {
    for (let tries = 0; tries < 60; tries++) {
      const result = await reporting.renderPdf({ tenantId: caller.tenantId, integrationId }, caller);
      if (result?.kind !== "busy") return result;
      await setTimeout(1000);
    }
    throw new Unavailable("Too many PDFs are waiting to be printed.");
  }

  async function* pdfsOf(caller: Caller, filter: SearchFilter): AsyncGenerator<ZipEntry> {
    for await (const items of pagesOf(reporting, caller, filter, FILES_PER_PAGE)) {
      for (const item of items) {
        const result = await printInTurn(caller, item);
        yield result?.kind === "printed"
          ? entryOf(item, "pdf", result.pdf)
          : entryOf(
              item,
              "txt",
              Buffer.from(`No PDF. ${result?.reason ?? "The document could not be read as an invoice."}\n`),
            );
      }
    }
  }

  async function demandAtMost(most: number, caller: Caller, filter: SearchFilter): Promise<void> {
    const { total } = await reporting.countDocuments({ tenantId: caller.tenantId, filter, facets: [] }, caller);
    const cure = "Narrow it, for example with issueDateFrom and issueDateTo.";
    if (total > most) throw new HttpError(400, `The search finds ${total} documents, and a zip holds ${most}. ${cure}`);
  }

  return [
    serve(exportCsv, async ({ caller, query }) => ({
      status: 200,
      body: Readable.from(csvOf(documentColumns, pagesOf(reporting, caller, query, ROWS_PER_PAGE)), {
        objectMode: false,
      }),
      headers: fileHeaders("text/csv; charset=utf-8", "documents.csv"),
    })),

    serve(exportLines, async ({ caller, query }) => {
      demandForwards(query);
      const body = Readable.from(csvOf(lineColumns, lineRowsOf(reporting, caller, query)), { objectMode: false });
      return { status: 200, body, headers: fileHeaders("text/csv; charset=utf-8", "lines.csv") };
    }),

    serve(exportZip, async ({ caller, query, reservation }) => {
      await demandAtMost(FILES_PER_ZIP, caller, query);
      const files = filesOf(caller, query, (bytes) => reservation?.hold(bytes));
      const body = Readable.from(zipOf(files), { objectMode: false });
      return { status: 200, body, headers: fileHeaders("application/zip", "documents.zip") };
    }),

    serve(exportPdfs, async ({ caller, query }) => {
      await demandAtMost(PDFS_PER_ZIP, caller, query);
      const body = Readable.from(zipOf(pdfsOf(caller, query)), { objectMode: false });
      return { status: 200, body, headers: fileHeaders("application/zip", "pdfs.zip") };
    }),
  ];
}

function entryOf(
  { direction, invoiceId, integrationId, createdAt }: SearchItem,
  extension: string,
  bytes: Uint8Array,
): ZipEntry {
  return { name: `${direction}/${fileNameFor(invoiceId ?? integrationId)}`, extension, bytes, modifiedAt: createdAt };
}
