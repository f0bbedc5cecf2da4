import type { IngestedItem, ValidatedItem } from "@falaj/contracts/files";
import { hasStatus, request, violationsIn } from "../api/request.ts";
import { type Checked, isXml } from "./check-file.ts";

export type Submitted = Pick<IngestedItem, "index" | "invoiceId" | "kind" | "integrationId" | "violations">;

/**
 * XML goes as the file itself, since its bytes are the legal record. A spreadsheet's invoices go one by one in the
 * file's order, so that progress is real, until one needs the file. It stops at a fault; starting again doubles nothing.
 */
export async function* submitFile({ file, layout, items }: Checked): AsyncGenerator<Submitted> {
  const left = new Map(items.filter(({ valid }) => valid).map((item) => [item.index, item]));
  for (const item of isXml(file) ? [] : left.values()) {
    const submitted = await submitInvoice(item);
    if (submitted === "needs-file") break;
    left.delete(item.index);
    yield submitted;
  }
  if (left.size === 0) return;
  const whole = await request("POST /ingest/file", { file, query: { mapping: layout?.name } });
  yield* whole.items.filter(({ index }) => left.has(index));
}

async function submitInvoice({ index, invoiceId, envelope }: ValidatedItem): Promise<Submitted | "needs-file"> {
  const about = { index, invoiceId, violations: [] };
  try {
    const { integrationId, created } = await request("POST /ingest", { body: envelope });
    return { ...about, integrationId, kind: created ? "created" : "duplicate" };
  } catch (error) {
    // Only the file can carry a very long invoice, or show that its rows were issued before a partner was edited.
    if (hasStatus(error, 413) || hasStatus(error, 409)) return "needs-file";
    if (hasStatus(error, 422)) return { ...about, kind: "invalid", violations: [...violationsIn(error)] };
    throw error;
  }
}
