import type { NewInvoice } from "@falaj/contracts/invoices";
import { findRepeatedKey, isNestedTooDeeply, isObject, MAX_NESTING, type Violation, violation } from "@falaj/invoice";

export type ReadJson = { kind: "read"; value: unknown } | { kind: "file-refused"; violations: Violation[] };

/** As strict as the API: UTF-8, with or without a byte-order mark, and no key twice. */
export async function readJson(bytes: Uint8Array): Promise<ReadJson> {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refused("The file is not UTF-8. Save it as UTF-8.");
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { syntaxErrorLine } = await import("./json-places.ts");
    return refused(`The file is not valid JSON: ${(error as Error).message}.`, syntaxErrorLine(text));
  }
  if (isNestedTooDeeply(value)) return refused(`The JSON is nested more than ${MAX_NESTING} levels deep.`);
  const repeated = findRepeatedKey(text);
  if (!repeated) return { kind: "read", value };
  const { lineAt } = await import("./json-places.ts");
  return refused(`The key ${repeated.path} stands twice. Keep one.`, lineAt(text, repeated.offset));
}

/** An envelope, as `POST /ingest` takes it, rather than a bare invoice. */
export function isEnvelope(value: unknown): boolean {
  return isObject(value) && ("invoice" in value || "sbdh" in value);
}

/** As `POST /invoices` takes it. A whole invoice has an `id` in place of a `number`. */
export function isNewInvoice(value: unknown): value is NewInvoice {
  return isObject(value) && "number" in value && !("id" in value) && !isEnvelope(value);
}

export function invoiceIdIn(value: unknown): string | null {
  if (isNewInvoice(value)) return typeof value.number === "string" ? value.number : null;
  const invoice = isObject(value) && isEnvelope(value) ? value.invoice : value;
  return isObject(invoice) && typeof invoice.id === "string" ? invoice.id : null;
}

function refused(message: string, line?: number): ReadJson {
  return { kind: "file-refused", violations: [violation("FILE_PARSE", "", message, line ? { line } : undefined)] };
}
