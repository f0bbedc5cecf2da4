import { type Criteria, inspectEnvelope, inspectInvoice, inspectUpload, refuseUpload } from "@falaj/checking";
import type { Input } from "./inputs.ts";
import { judgementOf, type OpenFile, offlineCriteria, placedInJson, refusedFile } from "./judgement.ts";
import type { FileOptions } from "./options.ts";
import { invoiceIdIn, isEnvelope, isNewInvoice, readJson } from "./read-json.ts";
import { placedInXml } from "./xml-places.ts";

/** Judges a file with the validator's own code, less what needs a server: the scan, the tenant and the ledger. */
export async function openFile({ name, format, bytes }: Input, options: FileOptions): Promise<OpenFile> {
  const facts = offlineCriteria(options);
  if (format === "ubl") return openUbl(bytes, facts);
  if (format === "json") return openJson(bytes, options, facts);
  if (bytes.length === 0) throw new Error(`${name} is empty.`);
  if (!options.profile) {
    throw new Error(
      `${name} is read as a spreadsheet, which names no seller. Give --profile <file>: the JSON that PUT /profile takes.`,
    );
  }
  const { openSpreadsheet } = await import("./open-spreadsheet.ts");
  return openSpreadsheet({ format, bytes }, { ...options, profile: options.profile }, facts);
}

function openUbl(bytes: Uint8Array, facts: Criteria): OpenFile {
  const upload = inspectUpload({ bytes, facts });
  if (upload.kind === "file-refused") return refusedFile(upload);
  const { judged, violations } = upload;
  const checked = violations.length > 0 ? refuseUpload(judged, violations) : judged;
  return { invoices: [() => placedInXml(judgementOf(checked, judged.invoice.id || null), bytes)], skipped: [] };
}

async function openJson(bytes: Uint8Array, options: FileOptions, facts: Criteria): Promise<OpenFile> {
  const read = await readJson(bytes);
  if (read.kind === "file-refused") return refusedFile(read);
  const { value } = read;
  if (isNewInvoice(value)) {
    const judgement = await (await import("./open-spreadsheet.ts")).judgeNewInvoice(value, options, facts);
    return { invoices: [() => placedInJson(judgement, bytes)], skipped: [] };
  }
  const { checked } = isEnvelope(value)
    ? inspectEnvelope({ envelope: value, facts })
    : inspectInvoice({ invoice: value, facts });
  return { invoices: [() => placedInJson(judgementOf(checked, invoiceIdIn(value)), bytes)], skipped: [] };
}
