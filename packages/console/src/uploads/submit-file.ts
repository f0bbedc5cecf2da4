import type { IngestedItem, ValidatedItem } from "@falaj/contracts/files";
import { hasStatus, request, violationsIn } from "../api/request.ts";
import { type Checked, isXml } from "./check-file.ts";

export type Submitted = Pick<IngestedItem, "index" | "invoiceId" | "kind" | "integrationId" | "violations">;

/**
 * XML goes as the file itself, since its bytes are the legal record. A spreadsheet's invoices go one by one in the
 * file's order, so that progress is real. It stops at a fault; starting again doubles nothing.
 */
export async function* submitFile({ file, items }: Checked): AsyncGenerator<Submitted> {
  if (isXml(file)) yield* (await request("POST /ingest/file", { file })).items;
  else for (const item of items) if (item.valid) yield await submitInvoice(item);
}

async function submitInvoice({ index, invoiceId, envelope }: ValidatedItem): Promise<Submitted> {
  const about = { index, invoiceId, violations: [] };
  try {
    const { integrationId, created } = await request("POST /ingest", { body: envelope });
    return { ...about, integrationId, kind: created ? "created" : "duplicate" };
  } catch (error) {
    if (hasStatus(error, 409)) return { ...about, integrationId: invoiceId ?? undefined, kind: "conflict" };
    if (hasStatus(error, 422)) return { ...about, kind: "invalid", violations: [...violationsIn(error)] };
    throw error;
  }
}
