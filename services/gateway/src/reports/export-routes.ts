import { Readable } from "node:stream";
import { type Artifact, ledgerContract } from "@falaj/contracts/ledger";
import {
  exportCsv,
  exportZip,
  reportingContract,
  type SearchFilter,
  type SearchItem,
} from "@falaj/contracts/reporting";
import type { Gateway } from "../gateway.ts";
import { fileHeaders, fileNameFor } from "../http/download.ts";
import { type Caller, HttpError, type Served, serve } from "../http/index.ts";
import { STREAM_BYTES } from "../http/payload.ts";
import { csvOf } from "./csv.ts";
import { type ZipEntry, zipOf } from "./zip.ts";

const ROWS_PER_PAGE = 1000;
const FILES_PER_PAGE = 100;
const BYTES_PER_CALL = 2 ** 20;
const FILES_PER_ZIP = 50_000;

/** An export is read page by page as its caller takes it, so its size costs no memory. */
export function exportRoutes({ calls }: Gateway): Served[] {
  const reporting = calls.to(reportingContract);
  const ledger = calls.to(ledgerContract);

  async function* pagesOf(caller: Caller, filter: SearchFilter, limit: number): AsyncGenerator<SearchItem[]> {
    let cursor: string | null = null;
    do {
      const listing = await reporting.listDocuments({ tenantId: caller.tenantId, filter, limit, cursor }, caller);
      if (listing.kind !== "page") throw new Error("Search refused its own cursor.");
      yield listing.items;
      cursor = listing.nextCursor;
    } while (cursor);
  }

  function firstArtifactsOf(caller: Caller, items: readonly SearchItem[]): Promise<Artifact[]> {
    const integrationIds = items.map(({ integrationId }) => integrationId);
    return ledger.getArtifacts({ tenantId: caller.tenantId, integrationIds, maxBytes: BYTES_PER_CALL }, caller);
  }

  async function* filesOf(
    caller: Caller,
    filter: SearchFilter,
    hold: (bytes: number) => void,
  ): AsyncGenerator<ZipEntry> {
    for await (const items of pagesOf(caller, filter, FILES_PER_PAGE)) {
      let artifacts: Artifact[] = [];
      for (const [index, { integrationId, invoiceId, direction, createdAt }] of items.entries()) {
        const isWanted = (artifact: Artifact): boolean => artifact.integrationId === integrationId;
        if (!artifacts.some(isWanted)) {
          artifacts = await firstArtifactsOf(caller, items.slice(index));
          hold(artifacts.reduce((sum, { bytes }) => sum + bytes.length, STREAM_BYTES));
        }
        const bytes = artifacts.find(isWanted)?.bytes;
        if (!bytes) throw new Error("Search lists a document that the ledger lacks. Rebuild search.");
        yield { name: `${direction}/${fileNameFor(invoiceId ?? integrationId)}`, bytes, modifiedAt: createdAt };
      }
    }
  }

  return [
    serve(exportCsv, async ({ caller, query }) => ({
      status: 200,
      body: Readable.from(csvOf(pagesOf(caller, query, ROWS_PER_PAGE)), { objectMode: false }),
      headers: fileHeaders("text/csv; charset=utf-8", "documents.csv"),
    })),

    serve(exportZip, async ({ caller, query, reservation }) => {
      const { total } = await reporting.countDocuments(
        { tenantId: caller.tenantId, filter: query, facets: [] },
        caller,
      );
      if (total > FILES_PER_ZIP) {
        const cure = "Narrow it, for example with issueDateFrom and issueDateTo.";
        throw new HttpError(400, `The search finds ${total} documents, and a zip holds ${FILES_PER_ZIP}. ${cure}`);
      }
      const files = filesOf(caller, query, (bytes) => reservation?.hold(bytes));
      const body = Readable.from(zipOf(files), { objectMode: false });
      return { status: 200, body, headers: fileHeaders("application/zip", "documents.zip") };
    }),
  ];
}
