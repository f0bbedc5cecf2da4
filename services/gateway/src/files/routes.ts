import {
  calculateInvoice,
  getFileTemplate,
  ingestFile,
  listFileColumns,
  outlineFile,
  SPREADSHEET_TYPES,
  spreadsheetContract,
  validateFile,
} from "@falaj/contracts/files";
import { describeColumns, template } from "@falaj/csv";
import { calculateJson } from "@falaj/invoice/calculator";
import type { Gateway } from "../gateway.ts";
import { fileHeaders } from "../http/download.ts";
import { type Served, serve } from "../http/index.ts";
import { admitAll } from "./admit.ts";
import { checkFile, withoutUbl } from "./check-file.ts";
import { reconciliationRoute } from "./reconciliation/route.ts";
import { summaryOf, sumsOf } from "./results.ts";
import { tryAll } from "./try.ts";
import { spreadsheetOf } from "./upload.ts";

export function fileRoutes(gateway: Gateway): Served[] {
  return [
    serve(ingestFile, async (upload) => {
      const result = await checkFile(gateway, upload, (items) => admitAll(gateway, upload.caller, items));
      if (result.kind === "file-refused") return { status: 422, body: { violations: result.violations } };
      const { items, skipped } = result;
      return { status: 200, body: { summary: summaryOf(items), items, skipped } };
    }),
    serve(validateFile, async (upload) => {
      const { caller, query } = upload;
      const result = await checkFile(gateway, { ...upload, dryRunPack: query.rulePack }, async (part) =>
        part.map(withoutUbl),
      );
      if (result.kind === "file-refused") return { status: 422, body: { violations: result.violations } };
      const { skipped } = result;
      const items = await tryAll(gateway, caller, result.items, query.lookUp);
      const valid = items.filter((item) => item.valid).length;
      return {
        status: 200,
        body: {
          summary: { total: items.length, valid, invalid: items.length - valid },
          sums: sumsOf(items),
          items,
          skipped,
        },
      };
    }),
    serve(outlineFile, async (upload) => {
      const file = await spreadsheetOf(gateway, upload, "text/csv");
      const read = "kind" in file ? file : await gateway.calls.to(spreadsheetContract).outline(file, upload.caller);
      if (read.kind === "file-refused") return { status: 422, body: { violations: read.violations } };
      return { status: 200, body: read.outline };
    }),
    reconciliationRoute(gateway),
    serve(getFileTemplate, async ({ query, headers }) => {
      const format = query.format ?? (headers.accept?.includes(SPREADSHEET_TYPES.xlsx) ? "xlsx" : "csv");
      const type = format === "csv" ? `${SPREADSHEET_TYPES.csv}; charset=utf-8` : SPREADSHEET_TYPES.xlsx;
      return { status: 200, body: template(format), headers: fileHeaders(type, `falaj-invoices.${format}`) };
    }),
    serve(listFileColumns, async () => ({ status: 200, body: { items: describeColumns() } })),
    serve(calculateInvoice, async ({ query, body }) => {
      const result = calculateJson(body, query.rulePack ?? gateway.rulePackId);
      if (result.kind === "invalid") return { status: 422, body: { violations: result.violations } };
      return { status: 200, body: { invoice: result.invoice } };
    }),
  ];
}
