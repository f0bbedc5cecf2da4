import type { Receipt } from "@falaj/contracts";
import type { Resolution } from "@falaj/contracts/inbound";
import { countJsonMarks } from "@falaj/invoice";
import { receiptOfMls } from "@falaj/peppol";
import { sha256Of, storable } from "@falaj/platform";
import { readMls } from "@falaj/ubl/mls";

export interface Nonsense {
  readonly problem: string;
}

export interface Announcement {
  readonly backendTxId: string;
  /** In base64. */
  readonly document: string | undefined;
}

interface Fields {
  readonly backendTxId: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

export const LONGEST_ID = 256;
const LONGEST_TEXT = 10_000;
/** A webhook has a handful of values. Parsed, 20 MiB of tiny ones would take twenty times that. */
const MOST_MARKS = 100_000;

export function readAnnouncement(body: Uint8Array): Announcement | Nonsense {
  const read = readFields(body);
  if ("problem" in read) return read;
  const document = read.fields.document ?? "";
  if (typeof document !== "string") return { problem: "document must be the envelope in base64." };
  return { backendTxId: read.backendTxId, document: document || undefined };
}

/** A glance at the envelope's header, good for taking turns and for nothing else. */
export function receiverOf({ document = "" }: Announcement): string | undefined {
  const header = Buffer.from(document.slice(0, 8192), "base64").toString();
  return /<(?:\w+:)?Receiver>\s*<[^>]+>\s*([\w:.-]{1,100})/.exec(header)?.[1];
}

export function readTransportReceipt(body: Uint8Array): Receipt | Nonsense {
  const read = readFields(body);
  if ("problem" in read) return read;
  const { terminal, outcome, state, detail } = read.fields;
  if (typeof terminal !== "boolean") return { problem: "terminal must be true or false." };
  const result = terminal && (outcome === "success" || outcome === "failure") && ({ outcome } as const);
  return { kind: "transport", backendTxId: read.backendTxId, terminal, ...result, ...texts({ state, detail }) };
}

export function readMlsReceipt(body: Uint8Array): Receipt | Nonsense {
  if (!/^\s*[{[]/.test(new TextDecoder().decode(body.subarray(0, 256)))) return readMlsDocument(body);
  const read = readFields(body);
  if ("problem" in read) return read;
  const { outcome, evidence, messageId } = read.fields;
  if (outcome !== "POSITIVE" && outcome !== "NEGATIVE") return { problem: "outcome must be POSITIVE or NEGATIVE." };
  // An answer without an id of its own still counts, and is known again by its bytes.
  const id = isId(messageId) ? messageId : sha256Of(body);
  return { kind: "mls", backendTxId: read.backendTxId, messageId: id, outcome, ...texts({ evidence }) };
}

export function resolutionOf(read: Receipt | Nonsense): Resolution {
  if ("problem" in read) return "unresolved";
  if (read.kind === "transport" && !read.terminal) return "pending";
  return read.outcome ? "recorded" : "unresolved";
}

function readMlsDocument(body: Uint8Array): Receipt | Nonsense {
  const read = readMls(body);
  if (read.kind === "unreadable") return { problem: `The body is neither JSON nor an MLS. ${read.reason}` };
  if (isId(read.mls.id) && isId(read.mls.answers)) return receiptOfMls(read.mls);
  return { problem: `The ids in an MLS may have at most ${LONGEST_ID} characters.` };
}

function readFields(body: Uint8Array): Fields | Nonsense {
  if (countJsonMarks(body) > MOST_MARKS) {
    return { problem: `A body may have at most ${MOST_MARKS} commas and opening brackets.` };
  }
  let fields: Fields["fields"] | null;
  try {
    fields = JSON.parse(new TextDecoder().decode(body));
  } catch {
    return { problem: "The body is not JSON." };
  }
  if (fields && isId(fields.backendTxId)) return { backendTxId: fields.backendTxId, fields };
  return { problem: `backendTxId must be text of 1 to ${LONGEST_ID} characters.` };
}

function isId(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "" && value.length <= LONGEST_ID && storable(value) === value;
}

/** Those of the fields that hold some text, made safe to store. The stored body keeps the whole of each. */
function texts(fields: Record<string, unknown>): Record<string, string> {
  const entries = Object.entries(fields).flatMap(([name, value]) =>
    typeof value === "string" && value.trim() !== "" ? [[name, storable(value.trim().slice(0, LONGEST_TEXT))]] : [],
  );
  return Object.fromEntries(entries);
}
