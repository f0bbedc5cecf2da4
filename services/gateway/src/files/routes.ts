import {
  type CheckedItem,
  calculateInvoice,
  getFileTemplate,
  type IngestedItem,
  ingestFile,
  listFileColumns,
  SPREADSHEET_TYPES,
  validateFile,
} from "@falaj/contracts/files";
import { describeColumns, template } from "@falaj/csv";
import { calculateJson } from "@falaj/invoice/calculator";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { fileHeaders } from "../http/download.ts";
import { type Served, serve } from "../http/index.ts";
import { checkFile } from "./check-file.ts";
import { uuidProvesContent } from "./replay.ts";
import { countKinds, ingested, validated } from "./results.ts";
import { wavesOf } from "./waves.ts";

export function fileRoutes(gateway: Gateway): Served[] {
  return [
    serve(ingestFile, async (upload) => {
      const result = await checkFile(gateway, upload, (items) => admitAll(gateway, upload.caller, items));
      if (result.kind === "file-refused") return { status: 422, body: { violations: result.violations } };
      const { items, skipped } = result;
      const summary = countKinds(items, ["created", "duplicate", "conflict", "invalid"]);
      return { status: 200, body: { summary, items, skipped } };
    }),
    serve(validateFile, async (upload) => {
      const facts = await gateway.factsOf(upload.caller);
      const dryRun = { ...upload, dryRunPack: upload.query.rulePack };
      const result = await checkFile(gateway, dryRun, async (items) => items.map((item) => validated(item, facts)));
      if (result.kind === "file-refused") return { status: 422, body: { violations: result.violations } };
      const { items, skipped } = result;
      const valid = items.filter((item) => item.valid).length;
      return {
        status: 200,
        body: { summary: { total: items.length, valid, invalid: items.length - valid }, items, skipped },
      };
    }),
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

async function admitAll(
  gateway: Gateway,
  caller: Acting,
  items: readonly CheckedItem[],
): Promise<Omit<IngestedItem, "index">[]> {
  const admit = async (item: CheckedItem): Promise<Omit<IngestedItem, "index">> => {
    const extras = { uuidProvesContent: await uuidProvesContent(gateway, caller, item) };
    return ingested(item, await gateway.admission.admitChecked(caller, item.checked, extras));
  };
  const results = [];
  for (const wave of wavesOf(items)) results.push(...(await Promise.all(wave.map(admit))));
  return results;
}
