import { type Envelope, type FalajClient, FalajError, type Invoice, type Violation } from "@falaj/client";
import {
  type FileQuery,
  type IngestedItem,
  type SkippedRow,
  SPREADSHEET_TYPES,
  XML_TYPES,
} from "@falaj/contracts/files";
import type { Input } from "../files/inputs.ts";
import { type Findings, placedInJson } from "../files/judgement.ts";
import { invoiceIdIn, isEnvelope, isNewInvoice, readJson } from "../files/read-json.ts";

export interface Sent extends Findings, Pick<IngestedItem, "kind" | "integrationId" | "outcome" | "message"> {}

export interface SentFile {
  readonly file: string;
  readonly items: Sent[];
  readonly skipped: readonly SkippedRow[];
}

const MEDIA_TYPES = { ...SPREADSHEET_TYPES, ubl: XML_TYPES[0] };

export async function submit(
  client: FalajClient,
  { name: file, format, bytes }: Input,
  query: FileQuery,
): Promise<SentFile> {
  if (format === "json") return { file, items: [await submitJson(client, bytes)], skipped: [] };
  const { items, skipped } = await client
    .ingestFile(bytes, MEDIA_TYPES[format], query)
    .catch((error: unknown) => ({ items: [refused(violationsIn(error))], skipped: [] }));
  return { file, items, skipped };
}

async function submitJson(client: FalajClient, bytes: Uint8Array): Promise<Sent> {
  const read = await readJson(bytes);
  if (read.kind === "file-refused") return refused(read.violations);
  const { value } = read;
  const submitted = isNewInvoice(value)
    ? client.issue(value)
    : addressed(client, value).then((envelope) => client.ingest(envelope));
  const admission = await submitted.catch((error: unknown) => refused(violationsIn(error)));
  return placedInJson({ violations: [], warnings: [], ...admission, invoiceId: invoiceIdIn(value) }, bytes);
}

/** A bare invoice gets the SBDH that the server derives for it. */
async function addressed(client: FalajClient, json: unknown): Promise<Envelope> {
  if (isEnvelope(json)) return json as Envelope;
  const invoice = json as Invoice;
  return { sbdh: (await client.validateInvoice(invoice)).sbdh, invoice };
}

function refused(violations: Violation[]): Sent {
  return { kind: "invalid", invoiceId: null, violations, warnings: [] };
}

function violationsIn(error: unknown): Violation[] {
  if (error instanceof FalajError && error.violations.length > 0) return error.violations;
  // Too large a file is that file's fault, and must not hold up those after it.
  if (error instanceof FalajError && error.status === 413)
    return [{ rule: "TOO_LARGE", path: "", message: error.message }];
  throw error;
}
